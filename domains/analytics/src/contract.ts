export * from './dashboard/dashboard.contract.ts';
