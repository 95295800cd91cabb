import { rowsOf } from '@webgestor/database';
import { auditRecords, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { PRODUCT_NAME } from './product-name.server.ts';

/** Stores the `cClassTrib` that invoices now give some products. One that a person gave still wins. The catalogue is locked. */
export async function recordLearnedClasses(
  work: Work,
  classes: readonly { produto_id: number; c_class_trib_notas: string | null }[],
): Promise<void> {
  const { rows } = await sql<{ produto_id: number; name: string; before: string | null; after: string | null }>`
    with changed as (
      select produto_id, p.c_class_trib_notas as before, given.c_class_trib_notas as after
      from ${rowsOf('produtos', classes)} given
      join produtos p using (produto_id)
      where p.c_class_trib_notas is distinct from given.c_class_trib_notas)
    update produtos p set c_class_trib_notas = after
    from changed
    where p.produto_id = changed.produto_id
    returning p.produto_id, ${PRODUCT_NAME} as name, before, after`.execute(work.tx);
  await auditRecords(
    work,
    'alterar',
    rows.map(({ produto_id, name, before, after }) => ({
      entity: 'produtos',
      record: produto_id,
      description: name,
      before: { c_class_trib_notas: before },
      after: { c_class_trib_notas: after },
    })),
  );
}
