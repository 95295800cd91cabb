import { alphabetical, type Database, excluded, insertRows } from '@webgestor/database';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { Discount } from './agreements.contract.ts';

/** The stored fields, once for each category. */
export function discountRows(discounts: readonly Discount[]): Omit<Discount, 'categoria'>[] {
  return uniqBy(discounts, ({ categoria_id }) => categoria_id).map(({ categoria: _name, ...terms }) => terms);
}

/** An agreement's terms for every category, those that it never set included. */
export function discountsOf(tx: Database, agreementId: number): Promise<Discount[]> {
  return tx
    .selectFrom('categorias as c')
    .leftJoin('descontos_convenio as d', (join) =>
      join.onRef('d.categoria_id', '=', 'c.categoria_id').on('d.convenio_id', '=', agreementId),
    )
    .select([
      'c.categoria_id',
      'c.categoria',
      sql<boolean>`coalesce(d.permitir_venda, true)`.as('permitir_venda'),
      sql<string>`coalesce(d.desconto, 0.00)`.as('desconto'),
      sql<string>`coalesce(d.mark_up, 0.00)`.as('mark_up'),
    ])
    .orderBy(alphabetical('c.categoria'))
    .execute();
}

/** Categories that are left out keep their terms. */
export async function saveDiscounts(tx: Database, convenio_id: number, discounts: readonly Discount[]): Promise<void> {
  const rows = discountRows(discounts).map((terms) => ({ ...terms, convenio_id }));
  await insertRows(tx, 'descontos_convenio', rows)
    .onConflict((conflict) =>
      conflict.columns(['convenio_id', 'categoria_id']).doUpdateSet(excluded('permitir_venda', 'desconto', 'mark_up')),
    )
    .execute();
}
