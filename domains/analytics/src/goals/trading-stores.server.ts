import { notFound } from '@webgestor/contract';
import { type IsoDate, openWeekdays, toLocalTime } from '@webgestor/core';
import { alphabetical, among, type Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';

export interface TradingStore {
  filial_id: number;
  fantasia: string;
  /** Its first and last days with sales. */
  first: IsoDate | null;
  last: IsoDate | null;
  weekdays: number[];
}

/** Some stores with the days on which they open, and the earliest of their todays: the days before it are over in all. */
export async function tradingStores(
  { tx, now }: Work,
  storeIds: readonly number[],
): Promise<{ stores: TradingStore[]; today: IsoDate }> {
  const selling = sql`resumo_vendas_dia where filial_id = f.filial_id and vendas > 0`;
  const { rows } = await sql<Omit<TradingStore, 'weekdays'> & { fuso: string; lately: IsoDate[] }>`
    select filial_id, fantasia, fuso, first, last,
      to_json(array(select dia from ${selling} and dia > last - 28)) as lately
    from filiais f,
    lateral (select min(dia) as first, max(dia) as last from ${selling}) span
    where ${among('filial_id', storeIds)}
    order by is_central desc, ${alphabetical('fantasia')}`.execute(tx);
  const [today] = rows.map(({ fuso }) => toLocalTime(now, fuso).date).sort();
  if (!today) throw notFound('Loja não encontrada.');
  return { stores: rows.map((store) => ({ ...store, weekdays: openWeekdays(store.lately) })), today };
}

/** Each store's revenue over some days. A store with no sale or return in them has none. */
export async function revenueByStore(
  tx: Database,
  storeIds: readonly number[],
  first: IsoDate,
  last: IsoDate,
): Promise<Map<number, string>> {
  const { rows } = await sql<{ filial_id: number; receita: string }>`
    select filial_id, sum(receita) as receita
    from resumo_vendas_dia
    where ${among('filial_id', storeIds)} and dia between ${first} and ${last} and (vendas > 0 or devolucoes <> 0)
    group by 1`.execute(tx);
  return new Map(rows.map(({ filial_id, receita }) => [filial_id, receita]));
}
