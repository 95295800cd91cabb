import { Button } from '@mantine/core';
import { fieldErrors, permissionFor } from '@webgestor/contract';
import { decimal, formatQuantity } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  FigureField,
  FormModal,
  Page,
  SheetImportButton,
  urlNumber,
  useApi,
  useForm,
  useRights,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { clientTaxIdColumn } from '../clients/client-data.ts';
import { useClientList } from '../clients/use-client-list.tsx';
import { pointsSheet } from '../sheets/sheets.contract.ts';
import { type Card, cardsContract, cardsScreen } from './loyalty.contract.ts';
import { CardDialog } from './CardDialog.tsx';

const COLUMNS: Column<Card>[] = [
  column.code('cli_cartao', 'Cartão', { width: 130 }),
  column.text('cliente', 'Cliente'),
  clientTaxIdColumn('cli_cpf', 'CPF/CNPJ'),
  column.quantity('pontos', 'Pontos', { width: 120 }),
];

function RateForm({ rate, onClosed }: { rate: string; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm(
    { pontos_por_real: decimal(rate).toString() },
    {
      validate: (values) => fieldErrors(cardsContract.setRate.input, values),
      save: (values) => api(cardsContract.setRate, values),
      onClosed,
    },
  );
  return (
    <FormModal title="Taxa de pontos" form={form}>
      <FigureField
        kind="quantity"
        label="Pontos por real"
        description="Vale para as próximas vendas. Os pontos já ganhos não mudam."
        required
        data-autofocus
        {...form.field('pontos_por_real')}
      />
    </FormModal>
  );
}

export function CardsScreen(): ReactNode {
  const { can } = useRights();
  const list = useClientList();
  const query = useApi(cardsContract.list, list.request);
  const [isSettingRate, setSettingRate] = useState(false);
  const rate = query.data?.pontos_por_real;
  const id = urlNumber(list.record);
  return (
    <Page
      title="Cartão Fidelidade"
      subtitle={rate && `Pontos por real gasto em categorias com fidelidade: ${formatQuantity(rate)}`}
      filters={list.filters}
      actions={
        <>
          <SheetImportButton kind={pointsSheet} options={{}} label="Importar saldos" />
          {can(permissionFor(cardsScreen, 'taxa')) && (
            <Button variant="default" disabled={!rate} onClick={() => setSettingRate(true)}>
              Alterar a taxa
            </Button>
          )}
        </>
      }
    >
      <DataGrid
        label="Cartões"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ cliente_id }) => cliente_id}
        source={query}
        emptyHint={
          list.isFiltered
            ? undefined
            : 'Informe o número do cartão no cadastro do cliente, e as compras dele passam a valer pontos.'
        }
        onOpen={({ cliente_id }) => list.open(cliente_id)}
        footer={list.pager(query.data?.total)}
      />
      {id !== null && <CardDialog key={id} clientId={id} onClose={() => list.open(null)} />}
      {isSettingRate && rate && <RateForm rate={rate} onClosed={() => setSettingRate(false)} />}
    </Page>
  );
}
