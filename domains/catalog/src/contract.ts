export * from './products/products.contract.ts';
export * from './products/split-description.ts';
export * from './suppliers/suppliers.contract.ts';
