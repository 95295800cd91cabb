import { monthsBetween, shiftMonth, type YearMonth } from '../dates/months.ts';
import { type Amount, type Decimal, decimal, greater, nonNegative, sum, ZERO } from '../money/decimal.ts';
import { formatMoney } from '../money/pt-br.ts';
import { roundMoney } from '../money/rounding.ts';
import { RuleError } from '../rule-error.ts';
import { SIMPLES_RULES, type SimplesBand, type SimplesRule } from './simples-rules.ts';

export const REVENUE_BUCKETS = ['plain', 'monophase', 'st', 'both'] as const;

export type RevenueBucket = (typeof REVENUE_BUCKETS)[number];

export function bucketOf(isMonophase: boolean, isUnderSt: boolean): RevenueBucket {
  if (isMonophase) return isUnderSt ? 'both' : 'monophase';
  return isUnderSt ? 'st' : 'plain';
}

export function byBucket<Value>(valueOf: (bucket: RevenueBucket) => Value): Record<RevenueBucket, Value> {
  return { plain: valueOf('plain'), monophase: valueOf('monophase'), st: valueOf('st'), both: valueOf('both') };
}

export interface SimplesMonth {
  /** As `2026-12`, or any day of it. */
  month: YearMonth;
  rbt12: Amount;
  /** A bucket that is left out has none. One whose returns pass its sales is negative, and pays nothing. */
  revenue: Partial<Record<RevenueBucket, Amount>>;
}

/** Rates are percentages, and are not rounded. */
export interface SimplesTax {
  /** From 1 to 6. */
  bandNumber: number;
  band: SimplesBand;
  effectiveRate: Decimal;
  /** `dropped` is the share of the tax that the bucket does not pay. */
  buckets: Record<RevenueBucket, { revenue: Decimal; dropped: Decimal; rate: Decimal; tax: Decimal }>;
  total: Decimal;
  /** What is paid when all the revenue is declared as one, and how much more that is. */
  withoutSplit: Decimal;
  saving: Decimal;
}

function ruleFor(month: YearMonth): SimplesRule {
  if (!/^\d{4}-(0[1-9]|1[0-2])(-\d\d)?$/.test(month))
    throw new RuleError('invalid-month', 'Informe o mês como AAAA-MM.');
  const rule = SIMPLES_RULES.findLast(({ from }) => from <= month);
  if (!rule) throw new RuleError('no-simples-rule', 'O Simples Nacional só é estimado a partir de 01/2018.');
  return rule;
}

/** A month's Simples Nacional for a retailer. Each bucket is rounded once. */
export function simplesTax({ month, rbt12, revenue }: SimplesMonth): SimplesTax {
  const { bands, monophase } = ruleFor(month);
  // A company with no revenue yet pays the first band's rate.
  const base = nonNegative(rbt12, 'A receita de 12 meses').clampedTo(1, Infinity);
  const band = bands.find(({ upTo }) => base.lte(upTo));
  if (!band) {
    const message = `A receita de 12 meses, ${formatMoney(base)}, passa do limite do Simples Nacional, ${formatMoney(bands.at(-1)!.upTo)}.`;
    throw new RuleError('over-simples-limit', message);
  }

  const yearly = base.times(band.nominal).dividedBy(100).minus(band.deduction);
  // Dividing last keeps an exact half cent from being rounded down.
  const taxOn = (amount: Decimal, kept: Amount): Decimal =>
    greater(amount, ZERO).times(yearly).times(kept).dividedBy(base.times(100));
  const buckets = byBucket((bucket) => {
    const dropped = sum([
      monophase && (bucket === 'monophase' || bucket === 'both') ? band.pisCofinsShare : '0',
      bucket === 'st' || bucket === 'both' ? band.icmsShare : '0',
    ]);
    const [amount, kept] = [decimal(revenue[bucket] ?? '0'), dropped.negated().plus(100)];
    return { revenue: amount, dropped, rate: taxOn(decimal('100'), kept), tax: roundMoney(taxOn(amount, kept)) };
  });
  const all = Object.values(buckets);
  const total = sum(all.map(({ tax }) => tax));
  const withoutSplit = all.some(({ dropped, revenue: amount }) => dropped.gt(0) && amount.gt(0))
    ? roundMoney(taxOn(sum(all.map((each) => greater(each.revenue, ZERO))), '100'))
    : total;
  return {
    bandNumber: bands.indexOf(band) + 1,
    band,
    effectiveRate: buckets.plain.rate,
    buckets,
    total,
    withoutSplit,
    saving: withoutSplit.minus(total),
  };
}

/**
 * The months whose revenue sets a month's rate. A company that opened less than a year before has fewer, and at the
 * very start has only the month itself.
 */
export function rbt12Months(month: YearMonth, openedIn: YearMonth | null = null): YearMonth[] {
  const last = shiftMonth(month, -1 - ruleFor(month).lag);
  const lived = monthsBetween(shiftMonth(last, -11), last).filter((each) => !openedIn || each >= openedIn);
  return lived.length > 0 ? lived : [month];
}

/** The revenue of those months, as a year's: their average times twelve. */
export function rbt12Of(revenues: readonly Amount[]): Decimal {
  return roundMoney(sum(revenues).times(12).dividedBy(revenues.length)).clampedTo(0, Infinity);
}
