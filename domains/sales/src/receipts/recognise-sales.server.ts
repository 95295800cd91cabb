import { groupBy, pluck } from '@webgestor/contract';
import { decimal, pairSales, type SaleTrace, SAME_SALE_WINDOW, sum } from '@webgestor/core';
import { among, asJson, type Database } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';
import { cancelledAmong } from '../recording/cancel-sales.server.ts';
import { plainNumber } from '../recording/sale-rows.ts';
import { liveLines, type Sale } from '../recording/sale.ts';

// A store may push a sale with no key, and also send its receipt.

/** `name` is the sale's document. */
export interface Trace extends SaleTrace, Pick<Sale, 'filial_id' | 'nf_id' | 'serie_id' | 'contingencia'> {
  venda_id?: number;
}

export interface Pair {
  sale: Trace;
  receipt: Trace;
  sure: boolean;
}

/** Products with their quantities, written alike however the lines were split. */
export function goodsOf(lines: readonly { produto_id: number; quantity: string }[]): string {
  const products = [...groupBy(lines, ({ produto_id }) => produto_id)].sort(([a], [b]) => a - b);
  return products.map(([id, same]) => `${id}×${sum(pluck(same, 'quantity')).toString()}`).join();
}

export async function tracesOf(tx: Database, sales: readonly Sale[]): Promise<Trace[]> {
  const cancelled = await cancelledAmong(tx, pluck(sales, 'documento'));
  return sales.map((sale) => ({
    ...sale,
    name: sale.documento,
    at: new Date(sale.at),
    total: sum(pluck(liveLines(sale), 'net'))
      .plus(sale.frete)
      .toFixed(2),
    goods: goodsOf(liveLines(sale)),
    number: plainNumber(sale.nf_id ?? sale.till?.cupom ?? null),
    cancelled: cancelled.has(sale.documento),
  }));
}

export async function storedTraces(tx: Database, which: RawBuilder<unknown>): Promise<Trace[]> {
  const { rows } = await sql<Trace & { lines: Parameters<typeof goodsOf>[0] }>`
    select venda_id, documento as name, filial_id, venda_data_hora as at, receita + frete as total,
      cancelado as cancelled,
           coalesce(nf_id, cupom) as number, nf_id, serie_id, contingencia, (
             select coalesce(json_agg(json_build_object('produto_id', produto_id, 'quantity', itemvend_quant::text)),
               '[]')
             from itens_venda i where i.venda_id = v.venda_id) as lines
    from vendas v where ${which}`.execute(tx);
  return rows.map(({ lines, total, number, ...trace }) => ({
    ...trace,
    total: decimal(total).toFixed(2),
    number: plainNumber(number),
    goods: goodsOf(lines),
  }));
}

const KEYLESS = sql`v.chave is null`;
const FROM_XML = sql`
  v.origem <> 'api' and v.dia between (given.at - interval '1 day')::date and (given.at + interval '1 day')::date`;

/** Whether any of these stores has ever pushed a sale with no key. Most have not, and their receipts need no look. */
export async function hasKeylessSales(tx: Database, storeIds: readonly number[]): Promise<boolean> {
  const found = await tx
    .selectFrom('vendas')
    .select('venda_id')
    .where(among('filial_id', [...new Set(storeIds)]))
    .where('chave', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}

/** Pairs some sales, all pushed with no key or all from XML, with the stored ones that came through the other door. */
export async function findPairs(tx: Database, given: readonly Trace[], door: 'pushed' | 'xml'): Promise<Pair[]> {
  if (given.length === 0) return [];
  const moments = given.map(({ filial_id, at, total, number }) => ({ filial_id, at, total, number }));
  const others = await storedTraces(
    tx,
    sql`venda_id in (
      select v.venda_id
      from json_to_recordset(${asJson(moments)}) given (filial_id integer, at timestamptz, total numeric, number text)
      cross join lateral (
        select * from vendas v
        where v.filial_id = given.filial_id and ${door === 'xml' ? KEYLESS : FROM_XML}
          and v.venda_data_hora between given.at - ${SAME_SALE_WINDOW}::integer * interval '1 millisecond'
                                    and given.at + ${SAME_SALE_WINDOW}::integer * interval '1 millisecond'
        offset 0) v
      where v.receita + v.frete = given.total or ltrim(coalesce(v.nf_id, v.cupom), '0') = given.number
        or v.venda_data_hora between given.at - interval '10 minutes' and given.at + interval '10 minutes')`,
  );
  const othersIn = groupBy(others, ({ filial_id }) => filial_id);
  return [...groupBy(given, ({ filial_id }) => filial_id)].flatMap(([storeId, own]) => {
    const stored = othersIn.get(storeId) ?? [];
    return door === 'xml' ? pairSales(stored, own) : pairSales(own, stored);
  });
}

/** Both sales of each pair must be recorded. */
export async function flagPairs(tx: Database, pairs: readonly Pair[]): Promise<void> {
  if (pairs.length === 0) return;
  const names = pairs.map(({ sale, receipt }) => ({ sale: sale.name, receipt: receipt.name }));
  await sql`
    insert into vendas_em_duvida (venda_id, cupom_venda_id)
    select s.venda_id, r.venda_id
    from json_to_recordset(${asJson(names)}) given (sale text, receipt text)
    join vendas s on s.documento = given.sale
    join vendas r on r.documento = given.receipt
    on conflict do nothing`.execute(tx);
}
