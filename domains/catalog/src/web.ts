import {
  IconCategory,
  IconFlask,
  IconHeartHandshake,
  IconPackages,
  IconPercentage,
  IconPill,
  IconPills,
  IconReceiptTax,
  IconRulerMeasure,
  IconSubtask,
  IconTruck,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { categories } from './categories/categories.contract.ts';
import { productsScreen } from './products/products.contract.ts';
import { suppliers } from './suppliers/supplier-register.contract.ts';
import {
  benefits,
  commissionPatterns,
  medicineClasses,
  purchaseGroups,
  subcategories,
  substances,
  taxations,
  units,
} from './tables/tables.contract.ts';

export type { FoundProduct } from './products/catalogue-search.ts';
export { costColumn, useSeesCosts } from './products/cost-column.ts';
export { CategoryField } from './categories/CategoryField.tsx';
export { priceColumn } from './prices/price-column.ts';
export { StockPlaceFields } from './product-sheet/StockPlaceFields.tsx';
export { ProductField } from './products/ProductField.tsx';
export { ProductSelect } from './products/ProductSelect.tsx';
export { ProductsField } from './products/ProductsField.tsx';
export { SupplierField } from './suppliers/SupplierField.tsx';
export { AssignDialog } from './tidying/AssignDialog.tsx';

const tables = (): Promise<typeof import('./tables/TableScreens.tsx')> => import('./tables/TableScreens.tsx');

export const catalogViews = [
  screenView(productsScreen, IconPill, async () => (await import('./products/ProductsScreen.tsx')).ProductsScreen),
  screenView(
    categories.screen,
    IconCategory,
    async () => (await import('./categories/CategoriesScreen.tsx')).CategoriesScreen,
  ),
  screenView(
    suppliers.screen,
    IconTruck,
    async () => (await import('./suppliers/SuppliersScreen.tsx')).SuppliersScreen,
  ),
  screenView(subcategories.screen, IconSubtask, async () => (await tables()).SubcategoriesScreen),
  screenView(substances.screen, IconFlask, async () => (await tables()).SubstancesScreen),
  screenView(commissionPatterns.screen, IconPercentage, async () => (await tables()).CommissionPatternsScreen),
  screenView(purchaseGroups.screen, IconPackages, async () => (await tables()).PurchaseGroupsScreen),
  screenView(taxations.screen, IconReceiptTax, async () => (await tables()).TaxationsScreen),
  screenView(benefits.screen, IconHeartHandshake, async () => (await tables()).BenefitsScreen),
  screenView(units.screen, IconRulerMeasure, async () => (await tables()).UnitsScreen),
  screenView(medicineClasses.screen, IconPills, async () => (await tables()).MedicineClassesScreen),
];
