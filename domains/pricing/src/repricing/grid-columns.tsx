import { Badge } from '@mantine/core';
import type { PriceField } from '@webgestor/catalog/contract';
import { priceColumn } from '@webgestor/catalog/web';
import { type Column, column, editable } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type Draft, withMargins } from './adjustment.ts';
import type { GridColumn } from './columns.contract.ts';
import type { PricedProduct } from './repricing.contract.ts';
import { OldAndNew } from './OldAndNew.tsx';

export interface GridRow extends PricedProduct {
  stored: PricedProduct;
  draft: Draft | undefined;
  checked: boolean;
}

export function gridRow(stored: PricedProduct, draft: Draft | undefined, checked: boolean): GridRow {
  return { ...withMargins({ ...stored, ...draft?.prices }), stored, draft, checked };
}

function Name({ data: { produto, draft } }: { data: GridRow }): ReactNode {
  const fault = draft?.overCeiling ? 'Acima do PMC' : draft?.underCost && 'Abaixo do custo';
  return (
    <>
      {fault && (
        <Badge color={draft?.overCeiling ? 'red' : 'yellow'} size="sm" mr={6}>
          {fault}
        </Badge>
      )}
      {produto}
    </>
  );
}

function changingPrice(name: PriceField, text: string, width: number): Column<GridRow> {
  const cellRenderer = ({ data, valueFormatted }: { data: GridRow; valueFormatted: string }): ReactNode =>
    data[name] === data.stored[name] ? valueFormatted : <OldAndNew from={data.stored[name]} to={data[name]} />;
  return editable(priceColumn<GridRow>(name, text, { width, cellRenderer }), ({ checked }) => checked);
}

export function gridColumn({
  datafield,
  text,
  width,
  align,
  visible,
  editable: isPrice,
  currency,
  sufix,
}: GridColumn): Column<GridRow> {
  const more = { width, hide: !visible };
  if (isPrice) return { ...changingPrice(datafield as PriceField, text, width), ...more };
  // The value changes with the draft, so that the cell is drawn again.
  if (datafield === 'produto')
    return column.text(datafield, text, {
      hide: !visible,
      minWidth: width,
      tooltipField: 'produto',
      cellRenderer: Name,
      equals: () => false,
    });
  if (currency) return column.money(datafield, text, more);
  if (sufix) return column.percent(datafield, text, more);
  if (datafield === 'prod_saldo') return column.quantity(datafield, text, more);
  return (align === 'right' ? column.code : column.text)(datafield, text, more);
}
