import { refusal } from '@webgestor/contract';
import { type IsoDate, monthOf, monthsBetween, shiftMonth, toLocalTime, type YearMonth } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { sql } from 'kysely';

/** Sales that begin by this day of a month are taken to be all of that month's. */
export const FIRST_DAYS = '05';

/** One store, or all of the actor's. The head office comes first. */
export function chosenStores(
  { tx, actor }: Work,
  storeId?: number | null,
): Promise<Pick<Store, 'filial_id' | 'fantasia' | 'fuso'>[]> {
  return tx
    .selectFrom('filiais')
    .select(['filial_id', 'fantasia', 'fuso'])
    .where(among('filial_id', storeId ? [storeId] : actor.storeIds))
    .orderBy('filial_id')
    .execute();
}

/** On the clock of whichever of these stores is furthest behind, so that a month has ended only when it has in all. */
export async function todayIn({ tx, now }: Work, storeIds: readonly number[]): Promise<IsoDate> {
  const zones = await tx.selectFrom('filiais').select('fuso').where(among('filial_id', storeIds)).execute();
  return zones.map(({ fuso }) => toLocalTime(now, fuso).date).sort()[0] ?? toLocalTime(now, 'UTC').date;
}

/** The months that were asked for. By default, the last `usual` up to the latest with sales, and none before the first. */
export async function chosenMonths(
  work: Work,
  storeIds: readonly number[],
  { de, ate }: { de?: YearMonth; ate?: YearMonth },
  { usual, most }: { usual: number; most: number },
): Promise<{ de: YearMonth; ate: YearMonth; months: YearMonth[]; today: IsoDate; firstSale: IsoDate | null }> {
  const today = await todayIn(work, storeIds);
  const { rows } = await sql<Record<'first' | 'last', IsoDate | null>>`
    select min(dia) as first, max(dia) as last
    from resumo_vendas_dia
    where ${among('filial_id', storeIds)} and vendas > 0 and dia <= ${today}`.execute(work.tx);
  const [first, last] = [monthOf(rows[0]!.first ?? today), monthOf(rows[0]!.last ?? today)];
  const end = ate ?? (de && de > last ? de : last);
  const start = de ?? [shiftMonth(end, 1 - usual), first < end ? first : end].sort()[1]!;
  if (start > end) throw refusal('invalid-period', 'O mês inicial vem depois do final.', { field: 'de' });
  if (shiftMonth(start, most) <= end) throw refusal('long-period', `Escolha até ${most} meses.`, { field: 'de' });
  return { de: start, ate: end, months: monthsBetween(start, end), today, firstSale: rows[0]!.first };
}
