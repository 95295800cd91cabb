export * from './payments/payments.contract.ts';
