export {
  countResults,
  type FileResult,
  historyTotals,
  importContract,
  importScreen,
} from './import/import.contract.ts';
export { pendingContract } from './pending/pending.contract.ts';
export * from './store-api/store-api.contract.ts';
