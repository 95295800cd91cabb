import { decimal, sum } from '@webgestor/core';
import type { Quantities } from './assistant.contract.ts';

type Priced = Pick<Quantities, 'pedido_qtpedido' | 'valor_ult_compra'> & { lojas?: readonly Priced[] };

/** What a row should cost at its last purchase value. Null when no cost is known. */
export function lineValue({ lojas, pedido_qtpedido, valor_ult_compra }: Priced): string | null {
  if (valor_ult_compra === null) return null;
  return lojas ? orderValue(lojas) : decimal(valor_ult_compra).times(pedido_qtpedido).toFixed(2);
}

export function orderValue(rows: readonly Priced[]): string {
  return sum(rows.flatMap((row) => (row.pedido_qtpedido > 0 && lineValue(row)) || [])).toFixed(2);
}
