import type { SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type Endpoint, type InputOf, messageOf, type OutputOf } from '@webgestor/contract';
import { useApi, useServices } from '@webgestor/ui';
import { useState } from 'react';

export interface ProductSearch<Declared extends Endpoint, Product> {
  endpoint: Declared;
  inputOf: (text: string) => InputOf<Declared>;
  productsOf: (answer: OutputOf<Declared>) => Product[];
  /** The fewest letters that are searched. A code or a barcode is searched at any length. */
  shortest?: number;
}

interface Searching<Product> {
  found: Product[];
  /** Searches without waiting for a pause. It is null while there is nothing to search. */
  findNow: (() => Promise<Product[]>) | null;
  /** For a select that lists what was found. */
  box: Pick<SelectProps, 'searchValue' | 'onSearchChange' | 'nothingFoundMessage' | 'filter'>;
}

/** Searches products as the user types. `shown` is the chosen one's label, which is no search. */
export function useProductSearch<Declared extends Endpoint, Product>(
  { endpoint, inputOf, productsOf, shortest = 3 }: ProductSearch<Declared, Product>,
  shown?: string,
): Searching<Product> {
  const { api } = useServices();
  const [typed, setTyped] = useState('');
  const text = typed.trim().slice(0, 100);
  const wanted = typed !== shown && (text.length >= shortest || /^\d+$/.test(text)) ? text : '';
  const [searched] = useDebouncedValue(wanted, 200);
  const { data, error } = useApi(endpoint, searched ? inputOf(searched) : null);
  const hint = wanted ? 'Sem informações...' : `Digite ao menos ${shortest} letras`;

  return {
    found: data ? productsOf(data) : [],
    findNow: wanted ? async () => productsOf(await api(endpoint, inputOf(wanted))) : null,
    box: {
      searchValue: typed,
      onSearchChange: setTyped,
      nothingFoundMessage: error ? messageOf(error) : hint,
      filter: ({ options }) => options,
    },
  };
}
