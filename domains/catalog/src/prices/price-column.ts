import { formatDecimal } from '@webgestor/core';
import { type Column, column } from '@webgestor/ui';
import type { ColDefField } from 'ag-grid-community';
import { isAboveZero } from '../product-form/product-rules.ts';

/** A price of zero is no price. */
export function priceColumn<Row>(name: ColDefField<Row>, header: string, more?: Column<Row>): Column<Row> {
  return column.money(name, header, {
    width: 92,
    valueFormatter: ({ value }) => (typeof value === 'string' && isAboveZero(value) ? formatDecimal(value) : '–'),
    ...more,
  });
}
