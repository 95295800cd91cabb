export { countResults, type FileResult } from './import/import.contract.ts';
export * from './store-api/store-api.contract.ts';
