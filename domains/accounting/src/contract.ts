export * from './companies/companies.contract.ts';
