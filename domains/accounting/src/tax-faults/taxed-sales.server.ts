import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { groupBy, indexBy, mapInTurns, pluck } from '@webgestor/contract';
import { currentClasses, type EntryNature, type IsoDate, type TaxedSale } from '@webgestor/core';
import { among, type Database, type Sql } from '@webgestor/database';
import { sql } from 'kysely';
import { JOIN_RECEIPT_LINE } from './receipt-line.server.ts';

interface Period {
  dataI: IsoDate;
  dataF: IsoDate;
  storeIds: readonly number[];
}

/** A transfer or a bonus does not tell how the goods are taxed. */
const PURCHASES: EntryNature[] = ['purchase', 'billing', 'consignment'];

/** The days for which each purchase is its product's last one, in a store or in a state. */
function spansBy(place: 'filial_id' | 'estado'): Sql {
  const key = sql`produto_id, ${sql.ref(place)}`;
  return sql`
    select *, lead(desde, 1, 'infinity') over (partition by ${key} order by desde) as ate
    from (select distinct on (${key}, desde) * from compras order by ${key}, desde, dia desc, chave desc) last`;
}

interface Group {
  produto_id: number;
  fantasia: string;
  estado: string;
  dia: IsoDate;
  receita: string;
  cfop: string | null;
  ncm: string | null;
  cst_icms: string | null;
  cst_pis: string | null;
  c_class_trib: string | null;
  compra_dia: IsoDate | null;
  compra_cfop: string;
  compra_cst: string;
}

/** The rules change only on the first of a month, so one day can stand for the others of its month. */
async function soldGroups(tx: Database, { dataI, dataF, storeIds }: Period): Promise<Group[]> {
  const { rows } = await sql<Group>`
    with compras as materialized (
      select distinct on (produto_id, filial_id, desde) produto_id, filial_id, estado, chave collate "C", cfop, cst,
        data_recebimento as dia, greatest(data_recebimento, ${dataI}::date) as desde
      from itens_nota
      join notas_vigentes using (cab_nota_id)
      join filiais using (filial_id)
      where natureza = any(${PURCHASES}::text[]) and data_recebimento <= ${dataF}
        and estado in (select estado from filiais where ${among('filial_id', storeIds)})
      order by produto_id, filial_id, desde, dia desc, chave collate "C" desc, linha desc),
    da_loja as (${spansBy('filial_id')}),
    do_estado as (${spansBy('estado')})
    select i.produto_id, f.fantasia, f.estado, coalesce(c.cfop, i.cfop) as cfop, c.ncm, c.cst_icms, c.cst_pis,
      c.c_class_trib, coalesce(own.cfop, near.cfop) as compra_cfop, coalesce(own.cst, near.cst) as compra_cst,
      max(coalesce(own.dia, near.dia)) as compra_dia, max(v.dia) as dia, sum(i.itemvend_total) as receita
    from vendas_vigentes v
    join itens_venda i using (venda_id)
    join filiais f on f.filial_id = v.filial_id
    ${JOIN_RECEIPT_LINE}
    left join da_loja own on (own.produto_id, own.filial_id) = (i.produto_id, v.filial_id)
      and v.dia >= own.desde and v.dia < own.ate
    left join do_estado near on (near.produto_id, near.estado) = (i.produto_id, f.estado)
      and v.dia >= near.desde and v.dia < near.ate
    where ${among('v.filial_id', storeIds)} and v.dia between ${dataI} and ${dataF}
    group by 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, date_trunc('month', v.dia::timestamp),
      date_trunc('month', coalesce(own.dia, near.dia)::timestamp)`.execute(tx);
  return rows;
}

type Product = TaxedSale['product'] & {
  produto_id: number;
  produto: string;
  cod_barras: string | null;
  cst_pis: string | null;
};

async function productsOf(tx: Database, ids: readonly number[]): Promise<Map<number, Product>> {
  const products = await tx
    .selectFrom('produtos')
    .select(['produto_id', PRODUCT_NAME.as('produto'), 'cod_barras', 'ncm', 'cst_pis', 'c_class_trib as taxClass'])
    .select(sql<boolean>`c_class_trib_informado is not null`.as('isClassTyped'))
    .where(among('produto_id', ids))
    .execute();
  const words = await tx
    .selectFrom('classes_fornecedor as c')
    .innerJoin('fornecedores as f', 'f.fornecedor_id', 'c.fornecedor_id')
    .select(['produto_id', 'fornecedor as supplier', 'c_class_trib as code', 'emissao as issuedAt'])
    .where(among('produto_id', ids))
    .orderBy('f.fornecedor_id')
    .execute();
  const wordsOf = groupBy(words, ({ produto_id }) => produto_id);
  return indexBy(
    products.map((product) => ({ ...product, supplierClasses: currentClasses(wordsOf.get(product.produto_id) ?? []) })),
    ({ produto_id }) => produto_id,
  );
}

/** The lines that one store sold of a product with the same codes. `soldOn` is the last one's day. */
export interface SoldAlike extends TaxedSale {
  product: Product;
  store: string;
  revenue: string;
}

/** SQL only groups the lines. Core judges them, so no rule has a twin here. */
export async function taxedSales(tx: Database, period: Period): Promise<SoldAlike[]> {
  const groups = await soldGroups(tx, period);
  const products = await productsOf(tx, [...new Set(pluck(groups, 'produto_id'))]);
  return mapInTurns(groups, ({ ncm, cst_icms, cst_pis, c_class_trib, compra_dia, ...group }) => ({
    soldOn: group.dia,
    state: group.estado,
    cfop: group.cfop,
    receipt: cst_icms === null ? null : { ncm, icmsCst: cst_icms, pisCst: cst_pis, taxClass: c_class_trib },
    purchase: compra_dia ? { receivedOn: compra_dia, cfop: group.compra_cfop, icmsCst: group.compra_cst } : null,
    product: products.get(group.produto_id)!,
    store: group.fantasia,
    revenue: group.receita,
  }));
}
