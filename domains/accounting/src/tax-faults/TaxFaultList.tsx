import { Button, Group, Paper, Text } from '@mantine/core';
import { productsScreen } from '@webgestor/catalog/contract';
import { AssignDialog } from '@webgestor/catalog/web';
import { type ExportedColumn, permissionFor, pluck, pluralise } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  type DataGridProps,
  UrlPager,
  useRights,
  useRowChecks,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import type { ListedTaxFault } from './tax-faults.contract.ts';

const COLUMNS: Column<ListedTaxFault>[] = [
  column.text('produto', 'Produto', { role: 'name', ...WRAPPED, flex: 3 }),
  column.text('visto', 'Visto', { ...WRAPPED, flex: 3, minWidth: 150 }),
  column.text('esperado', 'Esperado', { ...WRAPPED, flex: 3, minWidth: 170 }),
  column.text('lojas', 'Lojas', { flex: 1.5, minWidth: 110, tooltipField: 'lojas' }),
  column.date('ultima_venda', 'Última venda', { width: 102 }),
  column.money('receita', 'Receita', { width: 104 }),
];

const ALSO_EXPORTED: ExportedColumn[] = [
  { campo: 'cod_barras', titulo: 'Código de barras', tipo: 'text' },
  { campo: 'produto_id', titulo: 'Código', tipo: 'code' },
];

const productOf = ({ produto_id }: ListedTaxFault): number => produto_id;

interface TaxFaultListProps extends Pick<DataGridProps<ListedTaxFault>, 'label' | 'rows' | 'emptyHint'> {
  source: NonNullable<DataGridProps<ListedTaxFault>['source']>;
  total: number | undefined;
}

/** One kind of fault. A row, or the ticked ones, open the fiscal fields of their products. */
export function TaxFaultList({ source, total, ...grid }: TaxFaultListProps): ReactNode {
  const mayEdit = useRights().can(permissionFor(productsScreen, 'gravar'));
  const [fixing, setFixing] = useState<ListedTaxFault | 'ticked' | null>(null);
  const ticks = useRowChecks([...new Set(pluck(grid.rows ?? [], 'produto_id'))], undefined, productOf);
  const columns = useMemo(() => (mayEdit ? [ticks.column, ...COLUMNS] : COLUMNS), [ticks.column, mayEdit]);
  const row = fixing === 'ticked' ? null : fixing;
  const produtos = row ? [row.produto_id] : [...ticks.checked];

  function close(done: boolean): void {
    if (done && !row) ticks.setChecked(new Set());
    setFixing(null);
  }

  return (
    <>
      <DataGrid
        {...grid}
        columns={columns}
        rowId={({ produto_id, visto, esperado }) => `${produto_id} ${visto} ${esperado}`}
        source={{ ...source, request: source.request && { ...source.request, lista: 'lista', more: ALSO_EXPORTED } }}
        onOpen={mayEdit ? setFixing : undefined}
        footer={<UrlPager total={total} />}
      />
      {ticks.checked.size > 0 && (
        <Paper withBorder px="sm" py={6} role="group" aria-label="Produtos marcados">
          <Group gap="xs">
            <Text size="sm" fw={560} mr="auto">
              {pluralise(ticks.checked.size, 'produto marcado', 'produtos marcados')}
            </Text>
            <Button size="compact-sm" onClick={() => setFixing('ticked')}>
              Corrigir marcados
            </Button>
          </Group>
        </Paper>
      )}
      {fixing && (
        <AssignDialog
          title={row?.produto}
          target={{ produtos }}
          count={produtos.length}
          fiscal={row?.sugestao ?? {}}
          onClose={close}
        />
      )}
    </>
  );
}
