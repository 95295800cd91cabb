import { groupBy, pluck } from '@webgestor/contract';
import {
  decimal,
  type Decimal,
  formatDate,
  formatMonth,
  monthOf,
  monthsBetween,
  rbt12Months,
  rbt12Of,
  REVENUE_BUCKETS,
  roundMoney,
  RuleError,
  simplesTax,
  sum,
  type YearMonth,
} from '@webgestor/core';
import type { Work } from '@webgestor/server';
import type { Company } from '../companies/companies.contract.ts';
import { FIRST_DAYS } from '../months.server.ts';
import { type BucketRevenue, bucketRevenues, periodOf, sumBuckets } from './revenue-buckets.server.ts';
import type { Estimate } from './simples.contract.ts';
import { taxHistory, type TaxHistory } from './tax-history.server.ts';

/** Runs of months, as `01/2025 a 03/2025, 07/2025`. */
export function nameMonths(months: readonly YearMonth[]): string {
  const runs: YearMonth[][] = [];
  for (const month of months.toSorted()) {
    const run = runs.at(-1);
    if (run && monthsBetween(run.at(-1)!, month).length === 2) run.push(month);
    else runs.push([month]);
  }
  return runs.map((run) => [...new Set([run[0]!, run.at(-1)!])].map(formatMonth).join(' a ')).join(', ');
}

/** Sales that begin among the months of the RBT12 may be a new store's, or only the start of its records. */
function lateStarts(history: TaxHistory, months: readonly YearMonth[]): string[] {
  const firstSold = months.find((month) => history.revenueIn(month).informada === null);
  return history.starts
    .filter(({ dia }) => firstSold && dia > `${firstSold}-${FIRST_DAYS}` && monthOf(dia) !== history.openedIn)
    .map(
      ({ fantasia, dia }) =>
        `As vendas de ${fantasia} começam em ${formatDate(dia)}. Se a loja já vendia antes, informe a receita da empresa até esse mês, ou a alíquota fica baixa demais.`,
    );
}

function simplesEstimate(history: TaxHistory, blank: Estimate, sold: readonly BucketRevenue[]): Estimate {
  const meses_base = rbt12Months(blank.mes, history.openedIn);
  const revenues = meses_base.map((month) => history.revenueIn(month));
  const known = revenues.flatMap(({ informada, vendida }) => informada ?? vendida ?? []);
  if (known.length < meses_base.length) {
    const lacking = revenues.filter(({ informada, vendida }) => (informada ?? vendida) === null);
    const falta = `A alíquota depende da receita de 12 meses. Informe a de ${nameMonths(pluck(lacking, 'mes'))}.`;
    return { ...blank, meses_base, falta };
  }
  const rbt12 = rbt12Of(known);
  const { band, buckets, ...tax } = simplesTax({ month: blank.mes, rbt12, revenue: sumBuckets(sold) });
  const icms_a_parte = decimal(band.icmsShare).isZero();
  return {
    ...blank,
    meses_base,
    aliquota_efetiva: tax.effectiveRate.toFixed(4),
    imposto: tax.total.toFixed(2),
    sem_segregar: tax.withoutSplit.toFixed(2),
    economia: tax.saving.toFixed(2),
    calculo: {
      rbt12: rbt12.toFixed(2),
      faixa: tax.bandNumber,
      aliquota_nominal: band.nominal,
      deducao: band.deduction,
      icms_a_parte,
      partes: REVENUE_BUCKETS.map((parte) => ({
        parte,
        receita: buckets[parte].revenue.toFixed(2),
        reducao: buckets[parte].dropped.toFixed(2),
        aliquota: buckets[parte].rate.toFixed(4),
        imposto: buckets[parte].tax.toFixed(2),
      })),
    },
    ressalvas: [
      ...lateStarts(history, meses_base),
      ...(icms_a_parte ? ['Na última faixa do Simples o ICMS é pago à parte, e não está na estimativa.'] : []),
    ],
  };
}

const atRate = (sold: readonly BucketRevenue[], rate: string): Decimal =>
  roundMoney(sum(pluck(sold, 'receita')).times(rate).dividedBy(100));

export function estimateOf(history: TaxHistory, mes: YearMonth, sold: readonly BucketRevenue[]): Estimate {
  const held = history.regimeIn(mes);
  const blank: Estimate = {
    mes,
    regime: held?.regime ?? null,
    receita: sold.length > 0 ? sum(pluck(sold, 'receita')).toFixed(2) : null,
    falta: null,
    aliquota_efetiva: null,
    imposto: null,
    sem_segregar: null,
    economia: null,
    calculo: null,
    meses_base: [],
    ressalvas: [],
  };
  if (sold.length === 0) return { ...blank, falta: 'Não há vendas neste mês. Importe os XML dos cupons.' };
  if (!held) return { ...blank, falta: 'Informe o regime tributário da empresa, em Empresas e Regimes.' };
  const rate = held.aliquota_efetiva;
  if (rate !== null) return { ...blank, aliquota_efetiva: rate, imposto: atRate(sold, rate).toFixed(2) };
  try {
    return simplesEstimate(history, blank, sold);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { ...blank, falta: `${error.message} Confira o regime com o contador, e informe-o com a sua alíquota.` };
  }
}

/** Each store's part of an estimate. The store that sold most takes the odd cents, so that they add up to it. */
export function storeShares(estimate: Estimate, sold: readonly BucketRevenue[]): Map<number, Decimal> {
  const { mes, imposto, calculo, aliquota_efetiva } = estimate;
  if (imposto === null) return new Map();
  const shares = [...groupBy(sold, ({ filial_id }) => filial_id)]
    .map(([storeId, own]) => ({
      storeId,
      revenue: sum(pluck(own, 'receita')),
      tax: calculo
        ? simplesTax({ month: mes, rbt12: calculo.rbt12, revenue: sumBuckets(own) }).total
        : atRate(own, aliquota_efetiva!),
    }))
    .sort((a, b) => b.revenue.comparedTo(a.revenue) || a.storeId - b.storeId);
  const odd = decimal(imposto).minus(sum(pluck(shares, 'tax')));
  return new Map(shares.map(({ storeId, tax }, index) => [storeId, index === 0 ? tax.plus(odd) : tax]));
}

/** It reads sales figures, so it runs with no transaction. */
export async function monthEstimate(work: Work, company: Company, month: YearMonth): Promise<Estimate> {
  const sold = await bucketRevenues(work, company.lojas, periodOf(month));
  return estimateOf(await taxHistory(work.tx, company), month, sold);
}
