import { type Column, column, DataGrid, Dialog, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { ToolProps } from '../assistant/tool-props.ts';
import { type ListedQuotation, quotationsContract } from './quotations.contract.ts';

const COLUMNS: Column<ListedQuotation>[] = [
  column.text('nome', 'Cotação'),
  column.text('responsavel', 'Responsável'),
  column.instant('criada_em', 'Criada em'),
  column.text('respostas', 'Respostas', {
    width: 110,
    valueGetter: ({ data }) =>
      data &&
      (data.confirmada ? 'Confirmada' : data.pendente ? 'Aguardando' : `${data.respostas} de ${data.convidados}`),
  }),
];

export function QuotationsDialog({ choice, onCompare, onClosed }: ToolProps): ReactNode {
  const query = useApi(quotationsContract.list, { sessao_id: choice.form.sessao_id });
  return (
    <Dialog title="Cotações da sessão" size={760} onClose={onClosed}>
      <DataGrid
        label="Cotações"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ cotacao_id }) => cotacao_id}
        source={query}
        emptyHint="Peça preços por Ferramentas, em Cotação Digifarma ou SmartPed."
        onOpen={({ cotacao_id }) => onCompare(cotacao_id)}
      />
    </Dialog>
  );
}
