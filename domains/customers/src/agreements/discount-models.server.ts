import { type InputOf, notFound, refusal } from '@webgestor/contract';
import { alphabetical, insertRows } from '@webgestor/database';
import { audit, handle, type Work } from '@webgestor/server';
import { agreementsContract } from './agreements.contract.ts';
import { discountRows } from './discounts.server.ts';

export async function saveDiscountModel(
  work: Work,
  { nome, observacao, descontos }: InputOf<typeof agreementsContract.saveModel>,
): Promise<{ msg: string }> {
  const created = await work.tx
    .insertInto('modelos_desconto')
    .values({ descricao: nome, comentario: observacao || null })
    .onConflict((conflict) => conflict.doNothing())
    .returning('cab_mod_desconto_id')
    .executeTakeFirstOrThrow(() =>
      refusal('duplicate', 'Já existe um modelo com este nome.', { status: 409, field: 'nome' }),
    );
  const rows = discountRows(descontos).map((terms) => ({ ...terms, ...created }));
  await insertRows(work.tx, 'itens_modelo_desconto', rows).execute();
  const record = created.cab_mod_desconto_id;
  await audit(work, { action: 'criar', entity: 'modelos_desconto', record, description: nome });
  return { msg: 'Modelo de desconto gravado com sucesso!' };
}

const list = handle(agreementsContract.models, async (_input, { tx }) => ({
  lista: await tx.selectFrom('modelos_desconto').selectAll().orderBy(alphabetical('descricao')).execute(),
}));

const read = handle(agreementsContract.readModel, async ({ modDescontoId }, { tx }) => {
  const model = await tx
    .selectFrom('modelos_desconto')
    .selectAll()
    .where('cab_mod_desconto_id', '=', modDescontoId)
    .executeTakeFirstOrThrow(() => notFound());
  const descontos = await tx
    .selectFrom('itens_modelo_desconto as i')
    .innerJoin('categorias as c', 'c.categoria_id', 'i.categoria_id')
    .selectAll('i')
    .select('c.categoria')
    .where('cab_mod_desconto_id', '=', modDescontoId)
    .orderBy(alphabetical('c.categoria'))
    .execute();
  return { lista: [{ ...model, descontos }] };
});

const remove = handle(agreementsContract.removeModel, async ({ modDescontoId }, work) => {
  const before = await work.tx
    .deleteFrom('modelos_desconto')
    .where('cab_mod_desconto_id', '=', modDescontoId)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound());
  await audit(work, {
    action: 'excluir',
    entity: 'modelos_desconto',
    record: modDescontoId,
    description: before.descricao,
    before,
  });
  return { msg: 'Modelo de desconto excluído!' };
});

export const discountModelRoutes = [
  list,
  read,
  handle(agreementsContract.saveModel, (input, work) => saveDiscountModel(work, input)),
  remove,
];
