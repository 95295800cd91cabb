export * from './page/reports.contract.ts';
