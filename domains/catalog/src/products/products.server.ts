import { type OutputOf, permissionFor, type Schema } from '@webgestor/contract';
import { alphabetical, countOf, type Database, hasPlainWords, paged } from '@webgestor/database';
import { can, handle, type SearchSource, type Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { referenceCost } from '../prices/reference-cost.server.ts';
import { runningPromotionPrice } from '../prices/shelf-prices.server.ts';
import { barcodeKey } from './barcode-key.ts';
import { BARCODE_FACTOR } from './product-codes.server.ts';
import { type ProductFilter, productsContract, productsScreen } from './products.contract.ts';

const MIN_SEARCH_LENGTH = 3;

/** A product `p` whose code or barcode is exactly what was typed. */
function hasCode(typed: string): RawBuilder<boolean> {
  const id = /^\d{1,9}$/.test(typed) ? Number(typed) : 0;
  return sql`
    p.produto_id = any(array[${id}::integer,
      coalesce((select produto_id from codigos_barras where gtin = ${barcodeKey(typed)}), 0)])`;
}

/** Whether the product `p` is found by some words of its name, its code or a barcode. */
export function isFoundBy(typed: string): RawBuilder<boolean> {
  return sql`(${hasCode(typed)} or ${hasPlainWords(sql`p.texto_busca`, typed)})`;
}

const typedIn = ({ todos, produto = '' }: ProductFilter): string => (todos ? '' : produto);

export function matchingProducts(
  { tx, callbacks }: Work,
  filter: ProductFilter,
): SelectQueryBuilder<Schema & { p: Schema['produtos'] }, 'p', object> {
  const storeId = filter.filial_id ?? sql`(select filial_id from filiais where is_central)`;
  const typed = typedIn(filter);
  const inStock = sql<boolean>`exists (
    select from ${callbacks.stockLevels} s join filiais f using (filial_id) join centrais c using (central_id)
    where s.produto_id = p.produto_id and s.saldo > 0 and ${storeId} in (f.filial_id, c.filial_id))`;

  let matching = tx.selectFrom('produtos as p');
  if (typed) matching = matching.where(isFoundBy(typed));
  if (filter.produto_id) matching = matching.where('p.produto_id', '=', filter.produto_id);
  if (filter.fornecedor_id) matching = matching.where('p.fornecedor_id', '=', filter.fornecedor_id);
  if (filter.categoria_id) matching = matching.where('p.categoria_id', '=', filter.categoria_id);
  if (filter.prod_ativo) matching = matching.where('p.prod_ativo', '=', true);
  if (filter.produto_saldo) matching = matching.where(inStock);
  if (filter.revisar) matching = matching.where('p.revisar', '=', true);
  return matching;
}

const list = handle(productsContract.list, async (filter, work) => {
  const { tx, actor } = work;
  const storeId = filter.filial_id ?? (await headOffice(tx)).filial_id;
  const matching = matchingProducts(work, filter);
  const typed = typedIn(filter);
  const exactFirst = sql`not ${hasCode(typed)}`;
  const page = (/^\d+$/.test(typed) ? matching.orderBy(exactFirst) : matching)
    .select('p.produto_id')
    .orderBy(alphabetical('p.produto'))
    .orderBy(alphabetical('p.apresentacao'))
    .orderBy('p.produto_id');

  const produtos = await tx
    .selectFrom(paged(page, filter.paginacao ?? {}).as('page'))
    .innerJoin('produtos as p', 'p.produto_id', 'page.produto_id')
    .leftJoin('categorias as c', 'c.categoria_id', 'p.categoria_id')
    // The limit keeps the planner from working out every product's prices to show ten.
    .crossJoinLateral((query) =>
      query
        .selectFrom('precos_vigentes as prices')
        .selectAll()
        .whereRef('prices.produto_id', '=', 'p.produto_id')
        .where('filial_id', '=', storeId)
        .limit(1)
        .as('v'),
    )
    .leftJoin('fornecedores as f', 'f.fornecedor_id', 'p.fornecedor_id')
    .select([
      'p.produto_id',
      'p.produto',
      'p.apresentacao',
      'p.cod_barras',
      'p.prod_ativo',
      'p.revisar',
      'f.fornecedor',
    ])
    .select([
      'v.prod_prvenda',
      runningPromotionPrice(work).as('prod_prpromocao'),
      'v.pmc',
      'c.categoria',
      referenceCost(work, storeId).as('prod_prcompra'),
    ])
    .orderBy(exactFirst)
    .orderBy(alphabetical('p.produto'))
    .orderBy(alphabetical('p.apresentacao'))
    .orderBy('p.produto_id')
    .execute();
  return {
    produtos,
    total: await countOf(matching),
    disabledUltCompra: !can(actor, permissionFor(productsScreen, 'compras')),
  };
});

const stock = handle(productsContract.stock, async ({ produto_id }, work) => ({
  retorno: await work.tx
    .selectFrom('filiais as f')
    .leftJoin(work.callbacks.stockLevels.as('s'), (join) =>
      join.onRef('s.filial_id', '=', 'f.filial_id').on('s.produto_id', '=', produto_id),
    )
    .select([
      'f.filial_id',
      'f.fantasia',
      's.custo_medio as prod_cmv',
      sql<string>`coalesce(s.saldo, 0.0000)`.as('prod_saldo'),
    ])
    .orderBy('f.is_central', 'desc')
    .orderBy(alphabetical('f.fantasia'))
    .execute(),
}));

function findProducts(
  tx: Database,
  typed: string,
  limit: number,
): Promise<OutputOf<typeof productsContract.search>['lista']> {
  return tx
    .selectFrom('produtos as p')
    .select(['produto_id', 'produto', 'apresentacao', 'cod_barras'])
    .select(
      sql<string>`coalesce((
        select trim_scale(${BARCODE_FACTOR}) from codigos_barras b
        where b.gtin = ${barcodeKey(typed)} and b.produto_id = p.produto_id), 1)`.as('fator'),
    )
    .where(typed.length < MIN_SEARCH_LENGTH ? hasCode(typed) : isFoundBy(typed))
    .orderBy(hasCode(typed), 'desc')
    .orderBy(alphabetical('produto'))
    .limit(limit)
    .execute();
}

const search = handle(productsContract.search, async ({ filtro }, { tx }) => ({
  lista: await findProducts(tx, filtro, 20),
}));

export const productSearch: SearchSource = {
  screen: productsScreen,

  find: async ({ tx }, typed, limit) =>
    (await findProducts(tx, typed, limit)).map(({ produto_id, produto, apresentacao }) => ({
      id: produto_id,
      titulo: produto,
      detalhe: apresentacao,
    })),
};

export const productRoutes = [list, stock, search];
