import { ProductSelect } from '@webgestor/catalog/web';
import type { ReactNode } from 'react';
import type { OfferedProduct, SearchEndpoint } from './store-lists.contract.ts';

interface OfferFieldProps {
  search: SearchEndpoint;
  storeId: number;
  onlyInStock?: boolean;
  value: OfferedProduct | null;
  onChange: (product: OfferedProduct) => void;
}

/** Picks a product, with a store's prices and balance. */
export function OfferField({ search, storeId, onlyInStock, value, onChange }: OfferFieldProps): ReactNode {
  return (
    <ProductSelect<SearchEndpoint, OfferedProduct>
      label="Produto"
      flex="1 1 260px"
      placeholder="Código de barras ou descrição"
      search={{
        endpoint: search,
        inputOf: (produto) => ({ filial_id: storeId, produto, saldo: onlyInStock }),
        productsOf: ({ lista }) => lista,
      }}
      labelOf={({ produto }) => produto}
      value={value}
      onChange={(product) => product && onChange(product)}
    />
  );
}
