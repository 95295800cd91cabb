import {
  closingContract,
  GAP_SUBJECTS,
  listCompanies,
  simplesContract,
  taxRegimes,
} from '@webgestor/accounting/contract';
import {
  addDays,
  addPercent,
  firstDayOf,
  type IsoDate,
  monthOf,
  monthsBetween,
  shiftMonth,
  type YearMonth,
} from '@webgestor/core';
import { among } from '@webgestor/database';
import { defaultClassification, ensurePayees, insertBills, referenceMonth } from '@webgestor/payables/server';
import { browse, transact, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { addRecord, call } from './call.ts';
import { todayOf, type Trader } from './trade.ts';

const ANY_GAP = GAP_SUBJECTS.map((gap) => `incomplete-${gap}`);

/** The year before the records, and their first month, which they have only in part, each sold a little less than the next. */
async function typeRegimes(work: Work, first: YearMonth, ended: YearMonth): Promise<void> {
  for (const { raiz, lojas } of (await call(work, listCompanies, {})).lista) {
    const { rows } = await sql<{ receita: string | null }>`
      select round(30 * sum(receita) / count(distinct dia), 2) as receita
      from resumo_vendas_dia where ${among('filial_id', lojas)}`.execute(work.tx);
    const meses = monthsBetween(shiftMonth(first, -13), first < ended ? first : ended)
      .reverse()
      .map((mes, back) => ({ mes, receita: addPercent(rows[0]!.receita ?? '0', `-${4 + back}`).toFixed(2) }));
    await addRecord(work, taxRegimes, { raiz, regime: 'simples', vigente_desde: firstDayOf(first) });
    await call(work, simplesContract.setRevenues, { raiz, meses, avisos_aceitos: ['unlikely-revenue'] });
  }
}

/** A repair's bill turns up after its month was closed. */
async function billLate(work: Work, filial_id: number, month: YearMonth, today: IsoDate): Promise<void> {
  const usual = await defaultClassification(work.tx);
  const account = await work.tx
    .selectFrom('plano_contas')
    .selectAll()
    .where('plano_contas', 'like', 'Manuten%')
    .executeTakeFirst();
  if (!usual || !account) return;
  const [favorecido_id] = await ensurePayees(work, [{ favorecido: 'Refrigeração Graúna', favorecido_documento: null }]);
  await insertBills(work, [
    {
      filial_id,
      favorecido_id,
      estabelecimento_id: usual.estabelecimento_id,
      plano_contas_id: account.plano_contas_id,
      despesa_operacional: true,
      contpag_num_doc: 'OS 412',
      contpag_valor: '380.00',
      contpag_emissao: today,
      contpag_vencimento: addDays(today, 12),
      ...referenceMonth(firstDayOf(month)),
    },
  ]);
}

/** Gives the chain its regime and a closed month, once. */
export async function keepAccounting(trader: Trader): Promise<void> {
  const { runtime, actor, chain, giveWay } = trader;
  const { database } = runtime;
  if (await database.selectFrom('regimes_tributarios').select('raiz').executeTakeFirst()) return;
  const today = todayOf(trader);
  const first = shiftMonth(monthOf(today), -chain.size.months);
  // By yesterday's, since a store further west may not have reached the first of this month.
  const mes = shiftMonth(monthOf(addDays(today, -1)), -1);
  await transact(runtime, actor, (work) => typeRegimes(work, first, mes));
  if (mes < first) return;

  await giveWay?.();
  await browse(runtime, actor, (work) => call(work, closingContract.close, { mes, avisos_aceitos: ANY_GAP }));
  await transact(runtime, actor, (work) => billLate(work, chain.stores[0]!.filial_id, mes, today));
}
