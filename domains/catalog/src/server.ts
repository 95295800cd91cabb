import { joinAreas } from '@webgestor/server';
import { auditFields } from './audit-fields.server.ts';
import { categoriesArea } from './categories/categories.server.ts';
import { feedRoutes } from './feeds/catalogue-feeds.server.ts';
import { readProductRoutes } from './product-form/read-product.server.ts';
import { saveProductRoutes } from './product-form/save-product.server.ts';
import { productHistoryRoutes } from './product-history/product-history.server.ts';
import { productLinkRoutes } from './product-links/product-links.server.ts';
import { tierRoutes } from './product-links/tiers.server.ts';
import { productSheetArea } from './product-sheet/product-sheet.server.ts';
import { COSTS_RIGHT } from './products/costs.contract.ts';
import { productsScreen } from './products/products.contract.ts';
import { productRoutes, productSearch } from './products/products.server.ts';
import { PRICE_REPORTS } from './reports/price-reports.server.ts';
import { supplierRegisterArea } from './suppliers/supplier-register.server.ts';
import { supplierRoutes } from './suppliers/suppliers.server.ts';
import { seedTables, tablesArea } from './tables/tables.server.ts';
import { assignRoutes } from './tidying/assign-products.server.ts';
import { catalogMergeSteps, mergeRoutes } from './tidying/merge-products.server.ts';

export { announceOfferTurns, noteOfferChanges, shelfChanges } from './offers/offer-changes.server.ts';
export { loadPastOffers, type PastOffer } from './offers/past-offers.server.ts';
export { type ListedOffer, loadShelfOffers, readOffers, type StatedOffer } from './offers/read-offers.server.ts';
export * from './prices/change-prices.server.ts';
export * from './prices/follow-central.server.ts';
export { forgetInvoiceCeilings, recordInvoiceCeilings } from './prices/given-ceilings.server.ts';
export { inheritsPrice } from './prices/inheritance.server.ts';
export * from './prices/guard-prices.server.ts';
export { acceptHeldCeilings, recordListedCeilings, forgetListedCeilings } from './prices/listed-ceilings.server.ts';
export { JOINED_STOCK, joinStock, referenceCost, type StockLevel } from './prices/reference-cost.server.ts';
export { isPromotionRunning, runningOffers, runningPromotionPrice, shelfPrices } from './prices/shelf-prices.server.ts';
export { maybeAboveCeiling, maybeBelowCost, maybeCapped } from './prices/suspect-products.server.ts';
export * from './prices/undo-document.server.ts';
export { startPromotion } from './prices/start-promotion.server.ts';
export { linkSubstances, relateProducts } from './product-links/product-links.server.ts';
export { rowsByProduct } from './product-sheet/group-rows.server.ts';
export type * from './product-sheet/sheet-stock.ts';
export { barcodeKey } from './products/barcode-key.ts';
export * from './products/create-products.server.ts';
export * from './products/known-packs.server.ts';
export { recordLearnedClasses } from './products/learned-classes.server.ts';
export * from './products/lessons.server.ts';
export * from './products/lock-catalog.server.ts';
export * from './products/product-codes.server.ts';
export { productName, PRODUCT_NAME, SORTABLE_PRODUCT_NAME } from './products/product-name.server.ts';
export { isFoundBy } from './products/products.server.ts';
export { pickedProducts } from './reports/picked-products.server.ts';
export { ensureSupplier, findSupplierId } from './suppliers/suppliers.server.ts';
export { repoint, type MergeStep, repointing } from './tidying/merge-steps.server.ts';

const productsArea = {
  screens: [productsScreen],
  routes: [
    ...productRoutes,
    ...readProductRoutes,
    ...saveProductRoutes,
    ...productLinkRoutes,
    ...tierRoutes,
    ...productHistoryRoutes,
    ...assignRoutes,
    ...mergeRoutes,
    ...feedRoutes,
  ],
  dataRights: [COSTS_RIGHT],
  searches: [productSearch],
};

export const catalogArea = joinAreas(
  productsArea,
  productSheetArea,
  supplierRegisterArea,
  { routes: supplierRoutes },
  // The usual categories start with a commission pattern, so those are seeded first.
  { seeds: [seedTables] },
  categoriesArea,
  tablesArea,
  {
    reports: PRICE_REPORTS,
    mergeSteps: catalogMergeSteps,
    auditFields: [auditFields],
    publishes: [
      'produtos',
      'categorias',
      'subcategorias',
      'grupos_compra',
      'fornecedores',
      'padroes_comissao',
      'substancias',
      'produto_substancias',
      'produtos_relacionados',
      'fusoes_produtos',
      'codigos_barras',
      'codigos_fornecedor',
      'codigos_loja',
      'embalagens_fornecedor',
      'precos',
      'precos_vigentes',
      'promocoes_vigentes',
      'tetos_cmed',
      'alteracoes_preco',
      'historico_precos',
    ],
  },
);
