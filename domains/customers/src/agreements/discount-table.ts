import type { Decimal } from '@webgestor/core';
import type { Discount } from './agreements.contract.ts';

/** A category has a discount or a mark-up, so setting one zeroes the other. Blank is zero. */
export function withPercent(row: Discount, field: 'desconto' | 'mark_up', percent: Decimal | null): Discount {
  const value = percent?.toFixed(2) ?? '0.00';
  return { ...row, ...(percent?.gt(0) && { desconto: '0.00', mark_up: '0.00' }), [field]: value };
}

/** Categories that are not among `changed` keep their terms. */
export function withTerms(rows: readonly Discount[], changed: readonly Discount[]): Discount[] {
  return rows.map((row) => {
    const { permitir_venda, desconto, mark_up } =
      changed.find(({ categoria_id }) => categoria_id === row.categoria_id) ?? row;
    return { ...row, permitir_venda, desconto, mark_up };
  });
}
