import { addDays, daysBetween, type IsoDate, weekdayOf } from '../dates/calendar.ts';
import { type Amount, type Decimal, decimal, greater, sum, ZERO } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { nextBankingDay } from './banking-days.ts';

/** What one day's sales brought, or will bring, on one day: cash at once, and cards on their terms and after fees. */
export interface Takings {
  soldOn: IsoDate;
  dueOn: IsoDate;
  amount: Amount;
}

/** The shortest term that leads to a due date, so that one holiday's delay is not expected every week. */
function termOf(soldOn: IsoDate, dueOn: IsoDate): number {
  let days = Math.max(daysBetween(soldOn, dueOn), 0);
  while (days > 1 && nextBankingDay(addDays(soldOn, days - 1)) === dueOn) days -= 1;
  return days;
}

/**
 * What the sales still to be made will bring on each day, from `today` to `last`. A weekday sells the average of its
 * days in `past`, and its money takes as long to arrive as theirs did. Today only has what is left of its average.
 */
export function expectedTakings(past: readonly Takings[], today: IsoDate, last: IsoDate): Map<IsoDate, Decimal> {
  const totalOf = (takings: readonly Takings[]): Decimal => sum(takings.map(({ amount }) => amount));
  const weekdays = Array.from({ length: 7 }, (_, weekday) => {
    const own = past.filter(({ soldOn }) => soldOn < today && weekdayOf(soldOn) === weekday);
    const days = new Set(own.map(({ soldOn }) => soldOn)).size;
    const byWait = new Map<number, Decimal>();
    for (const { soldOn, dueOn, amount } of own) {
      const wait = termOf(soldOn, dueOn);
      byWait.set(
        wait,
        decimal(amount)
          .dividedBy(days)
          .plus(byWait.get(wait) ?? 0),
      );
    }
    return byWait;
  });

  const usual = sum([...weekdays[weekdayOf(today)]!.values()]);
  const stillToSell = greater(usual.minus(totalOf(past.filter(({ soldOn }) => soldOn === today))), ZERO);
  const arriving = new Map<IsoDate, Decimal>();
  for (let day = today; day <= last; day = addDays(day, 1)) {
    for (const [wait, amount] of weekdays[weekdayOf(day)]!) {
      const dueOn = wait === 0 ? day : nextBankingDay(addDays(day, wait));
      const part = day > today ? amount : usual.gt(0) ? amount.times(stillToSell).dividedBy(usual) : ZERO;
      if (dueOn <= last) arriving.set(dueOn, part.plus(arriving.get(dueOn) ?? 0));
    }
  }
  return new Map([...arriving].map(([day, amount]) => [day, roundMoney(amount)]));
}
