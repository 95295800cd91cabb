import { Box, Button, Group } from '@mantine/core';
import { IconColumns } from '@tabler/icons-react';
import type { Decimal } from '@webgestor/core';
import { type Column, DataGrid, type DataGridProps, figureEditing, useApi, useServices } from '@webgestor/ui';
import type { ColumnMovedEvent } from 'ag-grid-community';
import { type ReactNode, useMemo, useState } from 'react';
import type { NewPrices } from './adjustment.ts';
import { columnsContract } from './columns.contract.ts';
import type { PricedProduct } from './repricing.contract.ts';
import { ColumnsDialog } from './ColumnsDialog.tsx';
import { gridColumn, type GridRow } from './grid-columns.tsx';

interface ProductsGridProps {
  /** The page on screen. */
  rows: GridRow[] | undefined;
  checks: Column<GridRow>;
  source: DataGridProps<GridRow>['source'];
  footer: ReactNode;
  onEdit: (product: PricedProduct, prices: NewPrices) => void;
}

const ROW_CLASSES = {
  'row-bad': ({ data }: { data?: GridRow }) => !!data?.draft?.overCeiling,
  'row-caution': ({ data }: { data?: GridRow }) => !!data?.draft?.underCost && !data.draft.overCeiling,
};

export function ProductsGrid({ rows, checks, source, footer, onEdit }: ProductsGridProps): ReactNode {
  const { api, dialogs } = useServices();
  const layout = useApi(columnsContract.list, {}).data?.lista;
  const columns = useMemo(() => [checks, ...(layout ?? []).map(gridColumn)], [checks, layout]);
  const [isChoosing, setChoosing] = useState(false);

  function edit({ stored }: GridRow, name: string, figure: Decimal | null): void {
    if (figure) onEdit(stored, { [name]: figure.toFixed(2) });
    else void dialogs.tell('Atenção', 'Informe um preço, como 12,90.');
  }

  function rememberOrder({ api: grid, finished, source: cause }: ColumnMovedEvent<GridRow>): void {
    if (!finished || cause !== 'uiColumnMoved') return;
    const order = grid.getAllGridColumns().map((each) => each.getColId());
    const colunas = (layout ?? []).map(({ datafield }) => ({ datafield, posicao_id: order.indexOf(datafield) }));
    api(columnsContract.move, { colunas }).catch(() =>
      dialogs.tell('Erro!', 'Erro gravando a nova posição da coluna!'),
    );
  }

  return (
    <>
      <DataGrid
        label="Produtos a precificar"
        columns={columns}
        rows={layout && rows}
        rowId={({ produto_id }) => produto_id}
        source={source}
        footer={
          <Group gap={0}>
            <Box flex="1 1 200px">{footer}</Box>
            <Button
              variant="subtle"
              color="gray"
              size="compact-sm"
              leftSection={<IconColumns size={15} />}
              onClick={() => setChoosing(true)}
            >
              Colunas
            </Button>
          </Group>
        }
        options={{
          ...figureEditing(edit),
          rowClassRules: ROW_CLASSES,
          rowHeight: 32,
          maintainColumnOrder: false,
          onColumnMoved: rememberOrder,
        }}
      />
      {isChoosing && layout && <ColumnsDialog columns={layout} onClose={() => setChoosing(false)} />}
    </>
  );
}
