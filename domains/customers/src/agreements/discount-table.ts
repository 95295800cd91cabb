import { decimal } from '@webgestor/core';
import type { Discount } from './agreements.contract.ts';

/** What was typed in a percentage cell: a comma is a point, anything else is dropped, and nothing is zero. */
export function typedPercent(typed: string): string {
  const [whole, fraction = ''] = typed
    .replaceAll(',', '.')
    .replace(/[^\d.]/g, '')
    .split('.');
  return decimal(`${whole?.slice(0, 6) || '0'}.${fraction.slice(0, 2).padEnd(2, '0')}`).toFixed(2);
}

/** A category has a discount or a mark-up, so setting one zeroes the other. */
export function withPercent(row: Discount, field: 'desconto' | 'mark_up', typed: string): Discount {
  const value = typedPercent(typed);
  return { ...row, ...(decimal(value).gt(0) && { desconto: '0.00', mark_up: '0.00' }), [field]: value };
}

/** Categories that are not among `changed` keep their terms. */
export function withTerms(rows: readonly Discount[], changed: readonly Discount[]): Discount[] {
  return rows.map((row) => {
    const { permitir_venda, desconto, mark_up } =
      changed.find(({ categoria_id }) => categoria_id === row.categoria_id) ?? row;
    return { ...row, permitir_venda, desconto, mark_up };
  });
}
