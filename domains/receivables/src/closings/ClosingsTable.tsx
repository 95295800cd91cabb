import { Badge } from '@mantine/core';
import { formatDate } from '@webgestor/core';
import { type Column, column, DataGrid, Pager, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { type Closing, closingsContract } from './closings.contract.ts';
import { ClosingDocuments } from './ClosingDocuments.tsx';

const PAGE_SIZE = 10;

const COLUMNS: Column<Closing>[] = [
  column.code('fechamento_conv_id', 'Nº', { width: 60 }),
  column.date('data_fechamento', 'Fechamento', { width: 104 }),
  column.date('vencimento', 'Vencimento', { width: 104 }),
  column.money('valor_fechamento', 'Valor'),
  column.date('data_pagamento', 'Pagamento', {
    cellRenderer: ({ value }: { value: string | null }) =>
      value ? formatDate(value) : <Badge color="yellow">Aberto</Badge>,
  }),
  {
    colId: 'documents',
    headerName: 'Documentos',
    flex: 1,
    minWidth: 390,
    valueGetter: ({ data }) => data?.data_pagamento,
    cellRenderer: ClosingDocuments,
  },
];

export function ClosingsTable({
  agreementId,
  onOpen,
}: {
  agreementId: number;
  onOpen: (closingId: number) => void;
}): ReactNode {
  const query = useApi(closingsContract.list, { convenio_id: agreementId });
  const [page, setPage] = useState(1);
  const closings = query.data?.lista;
  return (
    <DataGrid
      label="Fechamentos realizados"
      columns={COLUMNS}
      rows={closings?.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
      rowId={({ fechamento_conv_id }) => fechamento_conv_id}
      source={query}
      emptyHint="Este convênio ainda não teve fechamento."
      onOpen={({ fechamento_conv_id }) => onOpen(fechamento_conv_id)}
      footer={<Pager page={page} pageSize={PAGE_SIZE} total={closings?.length ?? 0} onChange={setPage} />}
    />
  );
}
