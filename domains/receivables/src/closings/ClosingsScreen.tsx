import { type Column, column, ListScreen, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type BilledAgreement, closingsContract } from './closings.contract.ts';
import { ClosingDialog } from './ClosingDialog.tsx';

const COLUMNS: Column<BilledAgreement>[] = [
  column.code('convenio_id', 'Cód'),
  column.text('convenio', 'Convênio'),
  column.taxId('conv_cnpj', 'CNPJ'),
  column.text('conv_uf', 'UF', { width: 60 }),
  column.money('a_faturar', 'A faturar', { width: 130 }),
  column.money('a_receber', 'Faturado a receber', { width: 150 }),
];

export function ClosingsScreen(): ReactNode {
  const query = useApi(closingsContract.agreements, {});
  return (
    <ListScreen<BilledAgreement>
      title="Fechamento de Convênio"
      searchPlaceholder="Buscar Convênio..."
      columns={COLUMNS}
      rows={query.data?.lista}
      source={query}
      rowId={({ convenio_id }) => convenio_id}
      searchText={({ convenio, conv_cnpj }) => `${convenio} ${conv_cnpj ?? ''}`}
      mayCreate={false}
    >
      {({ row, close }) => row && <ClosingDialog agreement={row} onClose={close} />}
    </ListScreen>
  );
}
