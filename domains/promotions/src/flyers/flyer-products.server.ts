import { isAboveZero } from '@webgestor/catalog/contract';
import { findByBarcodes, guardPrices, productName, referenceCost } from '@webgestor/catalog/server';
import {
  asRefusal,
  indexBy,
  type InputOf,
  notFound,
  pluck,
  refusal,
  requireAccepted,
  type RowResult,
  SAVED,
  type Schema,
} from '@webgestor/contract';
import { formatMoney, priceFaults } from '@webgestor/core';
import { among, excluded, insertRows } from '@webgestor/database';
import { importSheet, serveSheet, type SheetImporter } from '@webgestor/files';
import { audit, handle, handleInSteps, joinAreas, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { cheaperStores, noOffer, offerLimits } from '../offers/check-offers.server.ts';
import { noteOffer, type OfferPart } from '../offers/offers.server.ts';
import { searchRouteOf } from '../store-lists/store-lists.server.ts';
import { lockFlyer, productsOf } from './flyer-rows.server.ts';
import { flyersContract, flyerSheet, NO_BARCODE, NO_PRICE } from './flyers.contract.ts';

type Pricing = InputOf<typeof flyersContract.addProduct>;

/** Checks a price in each of the flyer's stores, and records the change that is about to be made. */
async function admitPrice(
  work: Work,
  { tabloid_id, produto_id, preco_tabloid, avisos_aceitos }: Pricing,
): Promise<void> {
  const { storeIds, tabloid } = await lockFlyer(work, tabloid_id);
  const limits = (await offerLimits(work.tx, storeIds, [produto_id])).get(produto_id);
  if (!limits) throw notFound();
  const tooHigh = noOffer(limits, preco_tabloid);
  if (tooHigh) throw refusal('no-offer', tooHigh, { field: 'preco_tabloid' });
  await guardPrices(
    work,
    storeIds.map((filial_id) => ({ produto_id, filial_id, price: preco_tabloid })),
    { avisos_aceitos },
  );
  requireAccepted(cheaperStores(limits, preco_tabloid), avisos_aceitos);
  await audit(work, {
    action: 'alterar',
    entity: 'tabloides',
    record: tabloid_id,
    description: `${tabloid}: ${limits.produto} por ${formatMoney(preco_tabloid)}`,
  });
}

async function costsOf(work: Work, storeId: number, productIds: number[]): Promise<Map<number, string | null>> {
  const { rows } = await sql<{ produto_id: number; cost: string | null }>`
    select produto_id, round(${referenceCost(work, storeId)}, 2) as cost
    from produtos p
    where ${among('produto_id', productIds)}`.execute(work.tx);
  return new Map(rows.map(({ produto_id, cost }) => [produto_id, cost]));
}

const partOf = (id: number, ...productIds: number[]): OfferPart => ({ rule: 'flyer', id, productIds });

const SOME_REFUSED = 'Nem Todos os Produtos Foram Inseridos, Verifique!';

function refuseSheet(error: unknown): never {
  const cause = asRefusal(error);
  if (cause?.status !== 400) throw error;
  throw refusal(cause.code, `Erro processando arquivo XLS. ${cause.message}`, cause);
}

const importer: SheetImporter<typeof flyerSheet> = {
  kind: flyerSheet,
  entity: 'tabloides',
  async plan(work, rows, { tabloid_id }) {
    const { tx } = work;
    const { storeIds, tabloid } = await lockFlyer(work, tabloid_id);
    const productOf = await findByBarcodes(
      tx,
      rows.map(({ values }) => values.cod_barras),
    );
    const productIds = rows.flatMap(({ values }) => productOf(values.cod_barras) ?? []);
    const products = await offerLimits(tx, storeIds, productIds);
    const costs = await costsOf(work, storeIds[0] ?? 0, productIds);
    const stored = indexBy(await productsOf(tx, tabloid_id), ({ produto_id }) => produto_id);
    const accepted = new Map<number, Schema['tabloide_produtos'] & { line: number }>();

    const results = rows.map(({ line, values: { cod_barras, produto, preco_tabloid } }): RowResult => {
      const produto_id = productOf(cod_barras) ?? 0;
      const [product, earlier, before] = [products.get(produto_id), accepted.get(produto_id), stored.get(produto_id)];
      const about = { linha: line, registro: product?.produto ?? [cod_barras, produto].filter(Boolean).join(' · ') };
      const refuse = (msg: string): RowResult => ({ ...about, situacao: 'recusado', msg });
      if (!product) return refuse('Nenhum produto tem este código de barras.');
      if (!isAboveZero(preco_tabloid)) return refuse(NO_PRICE);
      const { aboveCeiling, belowCost } = priceFaults(preco_tabloid, {
        ceiling: product.pmc,
        cost: costs.get(produto_id)!,
      });
      if (aboveCeiling)
        return refuse(`${formatMoney(preco_tabloid)} passa do PMC, que é ${formatMoney(product.pmc!)}.`);
      const tooHigh = noOffer(product, preco_tabloid);
      if (tooHigh) return refuse(tooHigh);
      if (earlier)
        return earlier.preco_tabloid === preco_tabloid
          ? { ...about, situacao: 'igual' }
          : refuse(`É o mesmo produto da linha ${earlier.line}, com outro preço.`);

      accepted.set(produto_id, { tabloid_id, produto_id, preco_tabloid, line });
      if (before?.preco_tabloid === preco_tabloid) return { ...about, situacao: 'igual' };
      const change = `${before ? `${formatMoney(before.preco_tabloid)} → ` : ''}${formatMoney(preco_tabloid)}`;
      const cautions = [
        ...(belowCost ? ['preço abaixo do custo'] : []),
        ...pluck(cheaperStores(product, preco_tabloid), 'message'),
      ];
      const msg = [change, ...cautions].join('. Atenção: ');
      return { ...about, situacao: before ? 'alterado' : 'criado', msg };
    });

    const prices = [...accepted.values()].map(({ produto_id, preco_tabloid }) => ({
      tabloid_id,
      produto_id,
      preco_tabloid,
    }));
    const write = insertRows(tx, 'tabloide_produtos', prices).onConflict((conflict) =>
      conflict.columns(['tabloid_id', 'produto_id']).doUpdateSet(excluded('preco_tabloid')),
    );
    const listed = (rows: readonly { produto_id: number; preco_tabloid: string }[]): { precos: string[] } => ({
      precos: rows.map((row) => `${products.get(row.produto_id)!.produto} por ${formatMoney(row.preco_tabloid)}`),
    });
    const before = listed(prices.flatMap(({ produto_id }) => stored.get(produto_id) ?? []));
    return {
      results,
      async apply() {
        await write.execute();
        const changed = prices.filter((row) => stored.get(row.produto_id)?.preco_tabloid !== row.preco_tabloid);
        await noteOffer(work, { ...partOf(tabloid_id), productIds: pluck(changed, 'produto_id') });
        return [{ entity: 'tabloides', record: tabloid_id, description: tabloid, before, after: listed(prices) }];
      },
    };
  },
};

const routes = [
  handle(flyersContract.products, async ({ tabloid_id }, { tx }) => ({ lista: await productsOf(tx, tabloid_id) })),
  searchRouteOf(flyersContract.search),

  handle(flyersContract.addProduct, async (input, work) => {
    const { tabloid_id, produto_id, preco_tabloid } = input;
    await admitPrice(work, input);
    const { cod_barras } = await work.tx
      .selectFrom('produtos')
      .select('cod_barras')
      .where('produto_id', '=', produto_id)
      .executeTakeFirstOrThrow(() => notFound());
    if (!cod_barras) throw refusal('no-barcode', NO_BARCODE);
    await work.tx
      .insertInto('tabloide_produtos')
      .values({ tabloid_id, produto_id, preco_tabloid })
      .onConflict((conflict) => conflict.doNothing())
      .returning('produto_id')
      .executeTakeFirstOrThrow(() => refusal('duplicate', 'Produto já cadastrado!', { status: 409 }));
    await noteOffer(work, partOf(tabloid_id, produto_id));
    return { msg: SAVED };
  }),

  handle(flyersContract.changePrice, async (input, work) => {
    const { tabloid_id, produto_id, preco_tabloid } = input;
    await admitPrice(work, input);
    await work.tx
      .updateTable('tabloide_produtos')
      .set({ preco_tabloid })
      .where((row) => row.and({ tabloid_id, produto_id }))
      .returning('produto_id')
      .executeTakeFirstOrThrow(() => notFound());
    await noteOffer(work, partOf(tabloid_id, produto_id));
    return { msg: 'Preço do produto alterado.' };
  }),

  handle(flyersContract.removeProduct, async (key, work) => {
    const { tabloid } = await lockFlyer(work, key.tabloid_id);
    await noteOffer(work, partOf(key.tabloid_id, key.produto_id));
    await work.tx
      .deleteFrom('tabloide_produtos')
      .where((row) => row.and(key))
      .execute();
    await audit(work, {
      action: 'alterar',
      entity: 'tabloides',
      record: key.tabloid_id,
      description: `${tabloid}: ${await productName(work.tx, key.produto_id)} removido`,
    });
    return { msg: 'Registro Removido com Sucesso!' };
  }),

  handleInSteps(flyersContract.upload, async ({ tabloid_id, fileUpload }, { runtime, actor }) => {
    const { linhas } = await importSheet(runtime, actor, importer, { tabloid_id, arquivo: fileUpload }).catch(
      refuseSheet,
    );
    const recusados = linhas.filter(({ situacao }) => situacao === 'recusado');
    return {
      todos_produtos: recusados.length === 0,
      recusados,
      msg: recusados.length === 0 ? SAVED : SOME_REFUSED,
    };
  }),
];

export const flyerProductsArea = joinAreas({ routes }, serveSheet(importer));
