import type { InputOf, OutputOf } from '@webgestor/contract';
import { UrlStoreFilter } from '@webgestor/stores/web';
import {
  type Column,
  DataGrid,
  type DataGridProps,
  urlNumber,
  UrlPager,
  UrlSearch,
  usePaging,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { InvoiceRow, statusContract } from './status.contract.ts';
import { InvoiceDialog } from './InvoiceDialog.tsx';

// What the three lists of invoices share: a store, a search, a page and an open invoice, all in the URL.

const USUAL = { loja: '0', busca: '', pagina: '1', nota: '' };

type Filter = Required<InputOf<typeof statusContract.awaiting>>;

export function useInvoiceFilter(usualPageSize = 20): Filter {
  const [url] = useUrlState(USUAL);
  return { filial_id: urlNumber(url.loja), nota: url.busca, ...usePaging(usualPageSize) };
}

export function InvoiceFilters({ placeholder = 'Buscar nota fiscal...' }: { placeholder?: string }): ReactNode {
  return (
    <>
      <UrlSearch w={340} placeholder={placeholder} />
      <UrlStoreFilter all="TODAS" />
    </>
  );
}

interface InvoiceListProps {
  label: string;
  columns: Column<InvoiceRow>[];
  filter: Filter;
  query: DataGridProps<InvoiceRow>['source'] & { data: OutputOf<typeof statusContract.awaiting> | undefined };
  emptyHint: string;
}

export function InvoiceList({ label, columns, filter, query, emptyHint }: InvoiceListProps): ReactNode {
  const [url, setUrl] = useUrlState(USUAL);
  return (
    <>
      <DataGrid
        label={label}
        columns={columns}
        rows={query.data?.retorno}
        rowId={({ chave, chave_id }) => chave_id ?? chave}
        source={query}
        emptyHint={filter.filial_id || filter.nota || filter.pagina > 1 ? undefined : emptyHint}
        onOpen={({ chave }) => setUrl({ nota: chave })}
        footer={<UrlPager total={query.data?.total} usualSize={filter.porPagina} />}
      />
      {url.nota && <InvoiceDialog key={url.nota} chave={url.nota} onClose={() => setUrl({ nota: null })} />}
    </>
  );
}
