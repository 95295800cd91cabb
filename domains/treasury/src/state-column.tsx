import { Badge } from '@mantine/core';
import { type Column, column } from '@webgestor/ui';

/** A row's `situacao` as a badge. A state with no colour is grey. */
export function stateColumn<Row extends { situacao: string }>(
  names: Record<Row['situacao'], string>,
  colors: Partial<Record<Row['situacao'], string>>,
  width = 116,
): Column<Row> {
  const cellRenderer = ({ value }: { value: Row['situacao'] | undefined }) =>
    value && <Badge color={colors[value] ?? 'gray'}>{names[value]}</Badge>;
  return column.choice<{ situacao: string }>('situacao', 'Situação', names, {
    width,
    flex: 0,
    cellRenderer,
  }) as Column<Row>;
}
