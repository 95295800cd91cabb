import { PRICE_FIELDS, someOf } from '@webgestor/catalog/contract';
import {
  inheritsPrice,
  isPromotionRunning,
  joinStock,
  PRODUCT_NAME,
  referenceCost,
  shelfPrices,
} from '@webgestor/catalog/server';
import { formatPercent } from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import { FILTER_KINDS, type PricedProduct, type ProductSelection } from './repricing.contract.ts';

/** For each kind of filter by id: the product's column, and where the names are. */
const BY_ID = {
  produto: { column: 'produto_id', names: sql`select produto_id, produto from produtos` },
  categoria: { column: 'categoria_id', names: sql`select categoria_id, categoria from categorias` },
  subcategoria: { column: 'subcategoria_id', names: sql`select subcategoria_id, subcategoria from subcategorias` },
  grupo: { column: 'grupo_compra_id', names: sql`select grupo_id, grupo from grupos_compra` },
  fabricante: { column: 'fornecedor_id', names: sql`select fornecedor_id, fornecedor from fornecedores` },
};

const OPTION_NAMES = {
  prod_saldo: 'com saldo',
  preco_zero: 'com preço zero',
  preco_nao_zero: 'com preço',
  acima_pmc: 'acima do PMC',
  abaixo_custo: 'abaixo do custo',
  todos: 'todos os produtos',
};

function idsByKind({ filtros = [] }: Partial<ProductSelection>): [keyof typeof BY_ID, number[]][] {
  const kinds = Object.keys(BY_ID) as (keyof typeof BY_ID)[];
  return kinds.flatMap((kind) => {
    const ids = filtros.flatMap(({ tipo, id }) => (tipo === kind && id ? [id] : []));
    return ids.length > 0 ? [[kind, ids]] : [];
  });
}

/** The products `p` that a selection matches, with their prices `v` and their balance `s`. */
function matching(work: Work, selection: ProductSelection): RawBuilder<unknown> {
  const { filial_id, filtros, opcoes = {}, nota_especifica } = selection;
  const { markup, aboveCeiling, belowCost } = shelfPrices(work);
  const range = filtros.find(({ tipo }) => tipo === 'markup');
  const tests = [
    sql`v.filial_id = ${filial_id}`,
    sql`p.prod_ativo`,
    ...idsByKind(selection).map(([kind, ids]) => among(`p.${BY_ID[kind].column}`, ids)),
    range?.de && sql`${markup} >= ${range.de}`,
    range?.ate && sql`${markup} <= ${range.ate}`,
    nota_especifica &&
      sql`p.produto_id in (${work.callbacks.invoiceProducts(nota_especifica.cab_nota_id, work.actor.storeIds)})`,
    opcoes.prod_saldo && sql`s.saldo > 0`,
    // Both together leave nothing out.
    opcoes.preco_zero && !opcoes.preco_nao_zero && sql`v.prod_prvenda = 0`,
    opcoes.preco_nao_zero && !opcoes.preco_zero && sql`v.prod_prvenda > 0`,
    opcoes.acima_pmc && aboveCeiling,
    opcoes.abaixo_custo && belowCost,
  ].filter(Boolean);
  return sql`
    from produtos p
    join precos_vigentes v using (produto_id)
    ${joinStock(work)}
    where ${sql.join(tests, sql` and `)}`;
}

/**
 * The stores under this one whose ceiling for the product `p` is lower. Only the CMED list tells stores' ceilings
 * apart.
 */
function lowerCeilings(storeId: number): RawBuilder<PricedProduct['tetos_menores']> {
  const inherited = PRICE_FIELDS.map(
    (name) => sql`case when ${inheritsPrice('lower', name, sql`${storeId}::integer`)} then ${name}::text end`,
  );
  return sql`(
    select coalesce(json_agg(json_build_object('pmc', pmc::text, 'campos', campos, 'lojas', lojas) order by pmc), '[]')
    from (
      select pmc, campos, array_agg(fantasia order by filial_id) as lojas
      from (
        select w.produto_id, w.filial_id, w.pmc
        from tetos_cmed listed
        join precos_vigentes w using (produto_id, filial_id)
        where listed.produto_id = p.produto_id and listed.filial_id <> ${storeId}
          and least(listed.pmc, p.pmc) < coalesce(v.pmc, 'infinity') and w.pmc < coalesce(v.pmc, 'infinity')
        offset 0) lower
      join filiais using (filial_id)
      cross join lateral (select array_remove(array[${sql.join(inherited)}], null) as campos offset 0) taken
      where campos <> '{}'
      group by 1, 2) grouped)`;
}

/** The stores under this one that have prices of their own for the product `p`, and which prices. */
function ownPricesUnder(storeId: number): RawBuilder<unknown> {
  const fields = PRICE_FIELDS.map((name) => sql`case when count(${sql.id('o', name)}) > 0 then ${name}::text end`);
  return sql`
    select coalesce(array_agg(o.filial_id), '{}') as lojas_proprias,
      array_remove(array[${sql.join(fields)}], null) as campos_proprios
    from precos o
    where o.produto_id = p.produto_id and num_nonnulls(${sql.join(PRICE_FIELDS.map((name) => sql.id('o', name)))}) > 0
      and o.filial_id = any(array(
        select filial_id from herancas where origem_id = ${storeId} and filial_id <> origem_id))`;
}

export async function productsPage(
  work: Work,
  selection: ProductSelection,
  pagina: number,
  porPagina: number,
): Promise<{ retorno: PricedProduct[]; total: number }> {
  const { filial_id } = await requireStoreRow(work.tx, selection.filial_id);
  const { lowestOffer, highestOffer } = shelfPrices(work);
  const { rows } = await sql<PricedProduct>`
    select p.produto_id, p.cod_barras, ${PRODUCT_NAME} as produto, c.categoria, f.fornecedor,
      coalesce(page.saldo, 0) as prod_saldo, ${referenceCost(work, filial_id)} as valor_ult_compra, v.pmc,
      ${sql.join(PRICE_FIELDS.map((name) => sql.id('v', name)))},
      ${isPromotionRunning(work)} as promocao_vigente, ${lowerCeilings(filial_id)} as tetos_menores,
      ${lowestOffer} as menor_oferta, ${highestOffer} as maior_oferta,
      kept.*
    from (
      select p.produto_id, s.saldo ${matching(work, selection)}
      order by ${alphabetical('p.produto')}, ${alphabetical('p.apresentacao')}, p.produto_id
      limit ${porPagina} offset ${(pagina - 1) * porPagina}) page
    join produtos p using (produto_id)
    join precos_vigentes v on v.produto_id = p.produto_id and v.filial_id = ${filial_id}
    cross join lateral (${ownPricesUnder(filial_id)}) kept
    left join categorias c on c.categoria_id = p.categoria_id
    left join fornecedores f on f.fornecedor_id = p.fornecedor_id
    order by ${alphabetical('p.produto')}, ${alphabetical('p.apresentacao')}, p.produto_id`.execute(work.tx);
  const counts = await sql<{ total: number }>`select count(*) as total ${matching(work, selection)}`.execute(work.tx);
  return { retorno: rows, total: counts.rows[0]!.total };
}

/** A selection in words, for the history. */
export async function describeSelection(
  { tx, callbacks }: Work,
  selection: Partial<ProductSelection>,
): Promise<string> {
  const parts: string[] = [];
  for (const [kind, ids] of idsByKind(selection)) {
    const { rows } = await sql<{
      name: string;
    }>`select name from (${BY_ID[kind].names}) t (id, name) where ${among('id', ids)} order by name`.execute(tx);
    parts.push(`${FILTER_KINDS[kind]}: ${someOf(rows.map(({ name }) => name))}`);
  }
  const range = selection.filtros?.find(({ tipo }) => tipo === 'markup');
  if (range)
    parts.push(
      [FILTER_KINDS.markup, range.de && `de ${formatPercent(range.de)}`, range.ate && `até ${formatPercent(range.ate)}`]
        .filter(Boolean)
        .join(' '),
    );
  if (selection.nota_especifica) {
    const [invoice] = await callbacks.invoiceNumbers(tx, [selection.nota_especifica.cab_nota_id]);
    parts.push(`${FILTER_KINDS.nota} ${invoice?.nota_fiscal ?? ''}`);
  }
  const options = Object.entries(OPTION_NAMES).flatMap(([name, words]) =>
    selection.opcoes?.[name as keyof typeof OPTION_NAMES] ? [words] : [],
  );
  const described = [...parts, ...options].join('; ') || 'produtos escolhidos';
  return described[0]!.toUpperCase() + described.slice(1);
}
