import { firstDayOf, type IsoDate, monthOf, type YearMonth } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Stored } from '@webgestor/server';
import { sql } from 'kysely';
import type { Company } from '../companies/companies.contract.ts';
import type { MonthRevenue } from './simples.contract.ts';

/** What a company's tax depends on besides the month's own sales. */
export interface TaxHistory {
  regimeIn(month: YearMonth): Stored<'regimes_tributarios'> | undefined;
  /** When the company began to trade, if someone said. */
  openedIn: YearMonth | null;
  revenueIn(month: YearMonth): MonthRevenue;
  /** Each store's first day with sales. */
  starts: { fantasia: string; dia: IsoDate }[];
}

export async function taxHistory(tx: Database, { raiz, lojas }: Company): Promise<TaxHistory> {
  const regimes = await tx
    .selectFrom('regimes_tributarios')
    .selectAll()
    .where('raiz', '=', raiz)
    .orderBy('vigente_desde')
    .execute();
  const selling = sql`resumo_vendas_dia where ${among('filial_id', lojas)} and (vendas > 0 or devolucoes <> 0)`;
  const revenues = await sql<MonthRevenue>`
    select to_char(mes, 'YYYY-MM') as mes, vendida, informada
    from (select date_trunc('month', dia::timestamp)::date as mes, sum(receita) as vendida from ${selling} group by 1) sold
    full join (select mes, receita as informada from receitas_informadas where raiz = ${raiz}) typed using (mes)`.execute(
    tx,
  );
  const starts = await sql<TaxHistory['starts'][number]>`
    select fantasia, dia
    from (select filial_id, min(dia) as dia from ${selling} group by 1) firsts
    join filiais using (filial_id)
    order by filial_id`.execute(tx);
  const byMonth = new Map(revenues.rows.map((row) => [row.mes, row]));
  return {
    regimeIn: (month) => regimes.findLast(({ vigente_desde }) => vigente_desde <= firstDayOf(month)),
    openedIn: regimes[0]?.inicio_atividade ? monthOf(regimes[0].vigente_desde) : null,
    revenueIn: (mes) => byMonth.get(mes) ?? { mes, vendida: null, informada: null },
    starts: starts.rows,
  };
}
