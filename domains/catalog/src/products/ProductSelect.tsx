import { Select } from '@mantine/core';
import type { Endpoint } from '@webgestor/contract';
import type { InputProps } from '@webgestor/ui';
import { uniqBy } from 'es-toolkit';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { type ProductSearch, useProductSearch } from './use-product-search.ts';

interface ProductSelectProps<Declared extends Endpoint, Product> extends Omit<InputProps<Product>, 'onChange'> {
  search: ProductSearch<Declared, Product>;
  labelOf: (product: Product) => string;
  clearable?: boolean;
  onChange: (product: Product | null) => void;
}

/** Picks one product out of a search. Enter takes the best match at once, so that a barcode reader needs no pause. */
export function ProductSelect<Declared extends Endpoint, Product extends { produto_id: number }>({
  search,
  labelOf,
  value,
  onChange,
  ...input
}: ProductSelectProps<Declared, Product>): ReactNode {
  const { found, findNow, box } = useProductSearch(search, value ? labelOf(value) : undefined);
  const products = uniqBy([...found, ...(value ? [value] : [])], ({ produto_id }) => produto_id);
  const [isOpen, setOpen] = useState(false);
  const isBrowsing = useRef(false);

  function takeBestMatch(event: KeyboardEvent): void {
    if (event.key !== 'Enter') isBrowsing.current = event.key === 'ArrowDown' || event.key === 'ArrowUp';
    else if (findNow && !isBrowsing.current) {
      event.preventDefault();
      event.stopPropagation();
      findNow().then(
        ([best]) => {
          setOpen(!best);
          if (best) onChange(best);
        },
        // The list tells what went wrong.
        () => setOpen(true),
      );
    }
  }

  return (
    <Select
      searchable
      placeholder="Nome, código ou código de barras"
      allowDeselect={false}
      openOnFocus={false}
      clearButtonProps={{ 'aria-label': 'Limpar' }}
      {...input}
      {...box}
      dropdownOpened={isOpen}
      onDropdownOpen={() => setOpen(true)}
      onDropdownClose={() => setOpen(false)}
      onFocus={(event) => event.currentTarget.select()}
      onInput={({ currentTarget }) => input.clearable && currentTarget.value === '' && onChange(null)}
      onKeyDownCapture={takeBestMatch}
      data={products.map((product) => ({ value: String(product.produto_id), label: labelOf(product) }))}
      value={value ? String(value.produto_id) : null}
      onChange={(id) => onChange(products.find(({ produto_id }) => String(produto_id) === id) ?? null)}
    />
  );
}
