import { useDebouncedValue } from '@mantine/hooks';
import { messageOf, uniqueBy } from '@webgestor/platform/contract';
import { type InputProps, MultiSelectField, useApi } from '@webgestor/platform/web';
import { type ReactNode, useState } from 'react';
import { fullName } from './full-name.ts';
import { productsContract } from './products.contract.ts';

/** Picks several products. One that came by its id alone shows as its code. */
export function ProductsField({ value, onChange, ...input }: InputProps<number[]>): ReactNode {
  const [typed, setTyped] = useState('');
  const [filtro] = useDebouncedValue(typed.trim().slice(0, 100), 200);
  const { data, error } = useApi(productsContract.search, filtro ? { filtro } : null);
  const found = data?.lista.map((product) => ({ value: product.produto_id, label: fullName(product) })) ?? [];
  const [picked, setPicked] = useState(found);
  const options = uniqueBy(
    [...found, ...picked, ...(value ?? []).map((id) => ({ value: id, label: `Código ${id}` }))],
    (option) => option.value,
  );
  return (
    <MultiSelectField
      {...input}
      placeholder="Nome, código ou código de barras"
      nothingFoundMessage={
        error ? messageOf(error) : typed.length < 3 ? 'Digite ao menos 3 letras' : 'Sem informações...'
      }
      options={options}
      filter={({ options: all }) => all}
      searchValue={typed}
      onSearchChange={setTyped}
      value={value}
      onChange={(ids) => {
        setPicked(options.filter((option) => ids.includes(option.value)));
        onChange(ids);
      }}
    />
  );
}
