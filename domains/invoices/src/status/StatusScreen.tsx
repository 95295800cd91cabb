import { SegmentedControl } from '@mantine/core';
import { Page, useApi, useRights, useUrlState } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { MAY_DELETE, statusContract } from './status.contract.ts';
import { actionColumn, INVOICE_COLUMNS } from './invoice-columns.tsx';
import { InvoiceFilters, InvoiceList, useInvoiceFilter } from './InvoiceList.tsx';
import { isDeletable, useReversal } from './use-reversal.ts';

const STATUSES = [
  { value: 'P', label: 'Não Lançadas', emptyHint: 'Nenhuma nota espera lançamento.' },
  { value: 'L', label: 'Lançadas', emptyHint: 'Nenhuma nota foi lançada ainda.' },
  { value: 'T', label: 'Todas', emptyHint: 'As notas chegam por Buscar NFe e por Entrada de NF-e.' },
] as const;

export function StatusScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ status: 'T', pagina: '1' });
  const { value: status, emptyHint } = STATUSES.find(({ value }) => value === url.status) ?? STATUSES[2];
  const filter = useInvoiceFilter();
  const query = useApi(statusContract.status, { ...filter, status });
  const mayDelete = useRights().can(MAY_DELETE);
  const { reverse } = useReversal();
  const columns = useMemo(() => {
    const { store, number, supplier, total, situation, reason, launch } = INVOICE_COLUMNS;
    const remove = actionColumn({ label: 'Excluir', color: 'red', appliesTo: isDeletable, run: reverse });
    return [store, number, supplier, total, situation, reason, launch, ...(mayDelete ? [remove] : [])];
  }, [mayDelete, reverse]);

  return (
    <Page
      title="Consultar Status NFe"
      filters={
        <>
          <InvoiceFilters />
          <SegmentedControl
            aria-label="Situação"
            data={STATUSES.map(({ value, label }) => ({ value, label }))}
            value={status}
            onChange={(picked) => setUrl({ status: picked, pagina: null })}
          />
        </>
      }
    >
      <InvoiceList label="Notas" columns={columns} filter={filter} query={query} emptyHint={emptyHint} />
    </Page>
  );
}
