/** A movement that left a balance of zero, or that started from one. */
export interface ShelfEvent {
  day: number;
  /** The sign of the balance after it. */
  balance: number;
}

/** A product that was on the shelf for a day or two tells little of its pace, and would be grossly overbought. */
const LEAST_SHARE_OF_PERIOD = 1 / 3;

/** A sale from a balance of zero shows that the books were wrong, so the days before it are not known to be empty. */
function emptyDays(events: readonly ShelfEvent[], length: number): Set<number> {
  const days = new Set<number>();
  const mark = (from: number, before: number): void => {
    for (let day = from; day < before; day += 1) days.add(day);
  };
  let emptyFrom: number | null = null;
  for (const [index, { day, balance }] of events.entries()) {
    if (balance > 0) mark(emptyFrom ?? (index === 0 ? 0 : day), day);
    emptyFrom = balance === 0 ? (emptyFrom ?? day + 1) : null;
  }
  mark(emptyFrom ?? length, length);
  return days;
}

/** Units sold on each day of a period, without the days known to be out of stock. */
export function demandSeries(
  sold: { days: readonly number[]; units: readonly number[] },
  events: readonly ShelfEvent[],
  length: number,
): number[] {
  const series = new Array<number>(length).fill(0);
  for (const [index, day] of sold.days.entries()) series[day]! += sold.units[index]!;
  if (events.length === 0) return series;
  const empty = emptyDays(events, length);
  let spare = length - Math.ceil(length * LEAST_SHARE_OF_PERIOD);
  return series.filter((units, day) => units !== 0 || !empty.has(day) || (spare -= 1) < 0);
}
