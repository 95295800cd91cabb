export * from './accounts/accounts.contract.ts';
export * from './accounts/store-accounts.contract.ts';
export * from './closings/closings.contract.ts';
export * from './closings/documents.contract.ts';
export * from './debts/debts-sheet.contract.ts';
export * from './payments/payments.contract.ts';
