import { notFound, refusal } from '@webgestor/contract';
import { alphabetical, type Database, insertRows } from '@webgestor/database';
import { audit, handle, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { productName } from '../products/product-name.server.ts';
import { productSubstancesContract, relatedContract } from './product-links.contract.ts';

const ADDED = { msg: 'Item adicionado com sucesso!' };
const REMOVED = { msg: 'Registro Removido com Sucesso!' };

async function record(work: Work, productId: number, what: string): Promise<void> {
  const description = `${await productName(work.tx, productId)}: ${what}`;
  await audit(work, { action: 'alterar', entity: 'produtos', record: productId, description });
}

async function substanceName({ tx }: Work, id: number): Promise<string> {
  const row = await tx
    .selectFrom('substancias')
    .select('substancia')
    .where('substancia_id', '=', id)
    .executeTakeFirstOrThrow(() => notFound());
  return row.substancia;
}

export async function linkSubstances(tx: Database, links: readonly Stored<'produto_substancias'>[]): Promise<void> {
  await insertRows(tx, 'produto_substancias', links)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Each pair is stored both ways, the lower id first, so that two people relating it at once cannot deadlock. */
export async function relateProducts(tx: Database, pairs: readonly (readonly [number, number])[]): Promise<void> {
  const rows = pairs.flatMap((pair) => [
    { produto_id: Math.min(...pair), produto_id_relacionado: Math.max(...pair) },
    { produto_id: Math.max(...pair), produto_id_relacionado: Math.min(...pair) },
  ]);
  await insertRows(tx, 'produtos_relacionados', rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const substances = [
  handle(productSubstancesContract.list, async ({ id }, { tx }) => ({
    lista: await tx
      .selectFrom('produto_substancias as l')
      .innerJoin('substancias as s', 's.substancia_id', 'l.substancia_id')
      .selectAll('s')
      .where('produto_id', '=', id)
      .orderBy(alphabetical('substancia'))
      .execute(),
  })),
  handle(productSubstancesContract.add, async (link, work) => {
    await linkSubstances(work.tx, [link]);
    await record(work, link.produto_id, `substância ${await substanceName(work, link.substancia_id)} incluída`);
    return ADDED;
  }),
  handle(productSubstancesContract.remove, async ({ produto_id, substancia_id }, work) => {
    await work.tx
      .deleteFrom('produto_substancias')
      .where('produto_id', '=', produto_id)
      .where('substancia_id', '=', substancia_id)
      .execute();
    await record(work, produto_id, `substância ${await substanceName(work, substancia_id)} removida`);
    return REMOVED;
  }),
];

const related = [
  handle(relatedContract.list, async ({ id }, { tx, callbacks }) => ({
    lista: await tx
      .selectFrom('produtos_relacionados as r')
      .innerJoin('produtos as p', 'p.produto_id', 'r.produto_id_relacionado')
      .select(['produto_id_relacionado', 'produto', 'apresentacao', 'cod_barras'])
      .select(
        sql<string>`
          (select coalesce(sum(saldo), 0) from ${callbacks.stockLevels} s where s.produto_id = p.produto_id)`.as(
          'prod_saldo',
        ),
      )
      .where('r.produto_id', '=', id)
      .orderBy(alphabetical('produto'))
      .execute(),
  })),
  handle(relatedContract.add, async ({ produto_id, produto_relacionado: other }, work) => {
    if (produto_id === other) throw refusal('same-product', 'Um produto não pode ser relacionado a ele mesmo.');
    await relateProducts(work.tx, [[produto_id, other]]);
    await record(work, produto_id, `relacionado a ${await productName(work.tx, other)}`);
    return ADDED;
  }),
  handle(relatedContract.remove, async ({ produto_id, produto_id_relacionado: other }, work) => {
    const pair = [produto_id, other];
    await work.tx
      .deleteFrom('produtos_relacionados')
      .where('produto_id', 'in', pair)
      .where('produto_id_relacionado', 'in', pair)
      .execute();
    await record(work, produto_id, `deixou de ser relacionado a ${await productName(work.tx, other)}`);
    return REMOVED;
  }),
];

export const productLinkRoutes = [...substances, ...related];
