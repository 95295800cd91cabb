import type { Area } from '@webgestor/platform/server';
import { categoryRoutes, seedCategories } from './categories/categories.server.ts';
import { productsScreen } from './products/products.contract.ts';
import { productRoutes, productSearch } from './products/products.server.ts';
import { supplierRoutes } from './suppliers/suppliers.server.ts';

export * from './prices/change-prices.server.ts';
export * from './products/create-products.server.ts';
export * from './products/lock-catalog.server.ts';
export * from './products/product-codes.server.ts';
export { ensureSupplier, findSupplierId } from './suppliers/suppliers.server.ts';

export const catalogArea: Area = {
  screens: [productsScreen],
  routes: [...productRoutes, ...categoryRoutes, ...supplierRoutes],
  searches: [productSearch],
  seed: seedCategories,
};
