import type { OutputOf } from '@webgestor/contract';
import { productsContract } from './products.contract.ts';
import type { ProductSearch } from './use-product-search.ts';

export type FoundProduct = OutputOf<typeof productsContract.search>['lista'][number];

export const CATALOGUE_SEARCH: ProductSearch<typeof productsContract.search, FoundProduct> = {
  endpoint: productsContract.search,
  inputOf: (filtro) => ({ filtro }),
  productsOf: ({ lista }) => lista,
};
