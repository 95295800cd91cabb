import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { messageOf, type OutputOf } from '@webgestor/platform/contract';
import { type Option, type SelectFieldProps, useApi } from '@webgestor/platform/web';
import { type ReactNode, useState } from 'react';
import { productsContract } from './products.contract.ts';

function optionOf({
  produto_id,
  produto,
  apresentacao,
}: OutputOf<typeof productsContract.search>['lista'][number]): Option<string> {
  return { value: String(produto_id), label: `${[produto, apresentacao].filter(Boolean).join(' ')} · ${produto_id}` };
}

/** Picks a product by name, code or barcode, searching as the user types. */
export function ProductField({ value, ...input }: SelectFieldProps<number>): ReactNode {
  const [typed, setTyped] = useState('');
  const named = useApi(productsContract.search, value ? { filtro: String(value) } : null).data?.lista;
  const [clicked, setClicked] = useState<Option<string>>();
  const picked = [clicked, ...(named ?? []).map(optionOf)].find((option) => option?.value === String(value));
  const [filtro] = useDebouncedValue(typed === picked?.label ? '' : typed.trim(), 200);
  const { data, error } = useApi(productsContract.search, filtro ? { filtro: filtro.slice(0, 100) } : null);
  const found = (data?.lista ?? []).map(optionOf);

  return (
    <Select
      searchable
      placeholder="Nome, código ou código de barras"
      nothingFoundMessage={
        error ? messageOf(error) : typed.length < 3 ? 'Digite ao menos 3 letras' : 'Sem informações...'
      }
      selectFirstOptionOnChange
      allowDeselect={false}
      clearButtonProps={{ 'aria-label': 'Limpar' }}
      {...input}
      data={picked ? [picked, ...found.filter((option) => option.value !== picked.value)] : found}
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      value={picked?.value ?? null}
      onChange={(id, option) => {
        setClicked(option ?? undefined);
        if (id) input.onChange(Number(id));
        else if (input.clearable) input.onChange(null);
      }}
    />
  );
}
