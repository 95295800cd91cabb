export * from './cmed/cmed-sheet.contract.ts';
export * from './cmed/cmed.contract.ts';
export * from './ecommerce/ecommerce.contract.ts';
export * from './repricing/repricing.contract.ts';
