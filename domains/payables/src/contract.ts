export { billsContract, billsScreen, DAYS_AHEAD } from './bills/bills.contract.ts';
export * from './classification/classification.contract.ts';
