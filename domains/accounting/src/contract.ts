export * from './companies/companies.contract.ts';
export * from './simples/simples.contract.ts';
