import { type Amount, type Decimal, decimal, nonNegative, sum, ZERO } from '../money/decimal.ts';
import { percentOf } from '../money/percent.ts';
import { RuleError } from '../rule-error.ts';

export interface AbcClass {
  name: string;
  /** Its percentage of the total. */
  share: Amount;
}

export const DEFAULT_ABC_CLASSES: readonly AbcClass[] = [
  { name: 'A', share: '50' },
  { name: 'B', share: '30' },
  { name: 'C', share: '20' },
];

export interface AbcCurve<Item> {
  /** Highest value first. Shares are percentages of all the positive values. */
  items: { item: Item; rank: number; className: string; share: Decimal; cumulativeShare: Decimal }[];
  classes: { name: string; count: number; total: Decimal; share: Decimal }[];
}

export function checkAbcClasses(classes: readonly AbcClass[]): void {
  if (new Set(classes.map(({ name }) => name)).size < classes.length) {
    throw new RuleError(
      'repeated-class',
      'Curvas com o mesmo nome. Certifique-se de que os nomes das curvas sejam únicos.',
    );
  }
  if (!sum(classes.map(({ share }) => nonNegative(share, 'A porcentagem da curva'))).eq(100)) {
    throw new RuleError('shares-not-100', 'As porcentagens das curvas devem somar 100%.');
  }
}

const counted = (value: Decimal): Decimal => (value.gt(0) ? value : ZERO);

/**
 * Ranks items by value, then id. An item's class comes from the share of those before it, so the first is always in the
 * first class. Zero and negative values are in the last. `running` adds up the positive values so far.
 */
export function abcRanking<Item extends { id: number; value: Amount }>(
  items: readonly Item[],
  classes = DEFAULT_ABC_CLASSES,
): { item: Item; className: string; running: Decimal }[] {
  checkAbcClasses(classes);
  const sorted = items
    .map((item) => ({ item, value: decimal(item.value) }))
    .sort((a, b) => b.value.comparedTo(a.value) || a.item.id - b.item.id);
  const whole = sum(sorted.map(({ value }) => counted(value)));
  const limits = classes.map((_class, index) =>
    whole.times(sum(classes.slice(0, index + 1).map(({ share }) => share))).dividedBy(100),
  );

  let running = ZERO;
  return sorted.map(({ item, value }) => {
    // Once the positive values are used up, no limit is left above the running total.
    const { name } = classes.at(limits.findIndex((limit) => running.lt(limit)))!;
    running = running.plus(counted(value));
    return { item, className: name, running };
  });
}

/** The ranking, with each item's share and each class's total. */
export function abcCurve<Item extends { id: number; value: Amount }>(
  items: readonly Item[],
  classes = DEFAULT_ABC_CLASSES,
): AbcCurve<Item> {
  const ranking = abcRanking(items, classes);
  const whole = ranking.at(-1)?.running ?? ZERO;
  const shareOf = (value: Decimal): Decimal => percentOf(value, whole) ?? ZERO;
  const ranked = ranking.map(({ item, className, running }, index) => ({
    item,
    rank: index + 1,
    className,
    share: shareOf(counted(decimal(item.value))),
    cumulativeShare: shareOf(running),
  }));
  return {
    items: ranked,
    classes: classes.map(({ name }) => {
      const values = ranked.filter(({ className }) => className === name).map(({ item }) => decimal(item.value));
      return { name, count: values.length, total: sum(values), share: shareOf(sum(values.map(counted))) };
    }),
  };
}
