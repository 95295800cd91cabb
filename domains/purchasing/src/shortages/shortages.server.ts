import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { notFound, pluralise, refusal } from '@webgestor/contract';
import { among, countOf, paged } from '@webgestor/database';
import { noteShortages } from '@webgestor/sales/server';
import { type Area, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { findLastSuppliers } from '../analysis/last-suppliers.server.ts';
import { type DraftKey, MAX_QUANTITY } from '../assistant/assistant.contract.ts';
import { lockSession, storesIn } from '../assistant/drafts.server.ts';
import { type ListedShortage, shortagesContract, shortagesScreen } from './shortages.contract.ts';

const IS_PENDING = sql<boolean>`not exists (select from faltas_atendidas a where a.falta_id = s.falta_id)`;

const list = handle(shortagesContract.list, async ({ filial_id = 0, todas, ...page }, work) => {
  const matching = work.tx
    .selectFrom('faltas as s')
    .where(among('s.filial_id', storesIn(work, filial_id)))
    .where(todas ? sql<boolean>`true` : IS_PENDING);
  const lista = await paged(matching, page)
    .innerJoin('filiais as f', 'f.filial_id', 's.filial_id')
    .leftJoin('produtos as p', 'p.produto_id', 's.produto_id')
    .leftJoin('vendedores as v', 'v.vendedor_id', 's.vendedor_id')
    .leftJoin('faltas_atendidas as done', 'done.falta_id', 's.falta_id')
    .select(['s.falta_id', 'fantasia', 'fuso', 'anotada_em', 's.produto_id', 'quantidade', 'vendedor'])
    .select([
      sql<string>`coalesce(nullif(${PRODUCT_NAME}, ''), descricao)`.as('descricao'),
      sql<
        ListedShortage['situacao']
      >`case descartada when true then 'Descartada' when false then 'No pedido' else 'Pendente' end`.as('situacao'),
    ])
    .orderBy('anotada_em', 'desc')
    .orderBy('s.falta_id', 'desc')
    .execute();
  return { lista, total: await countOf(matching) };
});

const note = handle(shortagesContract.note, async ({ filial_id, produto_id, descricao, quantidade }, work) => {
  if (!produto_id && !descricao)
    throw refusal('no-product', 'Escolha o produto ou descreva o que faltou.', { field: 'produto_id' });
  await noteShortages(work, filial_id, [
    { produto_id: produto_id ?? null, descricao: descricao || null, quantidade, anotada_em: work.now },
  ]);
  return { msg: 'Falta anotada com sucesso!' };
});

const discard = handle(shortagesContract.discard, async ({ falta_id }, { tx, actor }) => {
  await tx
    .selectFrom('faltas')
    .select('falta_id')
    .where('falta_id', '=', falta_id)
    .where(among('filial_id', actor.storeIds))
    .executeTakeFirstOrThrow(() => notFound());
  await tx
    .insertInto('faltas_atendidas')
    .values({ falta_id, descartada: true })
    .onConflict((conflict) => conflict.doNothing())
    .returning('falta_id')
    .executeTakeFirstOrThrow(() => refusal('not-pending', 'Esta falta não está mais pendente.', { status: 409 }));
  return { msg: 'Falta descartada.' };
});

/** A product is ordered in the quantity that customers asked for, unless its draft already asks for more. */
async function importShortages(work: Work, { filial_id, sessao_id }: DraftKey): Promise<{ msg: string }> {
  const { tx } = work;
  const pending = sql`faltas s where ${among('s.filial_id', storesIn(work, filial_id))} and ${IS_PENDING}`;
  await lockSession(tx, sessao_id);
  await sql`
    insert into pedidos (sessao_id, filial_id) select distinct ${sessao_id}::integer, filial_id
    from ${pending} and produto_id is not null
    on conflict do nothing`.execute(tx);
  const { rows } = await sql<{ products: number; unregistered: number }>`
    with taken as (
      insert into faltas_atendidas (falta_id, pedido_id)
      select falta_id, pedido_id
      from (select * from ${pending} and produto_id is not null) s
      join pedidos using (filial_id)
      where sessao_id = ${sessao_id} on conflict do nothing returning falta_id, pedido_id),
    ordered as (
      insert into itens_pedido as i (pedido_id, produto_id, pedido_qtpedido, digitado, tipo_inclusao)
      select pedido_id, produto_id, least(ceil(sum(quantidade)), ${MAX_QUANTITY}), true, 'C'
      from taken
      join faltas using (falta_id)
      group by 1, 2
      on conflict (pedido_id, produto_id) do update
      set pedido_qtpedido = greatest(i.pedido_qtpedido, excluded.pedido_qtpedido), digitado = true, tipo_inclusao = 'C'
      returning produto_id)
    select count(distinct produto_id) as products,
      (select count(*) from ${pending} and produto_id is null) as unregistered
    from ordered`.execute(tx);
  await findLastSuppliers(work, sessao_id);
  const { products, unregistered } = rows[0]!;
  const taken =
    products > 0
      ? `${pluralise(products, 'produto veio', 'produtos vieram')} do Caderno de Faltas.`
      : 'Não há produtos pendentes no Caderno de Faltas.';
  const left =
    unregistered > 0
      ? ` ${pluralise(unregistered, 'anotação sem produto cadastrado continua', 'anotações sem produto cadastrado continuam')} lá.`
      : '';
  return { msg: taken + left };
}

export const shortagesArea: Area = {
  screens: [shortagesScreen],
  routes: [list, note, discard, handle(shortagesContract.import, (input, work) => importShortages(work, input))],
};
