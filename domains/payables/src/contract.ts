export { billsContract, billsScreen } from './bills/bills.contract.ts';
export * from './classification/classification.contract.ts';
