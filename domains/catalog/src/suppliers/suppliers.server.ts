import { alphabetical, type Database } from '@webgestor/database';
import { audit, handle, type Work } from '@webgestor/server';
import { type SupplierDetails, suppliersContract } from './suppliers.contract.ts';

export async function findSupplierId(tx: Database, taxId: string): Promise<number | undefined> {
  const found = await tx
    .selectFrom('fornecedores')
    .select('fornecedor_id')
    .where('forn_cnpj', '=', taxId)
    .where('forn_cnpj', '<>', '')
    .executeTakeFirst();
  return found?.fornecedor_id;
}

/** The id of the supplier with that tax id, which is registered now if it is unknown. */
export async function ensureSupplier(work: Work, details: SupplierDetails): Promise<number> {
  const known = await findSupplierId(work.tx, details.forn_cnpj);
  if (known) return known;

  const created = await work.tx
    .insertInto('fornecedores')
    .values(details)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  // Someone else registered it meanwhile.
  if (!created) return ensureSupplier(work, details);
  await audit(work, {
    action: 'criar',
    entity: 'fornecedores',
    record: created.fornecedor_id,
    description: created.fornecedor,
    after: created,
  });
  return created.fornecedor_id;
}

export const supplierRoutes = [
  handle(suppliersContract.options, async (_input, { tx }) => ({
    lista: await tx
      .selectFrom('fornecedores')
      .select(['fornecedor_id', 'fornecedor', 'forn_cnpj'])
      .orderBy(alphabetical('fornecedor'))
      .execute(),
  })),
];
