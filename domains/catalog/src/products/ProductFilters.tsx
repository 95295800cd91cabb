import { FlagField, optionsOf, SearchField, urlNumber } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { CategoryField } from '../categories/CategoryField.tsx';
import { SupplierField } from '../suppliers/SupplierField.tsx';
import type { ProductFilter } from './products.contract.ts';

export const NO_FILTER = { busca: '', fornecedor: '', categoria: '', ativos: 'N', saldo: 'N', revisar: 'N' };

type Filters = typeof NO_FILTER;

const FLAGS = { ativos: 'Somente Produto Ativo', saldo: 'Somente Produto com saldo', revisar: 'A revisar' };

export function filterOf(url: Filters): ProductFilter {
  return {
    produto: url.busca,
    fornecedor_id: urlNumber(url.fornecedor),
    categoria_id: urlNumber(url.categoria),
    prod_ativo: url.ativos === 'S',
    produto_saldo: url.saldo === 'S',
    revisar: url.revisar === 'S',
  };
}

interface ProductFiltersProps {
  url: Filters;
  onChange: (changes: Partial<Record<keyof Filters, string | number | null>>, options?: { replace?: boolean }) => void;
}

export function ProductFilters({ url, onChange }: ProductFiltersProps): ReactNode {
  return (
    <>
      <SearchField
        flex={1}
        placeholder="Buscar Produtos..."
        value={url.busca}
        onChange={(busca) => onChange({ busca }, { replace: true })}
      />
      <SupplierField
        clearable
        aria-label="Fabricante"
        placeholder="Fabricante"
        w={170}
        value={urlNumber(url.fornecedor)}
        onChange={(fornecedor) => onChange({ fornecedor })}
      />
      <CategoryField
        clearable
        aria-label="Categoria"
        placeholder="Categoria"
        w={170}
        value={urlNumber(url.categoria)}
        onChange={(categoria) => onChange({ categoria })}
      />
      {optionsOf(FLAGS).map(({ value: name, label }) => (
        <FlagField
          key={name}
          label={label}
          value={url[name] === 'S'}
          onChange={(on) => onChange({ [name]: on ? 'S' : 'N' })}
        />
      ))}
    </>
  );
}
