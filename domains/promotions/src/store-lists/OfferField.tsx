import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { messageOf, uniqueBy } from '@webgestor/platform/contract';
import { useApi } from '@webgestor/platform/web';
import { type ReactNode, useState } from 'react';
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
  const [typed, setTyped] = useState('');
  const [text] = useDebouncedValue(typed === value?.produto ? '' : typed.trim().slice(0, 100), 200);
  const { data, error } = useApi(
    search,
    text.length > 2 ? { filial_id: storeId, produto: text, saldo: onlyInStock } : null,
  );
  const products = uniqueBy([...(data?.lista ?? []), ...(value ? [value] : [])], ({ produto_id }) => produto_id);
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      label="Produto"
      flex="1 1 260px"
      placeholder="Código de barras ou descrição"
      nothingFoundMessage={
        error ? messageOf(error) : typed.length < 3 ? 'Digite ao menos 3 letras' : 'Sem informações...'
      }
      data={products.map(({ produto_id, produto }) => ({ value: String(produto_id), label: produto }))}
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      value={value && String(value.produto_id)}
      onChange={(id) =>
        products.filter(({ produto_id }) => String(produto_id) === id).forEach((product) => onChange(product))
      }
    />
  );
}
