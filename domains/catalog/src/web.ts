import { IconPill } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { productsScreen } from './products/products.contract.ts';

export { CategoryField } from './categories/CategoryField.tsx';
export { ProductField } from './products/ProductField.tsx';

export const catalogViews = [
  screenView(productsScreen, IconPill, async () => (await import('./products/ProductsScreen.tsx')).ProductsScreen),
];
export { SupplierField } from './suppliers/SupplierField.tsx';
