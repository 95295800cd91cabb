import { categoryRoutes } from './categories/categories.server.ts';
import { productRoutes } from './products/products.server.ts';
import { supplierRoutes } from './suppliers/suppliers.server.ts';

export { seedCategories } from './categories/categories.server.ts';
export * from './prices/change-prices.server.ts';
export * from './products/create-products.server.ts';
export * from './products/lock-catalog.server.ts';
export * from './products/product-codes.server.ts';
export { ensureSupplier, findSupplierId } from './suppliers/suppliers.server.ts';

export const catalogRoutes = [...productRoutes, ...categoryRoutes, ...supplierRoutes];
