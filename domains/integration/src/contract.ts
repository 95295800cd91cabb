export { countResults, type FileResult, importScreen } from './import/import.contract.ts';
