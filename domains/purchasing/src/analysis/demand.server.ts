import { groupBy, indexBy } from '@webgestor/contract';
import {
  addDays,
  daysBetween,
  earlierPeriods,
  type EarlierSales,
  type IsoDate,
  type ShelfEvent,
  toInstant,
} from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Store } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import type { AnalysisTerms } from '../assistant/assistant.contract.ts';
import type { OrderSettings } from '../settings/settings.contract.ts';

/** Every line that counts as demand, with its store, day, product, quantity, revenue and profit. */
export function demandLines(settings: OrderSettings): RawBuilder<unknown> {
  const cfops = settings.ANALISE_VERIFICAR_NFE === 'S' ? settings.ANALISE_NFE_LISTA_CFOP.split(',') : [];
  const counts = sql`(v.origem is distinct from 'nfe' or ${among('i.cfop', cfops)})
    and ${settings.ANALISE_INIBIR_VENDAS_CONVENIO === 'S' ? sql`v.convenio_id is null` : sql`true`}`;
  return sql`
    select v.filial_id, v.dia, i.produto_id, i.itemvend_quant as quantidade, i.itemvend_total as receita,
      i.itemvend_total - i.custo_medio as lucro
    from vendas_vigentes v join itens_venda i using (venda_id) where ${counts}
    union all
    select i.filial_id, i.dia, i.produto_id, i.quantidade, i.receita, i.receita - i.custo_medio
    from linhas_devolvidas i left join vendas_vigentes v using (venda_id) where ${counts}
    union all
    select n.filial_id, n.dia, i.produto_id, i.quantidade, 0, 0
    from notas_saida_vigentes n join itens_nota_saida i using (chave) where ${among('i.cfop', cfops)}`;
}

export interface Demand {
  produto_id: number;
  vendido: string;
  receita: string;
  lucro: string;
  /** Side by side: each line's day, counted from the period's first, and its units. */
  days: number[];
  units: number[];
}

export async function demandOf(
  tx: Database,
  storeId: number,
  { dataI, dataF }: Pick<AnalysisTerms, 'dataI' | 'dataF'>,
  settings: OrderSettings,
): Promise<Demand[]> {
  const { rows } = await sql<Demand>`
    select produto_id, sum(quantidade) as vendido, sum(receita) as receita, coalesce(sum(lucro), 0) as lucro,
           json_agg(dia - ${dataI}::date) as days, json_agg(quantidade) as units
    from (${demandLines(settings)}) lines where filial_id = ${storeId} and dia between ${dataI} and ${dataF}
    group by produto_id`.execute(tx);
  return rows;
}

/** The day of a store's first sale. What came before is unknown, and not a time in which nothing sold. */
export async function firstSaleDay(tx: Database, storeId: number): Promise<IsoDate | null> {
  const { rows } = await sql<{ dia: IsoDate }>`
    select dia from vendas_vigentes where filial_id = ${storeId} order by dia limit 1`.execute(tx);
  return rows[0]?.dia ?? null;
}

/** A table of the day on which a store first moved each of some products, as `produto_id` and `desde`. */
export function firstMoved({ filial_id, fuso }: Store, productIds: readonly number[]): RawBuilder<unknown> {
  return sql`(
    select produto_id, (
      select (min(instante) at time zone ${fuso})::date from movimentos m
      where m.filial_id = ${filial_id} and m.produto_id = products.produto_id) as desde
    from unnest(${productIds}::integer[]) products (produto_id))`;
}

/** What some products sold before the analysed period, in the days in which the store already had them. */
export async function earlierSales(
  tx: Database,
  store: Store,
  { dataI, dataF }: AnalysisTerms,
  settings: OrderSettings,
  productIds: readonly number[],
): Promise<Map<number, EarlierSales>> {
  const furthest = addDays(dataI, -earlierPeriods(daysBetween(dataI, dataF) + 1));
  const opened = (await firstSaleDay(tx, store.filial_id)) ?? dataI;
  const from = opened > furthest ? opened : furthest;
  if (from >= dataI) return new Map();
  const { rows } = await sql<EarlierSales & { produto_id: number }>`
    select produto_id, greatest(units, 0)::float8 as units, ${dataI}::date - greatest(desde, ${from}::date) as periods
    from ${firstMoved(store, productIds)} shelves
    left join (
      select produto_id, sum(quantidade) as units
      from (${demandLines(settings)}) lines
      where filial_id = ${store.filial_id} and dia >= ${from} and dia < ${dataI}
      group by 1) sold using (produto_id)`.execute(tx);
  return indexBy(
    rows.filter(({ periods }) => periods > 0),
    ({ produto_id }) => produto_id,
  );
}

/** For each product, the movements that emptied its shelf or found it empty, in order. */
export async function shelfEvents(
  tx: Database,
  { filial_id, fuso }: Store,
  { dataI, dataF }: AnalysisTerms,
): Promise<Map<number, ShelfEvent[]>> {
  const { rows } = await sql<ShelfEvent & { produto_id: number }>`
    select produto_id, (instante at time zone ${fuso})::date - ${dataI}::date as day, sign(saldo)::integer as balance
    from movimentos
    where filial_id = ${filial_id} and instante >= ${toInstant(dataI, fuso)}
      and instante < ${toInstant(addDays(dataF, 1), fuso)}
      and (saldo = 0 or saldo = variacao)
    order by instante, ordem, documento, linha`.execute(tx);
  return groupBy(rows, ({ produto_id }) => produto_id);
}
