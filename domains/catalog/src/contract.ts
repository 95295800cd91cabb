export * from './products/products.contract.ts';
export * from './products/full-name.ts';
export * from './products/split-description.ts';
export { isAboveZero } from './product-form/product-rules.ts';
export * from './suppliers/suppliers.contract.ts';
export * from './prices/prices.contract.ts';
export * from './product-sheet/product-sheet.contract.ts';
export { purchaseGroups, subcategories, substances } from './tables/tables.contract.ts';
export { mergeProducts } from './tidying/tidying.contract.ts';
