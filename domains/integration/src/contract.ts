export { countResults, type FileResult } from './import/import.contract.ts';
