import { List } from '@mantine/core';
import { StockPlaceFields } from '@webgestor/catalog/web';
import type { OutputOf } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, DataGrid, Page, Panel, SheetImportButton, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { listOpenings, stockSheet } from './opening-stock.contract.ts';

const STEPS = [
  'Cadastre ou importe antes os produtos: a planilha de estoque os reconhece pelo código de barras, pelo código do sistema antigo ou pelo nome.',
  'Envie uma planilha por loja, com a quantidade e o custo de cada produto. Lote e validade são opcionais.',
  'Informe o dia em que o estoque foi contado. Notas e cupons anteriores não mudam esse saldo, e os posteriores partem dele.',
];

export function OpeningStockScreen(): ReactNode {
  const { store } = useCurrentStore();
  return (
    <Page
      title="Estoque Inicial"
      subtitle="O saldo e o custo com que cada loja começa."
      actions={
        store && (
          <SheetImportButton
            kind={stockSheet}
            options={{ filial_id: store.filial_id, data: null }}
            fields={(form) => <StockPlaceFields form={form} storeLabel="Loja" />}
          />
        )
      }
    >
      <OpeningCounts />
      <Panel title="Como funciona">
        <List type="ordered" size="sm" spacing={4}>
          {STEPS.map((step) => (
            <List.Item key={step}>{step}</List.Item>
          ))}
        </List>
      </Panel>
    </Page>
  );
}

type Opening = OutputOf<typeof listOpenings>['lista'][number];

const COLUMNS: Column<Opening>[] = [
  column.text('fantasia', 'Loja'),
  column.date('data', 'Contado em'),
  column.quantity('produtos', 'Produtos', { width: 120 }),
  column.quantity('quantidade', 'Unidades', { width: 120 }),
  column.money('valor', 'Valor ao custo', { role: 'main', width: 150 }),
];

function OpeningCounts(): ReactNode {
  const query = useApi(listOpenings, {});
  return (
    <DataGrid
      label="Estoque inicial por loja"
      columns={COLUMNS}
      rows={query.data?.lista}
      rowId={({ filial_id }) => filial_id}
      source={query}
    />
  );
}
