import { refusal } from '@webgestor/contract';
import { firstDayOf, formatMonth, lastDayOf, type RevenueBucket, type YearMonth } from '@webgestor/core';
import { countIssued } from '@webgestor/sales/server';
import type { Work } from '@webgestor/server';
import { allStores, type Store } from '@webgestor/stores/server';
import { sumBy, uniqBy } from 'es-toolkit';
import type { Company } from '../companies/companies.contract.ts';
import { findGaps } from '../missing-numbers/find-gaps.server.ts';
import type { NumberGap } from '../missing-numbers/missing-numbers.contract.ts';
import { type BucketRevenue, bucketRevenues, periodOf, sumBuckets } from '../simples/revenue-buckets.server.ts';
import { billsPaidIn, type PaidBill, receivedIn, voidingsIn } from './month-records.server.ts';
import { emptyMonthMessage, isEmptyMonth, type StoreMonth } from './month.contract.ts';

/** All that is known of a company's month before its files are read. */
export interface MonthSurvey {
  company: Company;
  month: YearMonth;
  stores: (Store & StoreMonth)[];
  gaps: NumberGap[];
  bills: PaidBill[];
  /** Null when no sale or return stands. */
  revenue: Record<RevenueBucket, string> | null;
  revenueByStore: BucketRevenue[];
}

export async function storesOf({ tx }: Work, { lojas }: Company): Promise<Store[]> {
  return (await allStores(tx)).filter(({ filial_id }) => lojas.includes(filial_id));
}

/** It reads sales figures, so it runs with no transaction. */
export async function surveyMonth(work: Work, company: Company, month: YearMonth): Promise<MonthSurvey> {
  const { tx } = work;
  const gaps = (await findGaps(tx, company.lojas)).filter(({ mes }) => mes === month);
  const bills = await billsPaidIn(tx, company.lojas, month);
  const stores = [];
  for (const store of await storesOf(work, company)) {
    const isOwn = ({ filial_id }: { filial_id: number }): boolean => filial_id === store.filial_id;
    const voidings = await voidingsIn(tx, store, month);
    stores.push({
      ...store,
      ...(await countIssued(tx, store, [firstDayOf(month), lastDayOf(month)])),
      notas_recebidas: (await receivedIn(tx, store, month)).length,
      inutilizacoes: uniqBy(voidings, ({ modelo, serie, de, ate }) => [modelo, serie, de, ate].join()).length,
      contas_pagas: bills.filter(isOwn).length,
      numeros_faltantes: sumBy(gaps.filter(isOwn), ({ quantidade }) => quantidade),
    });
  }
  const revenueByStore = await bucketRevenues(work, company.lojas, periodOf(month));
  const revenue = revenueByStore.length > 0 ? sumBuckets(revenueByStore) : null;
  return { company, month, stores, gaps, bills, revenue, revenueByStore };
}

/** Those of some companies that have anything in a month. It refuses when none has. */
export async function surveyForPackage(
  work: Work,
  companies: readonly Company[],
  month: YearMonth,
): Promise<MonthSurvey[]> {
  const surveys = [];
  for (const company of companies) surveys.push(await surveyMonth(work, company, month));
  const found = surveys.filter(({ stores }) => !isEmptyMonth(stores));
  if (found.length === 0)
    throw refusal('empty-month', `${emptyMonthMessage(formatMonth(month))}. Importe os XML do mês, ou escolha outro.`);
  return found;
}
