import { type Column, column, DataGrid, type DataGridProps } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import type { StatementColumn, StatementRow } from './statement.contract.ts';
import './statement.css';

interface StatementGridProps extends Pick<DataGridProps<StatementRow>, 'rows' | 'source' | 'footer'> {
  colunas: readonly StatementColumn[] | undefined;
  /** With no column, the total was opened. */
  onOpen: (row: StatementRow, column?: StatementColumn) => void;
}

function columnsFor(colunas: readonly StatementColumn[], rows: readonly StatementRow[]): Column<StatementRow>[] {
  const figures = { flex: 1, minWidth: 80 };
  const opening = {
    ...figures,
    cellClassRules: { 'statement-opens': ({ data }: { data?: StatementRow }) => data?.abre ?? false },
  };
  const each = colunas.map(({ titulo }, index) => column.money<StatementRow>(`valores.${index}`, titulo, opening));
  const total = column.money<StatementRow>('total', 'Total', { ...opening, role: 'main' });
  const compared: Column<StatementRow>[] = [
    column.money('anterior', 'Ano anterior', figures),
    column.percent('variacao', 'Variação', figures),
  ];
  return [
    column.text('titulo', 'Linha', { width: 222, tooltipField: 'titulo' }),
    ...(colunas.length === 1 ? each : [...each, total]),
    ...(rows.some(({ anterior }) => anterior !== null) ? compared : []),
  ];
}

const ROW_CLASSES = Object.fromEntries(
  ['subtotal', 'conta', 'nota'].map((kind) => [
    `statement-${kind}`,
    ({ data }: { data?: StatementRow }) => data?.tipo === kind,
  ]),
);

export function StatementGrid({ colunas, onOpen, ...grid }: StatementGridProps): ReactNode {
  const columns = useMemo(() => columnsFor(colunas ?? [], grid.rows ?? []), [colunas, grid.rows]);
  function open(row: StatementRow | undefined, columnId: string): void {
    if (row?.abre && !['anterior', 'variacao'].includes(columnId))
      onOpen(row, colunas?.[Number(columnId.split('.')[1])]);
  }
  return (
    <DataGrid
      {...grid}
      label="Resultado"
      columns={columns}
      rowId={({ linha }) => linha}
      emptyHint="Não há vendas nem despesas nestes meses. Importe os XML dos cupons e das notas, ou escolha outros meses."
      options={{
        rowHeight: 30,
        maintainColumnOrder: false,
        rowClassRules: ROW_CLASSES,
        onCellClicked: ({ data, column: clicked }) => open(data, clicked.getColId()),
        onCellKeyDown(press) {
          if ('column' in press && press.event instanceof KeyboardEvent && press.event.key === 'Enter')
            open(press.data, press.column.getColId());
        },
      }}
    />
  );
}
