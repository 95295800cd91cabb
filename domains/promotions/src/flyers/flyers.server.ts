import { ALREADY_WARNED, guardPrices } from '@webgestor/catalog/server';
import { type InputOf, notFound, pluralise, refusal, refuseErrors, SAVED, type Schema } from '@webgestor/contract';
import { toLocalTime } from '@webgestor/core';
import { among, countOf, type Database, hasWords, insertRows, paged } from '@webgestor/database';
import { handleFile } from '@webgestor/files';
import {
  assertCurrent,
  audit,
  handle,
  joinAreas,
  requireStore,
  type SearchSource,
  serveFeed,
  type Work,
} from '@webgestor/server';
import { allStores, headOffice } from '@webgestor/stores/server';
import { type SelectQueryBuilder, sql } from 'kysely';
import { noteOffer } from '../offers/offers.server.ts';
import { flyerPdf } from './flyer-pdf.server.ts';
import { flyerProductsArea } from './flyer-products.server.ts';
import { lockFlyer, productsOf, storesOf } from './flyer-rows.server.ts';
import { type FlyerProduct, flyersContract, flyersFeed, flyersScreen, periodErrors } from './flyers.contract.ts';

type Save = InputOf<typeof flyersContract.update>;

function flyersMatching(
  tx: Database,
  { tabloide_id, tabloide }: InputOf<typeof flyersContract.list>,
): SelectQueryBuilder<Schema, 'tabloides', object> {
  const named = tabloide && sql<boolean>`(tabloid_id::text = ${tabloide} or ${hasWords(sql`tabloid`, tabloide)})`;
  const matching = named ? tx.selectFrom('tabloides').where(named) : tx.selectFrom('tabloides');
  return tabloide_id ? matching.where('tabloid_id', '=', tabloide_id) : matching;
}

/** A store that joins may have lower ceilings. Selling under cost was accepted as each product went in. */
async function guardNewStores(work: Work, flyerId: number, storeIds: number[]): Promise<void> {
  const offers = await work.tx
    .selectFrom('tabloide_produtos')
    .select(['produto_id', 'preco_tabloid as price'])
    .where('tabloid_id', '=', flyerId)
    .execute();
  const prices = storeIds.flatMap((filial_id) => offers.map((offer) => ({ ...offer, filial_id })));
  await guardPrices(work, prices, ALREADY_WARNED);
}

function refuseMisprints(products: readonly FlyerProduct[]): void {
  const faults = products.flatMap(({ problema }) => problema ?? []);
  if (faults.length === 0) return;
  const shown = faults.slice(0, 5).join(' ');
  throw refusal('misprint', `Corrija ${pluralise(faults.length, 'preço')} do tabloide antes de imprimi-lo. ${shown}`);
}

async function save(
  { tabloide, lojas }: Save,
  work: Work,
  before?: Awaited<ReturnType<typeof lockFlyer>>,
): Promise<{ msg: string; tabloid_id: number }> {
  const { tx, actor, now } = work;
  const { tabloid, inicio_promocao, termino_promocao, estado, ativo = before?.ativo ?? true } = tabloide;
  refuseErrors(periodErrors(tabloide));
  const storeIds = [...new Set(lojas.filter(({ checked }) => checked !== false).map(({ filial_id }) => filial_id))];
  for (const storeId of storeIds) requireStore(actor, storeId);

  if (before) await noteOffer(work, { rule: 'flyer', id: before.tabloid_id });
  const fields = { tabloid, inicio_promocao, termino_promocao, estado, ativo };
  const written = before
    ? tx
        .updateTable('tabloides')
        .set({ ...fields, versao: before.versao + 1 })
        .where('tabloid_id', '=', before.tabloid_id)
        .returningAll()
    : tx
        .insertInto('tabloides')
        .values({ ...fields, data_cadastro: toLocalTime(now, (await headOffice(tx)).fuso).date })
        .returningAll();
  const after = await written.executeTakeFirstOrThrow();
  const { tabloid_id } = after;
  await tx.deleteFrom('tabloide_lojas').where('tabloid_id', '=', tabloid_id).execute();
  await insertRows(
    tx,
    'tabloide_lojas',
    storeIds.map((filial_id) => ({ tabloid_id, filial_id })),
  ).execute();
  await guardNewStores(
    work,
    tabloid_id,
    storeIds.filter((storeId) => !before?.storeIds.includes(storeId)),
  );
  await noteOffer(work, { rule: 'flyer', id: tabloid_id });
  await audit(work, {
    action: before ? 'alterar' : 'criar',
    entity: 'tabloides',
    record: tabloid_id,
    description: tabloid,
    before,
    after: { ...after, storeIds },
  });
  return { msg: SAVED, tabloid_id };
}

const routes = [
  handle(flyersContract.list, async (filter, { tx }) => ({
    retorno: await paged(
      flyersMatching(tx, filter).selectAll().orderBy('inicio_promocao', 'desc').orderBy('tabloid_id', 'desc'),
      filter,
    ).execute(),
    total: await countOf(flyersMatching(tx, filter)),
  })),

  handle(flyersContract.stores, async ({ tabloid_id }, { tx }) => ({
    retorno: { todas_lojas: await allStores(tx), lojas_participantes: await storesOf(tx, tabloid_id ?? 0) },
  })),

  handle(flyersContract.create, (input, work) => save(input, work)),

  handle(flyersContract.update, async (input, work) => {
    const before = await lockFlyer(work, input.tabloide.tabloid_id ?? 0);
    assertCurrent(before, input.tabloide);
    return save(input, work, before);
  }),

  handle(flyersContract.remove, async ({ tabloide_id }, work) => {
    const before = await lockFlyer(work, tabloide_id);
    await noteOffer(work, { rule: 'flyer', id: tabloide_id });
    await work.tx.deleteFrom('tabloides').where('tabloid_id', '=', tabloide_id).execute();
    await audit(work, {
      action: 'excluir',
      entity: 'tabloides',
      record: tabloide_id,
      description: before.tabloid,
      before,
    });
    return { msg: 'Tabloide excluído com sucesso!' };
  }),

  handleFile(flyersContract.pdf, async ({ tabloide_id }, { tx, now }) => {
    const flyer = await flyersMatching(tx, { tabloide_id })
      .selectAll()
      .executeTakeFirstOrThrow(() => notFound());
    const { rede } = await tx.selectFrom('rede').select('rede').executeTakeFirstOrThrow();
    const [stores, products] = [await storesOf(tx, tabloide_id), await productsOf(tx, tabloide_id)];
    if (flyer.termino_promocao >= toLocalTime(now, (await headOffice(tx)).fuso).date) refuseMisprints(products);
    return { name: flyer.tabloid, pdf: flyerPdf(rede, flyer, stores, products) };
  }),

  serveFeed(flyersFeed, {
    read: ({ tx }, storeId, ids) =>
      tx
        .selectFrom('tabloides as t')
        .innerJoin('tabloide_lojas as l', 'l.tabloid_id', 't.tabloid_id')
        .selectAll('t')
        .select(
          sql<{ produto_id: number; preco_tabloid: string }[]>`(
            select coalesce(json_agg(json_build_object('produto_id', produto_id, 'preco_tabloid', preco_tabloid::text)
              order by produto_id), '[]')
            from tabloide_produtos p where p.tabloid_id = t.tabloid_id)`.as('itens'),
        )
        .where(among('t.tabloid_id', ids))
        .where('l.filial_id', '=', storeId)
        .where('ativo', '=', true)
        .orderBy('t.tabloid_id')
        .execute(),
  }),
];

const search: SearchSource = {
  screen: flyersScreen,
  find: ({ tx }, tabloide, limit) =>
    flyersMatching(tx, { tabloide }).select(['tabloid_id as id', 'tabloid as titulo']).limit(limit).execute(),
};

export const flyersArea = joinAreas({ screens: [flyersScreen], routes, searches: [search] }, flyerProductsArea);
