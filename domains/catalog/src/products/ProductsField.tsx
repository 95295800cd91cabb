import { type InputProps, MultiSelectField } from '@webgestor/ui';
import { uniqBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { CATALOGUE_SEARCH } from './catalogue-search.ts';
import { fullName } from './full-name.ts';
import { useProductSearch } from './use-product-search.ts';

/** Picks several products. One that came by its id alone shows as its code. */
export function ProductsField({ value, onChange, ...input }: InputProps<number[]>): ReactNode {
  const search = useProductSearch(CATALOGUE_SEARCH);
  const found = search.found.map((product) => ({ value: product.produto_id, label: fullName(product) }));
  const [picked, setPicked] = useState(found);
  const options = uniqBy(
    [...found, ...picked, ...(value ?? []).map((id) => ({ value: id, label: `Código ${id}` }))],
    (option) => option.value,
  );
  return (
    <MultiSelectField
      {...input}
      placeholder="Nome, código ou código de barras"
      {...search.box}
      options={options}
      value={value}
      onChange={(ids) => {
        setPicked(options.filter((option) => ids.includes(option.value)));
        onChange(ids);
      }}
    />
  );
}
