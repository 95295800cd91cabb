import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { messageOf } from '@webgestor/platform/contract';
import { type InputProps, useApi } from '@webgestor/platform/web';
import { type ReactNode, useState } from 'react';
import { productsContract } from './products.contract.ts';

/** Picks a product by name, code or barcode, searching as the user types. */
export function ProductField({ value, onChange, ...input }: InputProps<number>): ReactNode {
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<{ value: string; label: string } | null>(null);
  const [filtro] = useDebouncedValue(typed === picked?.label ? '' : typed.trim(), 200);
  const { data, error } = useApi(productsContract.search, filtro ? { filtro: filtro.slice(0, 100) } : null);
  const found = (data?.lista ?? []).map(({ produto_id, produto, apresentacao }) => ({
    value: String(produto_id),
    label: `${[produto, apresentacao].filter(Boolean).join(' ')} · ${produto_id}`,
  }));

  return (
    <Select
      searchable
      placeholder="Nome, código ou código de barras"
      nothingFoundMessage={
        error ? messageOf(error) : typed.length < 3 ? 'Digite ao menos 3 letras' : 'Sem informações...'
      }
      {...input}
      data={picked ? [picked, ...found.filter((option) => option.value !== picked.value)] : found}
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      value={value ? String(value) : null}
      onChange={(id, option) => {
        if (!id) return;
        setPicked(option);
        onChange(Number(id));
      }}
    />
  );
}
