import { groupBy, pluck, pluralise } from '@webgestor/contract';
import {
  type Decimal,
  decimal,
  estimateCost,
  firstDayOf,
  formatMoney,
  formatPercent,
  type IsoDate,
  monthOf,
  percentOf,
  sum,
  type YearMonth,
} from '@webgestor/core';
import { salesFigures } from '@webgestor/sales/server';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { Company } from '../companies/companies.contract.ts';
import type { Scope, StatementRecord } from './statement-record.ts';

/** What a store sold on a day, or in a month that goes by its first. */
export interface Sold extends Record<'receita' | 'custo_medio' | 'sem_custo', string> {
  filial_id: number;
  dia: IsoDate;
  mes: YearMonth;
  vendas: number;
}

export async function readSold(work: Work, { storeIds, detailed, dataI, dataF }: Scope): Promise<Sold[]> {
  const when = detailed ? 'dia' : 'mes';
  const figures = await salesFigures(
    work,
    { dataI, dataF, picks: { filial_id: storeIds } },
    { by: ['filial_id', when], measures: ['vendas', 'receita', 'custo_medio', 'sem_custo'] },
  );
  const { rows } = await sql<Omit<Sold, 'mes'>>`
    select filial_id, ${sql.ref(when)} as dia, vendas, receita, custo_medio, sem_custo from (${figures}) sold`.execute(
    work.tx,
  );
  return rows.map((row) => ({ ...row, mes: monthOf(row.dia) }));
}

function costsOf(rows: readonly Sold[]): Record<'uncosted' | 'costed' | 'cost', Decimal> {
  const uncosted = sum(pluck(rows, 'sem_custo'));
  return { uncosted, costed: sum(pluck(rows, 'receita')).minus(uncosted), cost: sum(pluck(rows, 'custo_medio')) };
}

/** At the store's ratio in that month, else at its company's. Neither depends on which stores are being looked at. */
function estimatedCost(own: readonly Sold[], ofCompany: readonly Sold[]): StatementRecord[] {
  const { uncosted } = costsOf(own);
  if (uncosted.isZero()) return [];
  const basis = [own, ofCompany].map(costsOf).find(({ costed, cost }) => estimateCost(uncosted, costed, cost));
  const ratio = basis
    ? `a ${formatPercent(percentOf(basis.cost, basis.costed)!)}, a proporção do custo nas outras vendas do mês`
    : 'e o mês não tem vendas com custo que sirvam de base';
  const { filial_id, mes } = own[0]!;
  return [
    {
      filial_id,
      mes,
      dia: firstDayOf(mes),
      linha: 'estimatedCost',
      chave: 'estimativa',
      descricao: `${formatMoney(uncosted)} de vendas sem custo, ${ratio}`,
      valor: basis ? estimateCost(uncosted, basis.costed, basis.cost)!.negated().toFixed(2) : null,
      origem: 'sem_custo',
      origem_id: null,
    },
  ];
}

export function salesRecords(sold: readonly Sold[], companies: readonly Company[]): StatementRecord[] {
  const recorded = sold.flatMap(({ filial_id, mes, dia, vendas, receita, custo_medio }): StatementRecord[] => {
    const descricao = vendas > 0 ? pluralise(vendas, 'venda') : 'Só devoluções';
    const day = { filial_id, mes, dia, chave: dia, descricao, origem: 'vendas', origem_id: null } as const;
    return [
      { ...day, linha: 'revenue', valor: decimal(receita).toFixed(2) },
      { ...day, linha: 'cost', valor: decimal(custo_medio).negated().toFixed(2) },
    ];
  });
  const estimated = companies.flatMap(({ lojas }) => {
    const ofCompany = sold.filter(({ filial_id }) => lojas.includes(filial_id));
    return [...groupBy(ofCompany, ({ mes }) => mes).values()].flatMap((month) =>
      [...groupBy(month, ({ filial_id }) => filial_id).values()].flatMap((own) => estimatedCost(own, month)),
    );
  });
  return [...recorded, ...estimated];
}
