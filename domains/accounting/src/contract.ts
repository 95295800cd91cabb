export * from './companies/companies.contract.ts';
export * from './inventory/inventory.contract.ts';
export * from './tax-faults/tax-faults.contract.ts';
export * from './simples/simples.contract.ts';
export * from './closing/closing.contract.ts';
export * from './statement/statement.contract.ts';
export * from './missing-numbers/missing-numbers.contract.ts';
export * from './month/month.contract.ts';
