import { Badge, Text } from '@mantine/core';
import { isAboveZero, type PriceField } from '@webgestor/catalog/contract';
import { priceColumn } from '@webgestor/catalog/web';
import { decimal, formatDecimal } from '@webgestor/core';
import { type Column, column, editable } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type Draft, hasOfferOverCeiling, pricesOverCeiling, withMargins } from './adjustment.ts';
import type { GridColumn } from './columns.contract.ts';
import type { PricedProduct } from './repricing.contract.ts';
import { OldAndNew } from './OldAndNew.tsx';

export interface GridRow extends PricedProduct {
  stored: PricedProduct;
  draft: Draft | undefined;
  checked: boolean;
}

export function gridRow(stored: PricedProduct, previewed: Draft | undefined, checked: boolean): GridRow {
  const draft = checked ? previewed : undefined;
  return { ...withMargins({ ...stored, ...draft?.prices }), stored, draft, checked };
}

function Name({ data }: { data: GridRow }): ReactNode {
  const { produto, draft, stored, menor_oferta, maior_oferta } = data;
  const isOver = pricesOverCeiling(stored, draft?.prices).length > 0;
  const fault = isOver ? 'Acima do PMC' : draft?.underCost && 'Abaixo do custo';
  const isOfferOver = hasOfferOverCeiling(stored);
  return (
    <>
      {fault && (
        <Badge color={isOver ? 'red' : 'yellow'} size="sm" mr={6}>
          {fault}
        </Badge>
      )}
      {menor_oferta && (isOfferOver || decimal(menor_oferta).lt(data.prod_prvenda)) && (
        <Badge
          color={isOfferOver ? 'red' : 'gray'}
          size="sm"
          mr={6}
          title="Em um tabloide, ou em uma campanha nos horários dela"
        >
          {isOfferOver ? `Oferta ${formatDecimal(maior_oferta!)} > PMC` : `Oferta ${formatDecimal(menor_oferta)}`}
        </Badge>
      )}
      {produto}
    </>
  );
}

/** A promotion price outside its period counts for nothing. */
function Stopped({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text span inherit c="dimmed" title="Fora do período da promoção">
      ({children})
    </Text>
  );
}

function changingPrice(name: PriceField, text: string, width: number): Column<GridRow> {
  const cellRenderer = ({ data, valueFormatted }: { data: GridRow; valueFormatted: string }): ReactNode => {
    const price =
      data[name] === data.stored[name] ? valueFormatted : <OldAndNew from={data.stored[name]} to={data[name]} />;
    const isStopped = name === 'prod_prpromocao' && !data.promocao_vigente && isAboveZero(data[name]);
    return isStopped ? <Stopped>{price}</Stopped> : price;
  };
  return editable(
    priceColumn<GridRow>(name, text, { width, cellRenderer, ...(name === 'prod_prvenda' && { role: 'main' }) }),
    ({ checked }) => checked,
  );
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
      role: 'name',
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
