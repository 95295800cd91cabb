import { isAboveZero, someOf } from '@webgestor/catalog/contract';
import { announceOfferTurns, isFoundBy } from '@webgestor/catalog/server';
import {
  groupBy,
  type InputOf,
  notFound,
  pluck,
  pluralise,
  refusal,
  requireAccepted,
  SAVED,
} from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { alphabetical, among, type Database, insertRows, rowsOf } from '@webgestor/database';
import { announceChanges, audit, handle, joinAreas, serveFeed, serveRegister, type Work } from '@webgestor/server';
import { storesAbove } from '@webgestor/stores/server';
import { sql } from 'kysely';
import {
  type CategoryAddition,
  ecommerceContract,
  ecommerceFeed,
  ecommerceScreen,
  type OnlineProduct,
  priceTypes,
} from './ecommerce.contract.ts';
import { addsNothing, isGivenAway, onlinePricesOf, withAddition } from './online-prices.ts';
import { type ChannelProduct, onlineProducts } from './online-products.server.ts';

type Chosen = InputOf<typeof ecommerceContract.clearProducts>;

async function channelOf(tx: Database, id: number | null | undefined): Promise<number> {
  const types = tx.selectFrom('tipos_preco').select('tipo_preco_id').orderBy('tipo_preco_id');
  const found = await (id ? types.where('tipo_preco_id', '=', id) : types).executeTakeFirstOrThrow(() =>
    notFound('Tipo de preço não encontrado.'),
  );
  return found.tipo_preco_id;
}

async function categoryChanged(
  work: Work,
  { filial_id, categoria_id }: Pick<CategoryAddition, 'filial_id' | 'categoria_id'>,
  after?: object,
): Promise<void> {
  await announceChanges(
    work.tx,
    ecommerceFeed.name,
    sql`select produto_id from produtos where categoria_id = ${categoria_id}`,
    filial_id,
  );
  const description = `Adicional de e-commerce ${after ? 'gravado' : 'removido'}`;
  await audit(work, {
    action: 'alterar',
    entity: 'categorias',
    record: categoria_id,
    storeId: filial_id,
    description,
    after,
  });
}

/** Refuses an addition that gives a product away, and warns of one that passes a ceiling. */
function checkOnlinePrices(products: readonly OnlineProduct[], accepted: readonly string[] | undefined): void {
  const named = (isAtFault: (product: OnlineProduct) => boolean): string[] => [
    ...new Set(pluck(products.filter(isAtFault), 'produto')),
  ];
  const zeroed = named(isGivenAway);
  if (zeroed.length > 0) throw refusal('zero-price', `Este adicional zera o preço de ${someOf(zeroed)}.`);
  const over = named((product) => onlinePricesOf(product).acima_pmc);
  const message = `O preço no e-commerce fica acima do PMC em ${someOf(over)}.`;
  requireAccepted(over.length > 0 ? [{ code: 'above-pmc', message }] : [], accepted);
}

export async function saveCategoryAddition(work: Work, addition: CategoryAddition): Promise<void> {
  const {
    tipo_preco,
    filial_id,
    categoria_id,
    desc_porc = '0',
    valor = '0',
    integra_promocao = false,
    regra_pmc = false,
  } = addition;
  if (decimal(desc_porc).lte(-100) && decimal(valor).lte(0))
    throw refusal('zero-price', 'Este adicional zera os preços da categoria no e-commerce.', { field: 'desc_porc' });
  const terms = { desc_porc, valor, integra_promocao, regra_pmc };
  await work.tx
    .insertInto('adicionais_categoria')
    .values({ tipo_preco_id: tipo_preco, filial_id, categoria_id, ...terms })
    .onConflict((conflict) => conflict.columns(['tipo_preco_id', 'filial_id', 'categoria_id']).doUpdateSet(terms))
    .execute();
  const products = await onlineProducts(
    work,
    [filial_id],
    [sql`k.tipo_preco_id = ${tipo_preco}`, sql`p.categoria_id = ${categoria_id}`],
  );
  // A price with an addition of its own is none of the category's doing.
  checkOnlinePrices(
    products.map((product) => ({
      ...product,
      ...(product.da_venda && { prod_prvenda: '0' }),
      ...(product.da_promocao && { prod_prpromocao: '0' }),
    })),
    addition.avisos_aceitos,
  );
  await categoryChanged(work, addition, terms);
}

async function chosenProducts(work: Work, { tipo_preco, filial_id, produtos }: Chosen): Promise<ChannelProduct[]> {
  const keys = produtos.map((each) => (typeof each === 'number' ? { produto_id: each } : each));
  const wanted = new Set(keys.map((key) => `${key.produto_id}/${('filial_id' in key && key.filial_id) || ''}`));
  const rows = await onlineProducts(work, filial_id, [
    sql`k.tipo_preco_id = ${await channelOf(work.tx, tipo_preco)}`,
    among('p.produto_id', pluck(keys, 'produto_id')),
  ]);
  const chosen = rows.filter(
    (row) => wanted.has(`${row.produto_id}/`) || wanted.has(`${row.produto_id}/${row.filial_id}`),
  );
  if (chosen.length === 0) throw notFound('Nenhum produto encontrado');
  return chosen;
}

const keyOf = ({ produto_id, filial_id, tipo_preco_id }: ChannelProduct) => ({ produto_id, filial_id, tipo_preco_id });

const saveProducts = handle(ecommerceContract.saveProducts, async (input, work) => {
  const { novo_porc = '0', novo_valor = '0', regra_pmc = false, integra_promocao = false } = input;
  if (addsNothing(input))
    throw refusal('no-addition', 'Por favor informe o valor ou porcentagem a ser adicionado ao produto!');
  const products = await chosenProducts(work, input);
  checkOnlinePrices(
    products.map((product) => withAddition(product, input)),
    input.avisos_aceitos,
  );

  const terms = { desc_porc: novo_porc, valor: novo_valor, regra_pmc };
  await insertRows(
    work.tx,
    'adicionais_produto',
    products.map((product) => ({ ...keyOf(product), integra_promocao, ...terms })),
  )
    .onConflict((conflict) =>
      conflict.columns(['produto_id', 'tipo_preco_id', 'filial_id', 'integra_promocao']).doUpdateSet(terms),
    )
    .execute();
  await audit(work, {
    action: 'alterar',
    entity: 'adicionais_produto',
    description: `Adicional de e-commerce em ${pluralise(products.length, 'preço')}`,
    after: { ...terms, integra_promocao },
  });
  return { msg: SAVED };
});

const routes = [
  handle(ecommerceContract.categories, async ({ filial_id }, { tx }) => ({
    lista: await tx
      .selectFrom('adicionais_categoria as a')
      .innerJoin('tipos_preco as k', 'k.tipo_preco_id', 'a.tipo_preco_id')
      .innerJoin('categorias as c', 'c.categoria_id', 'a.categoria_id')
      .selectAll('a')
      .select(['k.tipo_preco_id as tipo_preco', 'descricao', 'categoria'])
      .where('filial_id', '=', filial_id)
      .orderBy(alphabetical('descricao'))
      .orderBy(alphabetical('categoria'))
      .execute(),
  })),

  handle(ecommerceContract.saveCategory, async (addition, work) => {
    await saveCategoryAddition(work, addition);
    return { msg: 'Registro Gravado com Sucesso!' };
  }),

  handle(ecommerceContract.removeCategory, async ({ tipo_preco, ...key }, work) => {
    await work.tx
      .deleteFrom('adicionais_categoria')
      .where((row) => row.and({ ...key, tipo_preco_id: tipo_preco }))
      .execute();
    await categoryChanged(work, key);
    return { msg: 'Registro excluído com sucesso!' };
  }),

  handle(
    ecommerceContract.products,
    async ({ filial_id, tipo_preco, categoria_id, produto, prod_saldo, pmc, promocional }, work) => {
      const { tx, callbacks } = work;
      const rows = await onlineProducts(work, filial_id, [
        sql`k.tipo_preco_id = ${await channelOf(tx, tipo_preco)}`,
        !!categoria_id && sql`p.categoria_id = ${categoria_id}`,
        !!produto && isFoundBy(produto),
        prod_saldo &&
          sql`
            exists (select from ${callbacks.stockLevels} s
              where (s.produto_id, s.filial_id) = (p.produto_id, v.filial_id) and saldo > 0)`,
        pmc && sql`v.pmc is null`,
      ]);
      const shown = promocional ? rows.filter((row) => isAboveZero(row.prod_prpromocao)) : rows;
      return { lista: shown.map((row) => ({ ...row, ...onlinePricesOf(row) })) };
    },
  ),

  saveProducts,

  handle(ecommerceContract.clearProducts, async (input, work) => {
    const products = await chosenProducts(work, input);
    checkOnlinePrices(
      products.map((product) => ({ ...product, da_venda: null, da_promocao: null })),
      input.avisos_aceitos,
    );
    await sql`
      delete from adicionais_produto a using ${rowsOf('adicionais_produto', products.map(keyOf))} given
      where (a.produto_id, a.tipo_preco_id, a.filial_id)
        = (given.produto_id, given.tipo_preco_id, given.filial_id)`.execute(work.tx);
    await audit(work, {
      action: 'excluir',
      entity: 'adicionais_produto',
      description: `Adicional de e-commerce removido de ${pluralise(products.length, 'preço')}`,
    });
    return { msg: SAVED };
  }),

  serveFeed(ecommerceFeed, {
    inheritsFrom: storesAbove,
    announceDue: announceOfferTurns,
    async read(work, storeId, ids) {
      // A channel where the product has no price is left out, lest the shop give it away.
      const rows = (await onlineProducts(work, [storeId], [among('p.produto_id', ids)]))
        .map((row) => ({ ...row, ...onlinePricesOf(row) }))
        .filter((row) => isAboveZero(row.venda_ecommerce));
      return [...groupBy(rows, ({ produto_id }) => produto_id).values()].map((channels) => ({
        ...channels[0]!,
        ...(!channels.some((row) => isAboveZero(row.promocao_ecommerce)) && {
          inicio_promocao: null,
          termino_promocao: null,
        }),
        precos: channels,
      }));
    },
  }),
];

/** Puts every product in the feed again, of one store or of all. */
export function resendOnlinePrices({ tx }: Work, storeId?: number): Promise<void> {
  return announceChanges(tx, ecommerceFeed.name, sql`select produto_id from produtos`, storeId);
}

/** Every product has a price in every channel. */
const channelsChanged = (work: Work): Promise<void> => resendOnlinePrices(work);

export const ecommerceArea = joinAreas(
  {
    screens: [ecommerceScreen],
    routes,
    seeds: [
      async ({ tx }) => void (await tx.insertInto('tipos_preco').values({ descricao: 'Loja virtual' }).execute()),
    ],
  },
  serveRegister(priceTypes, { afterSave: channelsChanged, beforeRemove: channelsChanged }),
);
