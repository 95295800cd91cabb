import { type SelectFieldProps, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { CATALOGUE_SEARCH, type FoundProduct } from './catalogue-search.ts';
import { fullName } from './full-name.ts';
import { productsContract } from './products.contract.ts';
import { ProductSelect } from './ProductSelect.tsx';

type ProductFieldProps = SelectFieldProps<number> & {
  /** The fewest letters of a name that are searched. */
  shortest?: number;
  onPick?: (product: FoundProduct) => void;
};

/** Picks a product by name, code or barcode, searching as the user types. */
export function ProductField({ value, shortest, onPick, ...input }: ProductFieldProps): ReactNode {
  const [picked, setPicked] = useState<FoundProduct | null>(null);
  const isKnown = !value || picked?.produto_id === value;
  const named = useApi(productsContract.search, isKnown ? null : { filtro: String(value) }).data?.lista ?? [];

  return (
    <ProductSelect
      {...input}
      search={{ ...CATALOGUE_SEARCH, shortest }}
      labelOf={(product) => `${fullName(product)} · ${product.produto_id}`}
      value={[picked, ...named].find((product) => product?.produto_id === value)}
      onChange={(product) => {
        setPicked(product);
        if (product) {
          input.onChange(product.produto_id);
          onPick?.(product);
        } else if (input.clearable) input.onChange(null);
      }}
    />
  );
}
