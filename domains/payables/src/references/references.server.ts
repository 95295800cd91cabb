import type { Database } from '@webgestor/database';
import { audit, type Work } from '@webgestor/server';
import { assertClassification, type Classification } from '../classification/classification.server.ts';

/** How the bills of a supplier's invoices are classified, once someone has said. */
export function findReference(tx: Database, supplierId: number): Promise<Classification | undefined> {
  return tx
    .selectFrom('referencias_fornecedor')
    .select(['referencia', 'estabelecimento_id', 'plano_contas_id', 'centro_custo_id'])
    .where('fornecedor_id', '=', supplierId)
    .executeTakeFirst();
}

export async function saveReference(work: Work, supplierId: number, reference: Classification): Promise<void> {
  await assertClassification(work.tx, reference);
  const before = await findReference(work.tx, supplierId);
  await work.tx
    .insertInto('referencias_fornecedor')
    .values({ fornecedor_id: supplierId, ...reference })
    .onConflict((conflict) => conflict.column('fornecedor_id').doUpdateSet(reference))
    .execute();
  await audit(work, {
    action: before ? 'alterar' : 'criar',
    entity: 'referencias_fornecedor',
    record: supplierId,
    description: reference.referencia,
    before,
    after: reference,
  });
}
