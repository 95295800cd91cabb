export { importFiles, importRoutes } from './import/import-files.server.ts';
