export * from './clients/client-fields.contract.ts';
