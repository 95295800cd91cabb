import { Badge } from '@mantine/core';
import { formatPhone } from '@webgestor/core';
import { type Column, column } from '@webgestor/ui';

type FieldOf<Row> = NonNullable<Column<Row>['field']>;

export function phoneColumn<Row>(field: FieldOf<Row>): Column<Row> {
  return column.text<Row>(field, 'Telefone', {
    width: 146,
    cellClass: 'tabular',
    valueFormatter: ({ value }) => (value ? formatPhone(String(value)) : '–'),
  });
}

export function blockedColumn<Row>(field: FieldOf<Row>): Column<Row> {
  return column.yesOrNo<Row>(field, 'Bloqueado', {
    width: 88,
    cellRenderer: ({ value }: { value: boolean }) => (
      <Badge color={value ? 'red' : 'gray'}>{value ? 'Sim' : 'Não'}</Badge>
    ),
  });
}
