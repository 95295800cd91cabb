export { billsContract, billsScreen, MAY_PAY, MAY_SAVE as MAY_SAVE_BILLS } from './bills/bills.contract.ts';
export * from './classification/classification.contract.ts';
export { payees } from './payees/payees.contract.ts';
export { BANKS } from './bills/banks.ts';
