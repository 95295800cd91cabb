export { countResults, type FileResult, importContract } from './import/import.contract.ts';
export * from './store-api/store-api.contract.ts';
