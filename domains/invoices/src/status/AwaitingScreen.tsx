import { column, Page, useApi, useRights } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { type InvoiceRow, MAY_CANCEL, statusContract } from './status.contract.ts';
import { actionColumn, INVOICE_COLUMNS } from './invoice-columns.tsx';
import { InvoiceFilters, InvoiceList, useInvoiceFilter } from './InvoiceList.tsx';
import { isCancellable, useReversal } from './use-reversal.ts';

const COLUMNS = [
  column.code<InvoiceRow>('chave_id', 'ID', { width: 64 }),
  INVOICE_COLUMNS.store,
  INVOICE_COLUMNS.number,
  INVOICE_COLUMNS.supplier,
  INVOICE_COLUMNS.reason,
  INVOICE_COLUMNS.launch,
  column.choice<InvoiceRow>('processada', 'Processada', { S: 'Sim', N: 'Não', E: 'Com erro' }, { width: 100 }),
];

export function AwaitingScreen(): ReactNode {
  const filter = useInvoiceFilter();
  const query = useApi(statusContract.awaiting, filter, { pollMs: 60_000 });
  const mayCancel = useRights().can(MAY_CANCEL);
  const { reverse } = useReversal();
  const columns = useMemo(() => {
    const cancel = actionColumn({ label: 'Cancelar', color: 'red', appliesTo: isCancellable, run: reverse });
    return mayCancel ? [...COLUMNS, cancel] : COLUMNS;
  }, [mayCancel, reverse]);

  return (
    <Page
      title="Notas Aguardando Loja"
      subtitle="Lançamentos e exclusões que o sistema da loja ainda não confirmou"
      filters={<InvoiceFilters />}
    >
      <InvoiceList
        label="Notas aguardando loja"
        columns={columns}
        filter={filter}
        query={query}
        emptyHint="Nada espera pelas lojas. Só aparecem aqui as que confirmam notas pela integração."
      />
    </Page>
  );
}
