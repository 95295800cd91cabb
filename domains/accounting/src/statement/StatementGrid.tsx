import { formatDecimal } from '@webgestor/core';
import { type Column, column, DataGrid, type DataGridProps, useIsNarrow } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import type { StatementColumn, StatementRow } from './statement.contract.ts';
import './statement.css';

interface StatementGridProps extends Pick<DataGridProps<StatementRow>, 'rows' | 'source' | 'footer'> {
  colunas: readonly StatementColumn[] | undefined;
  /** With no column, the total was opened. */
  onOpen: (row: StatementRow, column?: StatementColumn) => void;
}

/** Room for the longest figure, in bold. */
function widthFor(figures: readonly (string | null | undefined)[], least: number): number {
  return Math.max(least, ...figures.map((figure) => (figure ? 24 + 7.4 * formatDecimal(figure).length : 0)));
}

function columnsFor(colunas: readonly StatementColumn[], rows: readonly StatementRow[], isNarrow: boolean) {
  const opening = { cellClassRules: { 'statement-opens': ({ data }: { data?: StatementRow }) => data?.abre ?? false } };
  const figures = (read: (row: StatementRow) => string | null | undefined, least: number) => ({
    flex: 1,
    minWidth: widthFor(rows.map(read), least),
  });
  const each = colunas.map(({ titulo }, index) =>
    column.money<StatementRow>(`valores.${index}`, titulo, {
      ...opening,
      ...figures(({ valores }) => valores[index], Math.min(150, 28 + 7 * titulo.length)),
      headerTooltip: titulo,
    }),
  );
  const total = column.money<StatementRow>('total', 'Total', { ...opening, ...figures((row) => row.total, 80) });
  const name = column.text<StatementRow>('titulo', 'Linha', {
    pinned: 'left',
    width: isNarrow ? 204 : 222,
    tooltipField: 'titulo',
  });
  const compared: Column<StatementRow>[] = [
    column.money(
      'anterior',
      'Ano anterior',
      figures((row) => row.anterior, 100),
    ),
    column.percent(
      'variacao',
      'Variação',
      figures((row) => row.variacao && `${row.variacao}0`, 84),
    ),
  ];
  const main = colunas.length === 1 ? each : isNarrow ? [total, ...each] : [...each, total];
  return [name, ...main, ...(rows.some(({ anterior }) => anterior !== null) ? compared : [])];
}

const ROW_CLASSES = Object.fromEntries(
  ['subtotal', 'conta', 'nota'].map((kind) => [
    `statement-${kind}`,
    ({ data }: { data?: StatementRow }) => data?.tipo === kind,
  ]),
);

export function StatementGrid({ colunas, onOpen, ...grid }: StatementGridProps): ReactNode {
  const isNarrow = useIsNarrow();
  const columns = useMemo(() => columnsFor(colunas ?? [], grid.rows ?? [], isNarrow), [colunas, grid.rows, isNarrow]);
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
