import { type Column, column, RegisterList, WithRecord } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { blockedColumn, phoneColumn } from '../clients/columns.tsx';
import { type Agreement, agreements, agreementsContract } from './agreements.contract.ts';
import { AgreementForm } from './AgreementForm.tsx';

const COLUMNS: Column<Agreement>[] = [
  column.taxId('conv_cnpj', 'CNPJ', { role: 'main' }),
  column.quantity('conv_dia_fechamento', 'Dia de fechamento', {
    width: 150,
    valueFormatter: ({ value }) => String(value || '–'),
  }),
  phoneColumn('conv_telefone'),
  blockedColumn('conv_bloqueio'),
];

export function AgreementsScreen(): ReactNode {
  return (
    <RegisterList<Agreement> register={agreements} title="Cadastro de Convênios" label="Convênio" columns={COLUMNS}>
      {({ row, close }) => (
        <WithRecord endpoint={agreementsContract.read} input={row && { convenio_id: row.convenio_id }} onClose={close}>
          {(stored) => <AgreementForm stored={stored} onClosed={close} />}
        </WithRecord>
      )}
    </RegisterList>
  );
}
