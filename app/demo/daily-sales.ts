import { groupBy } from '@webgestor/contract';
import { addDays, type Decimal, decimal, type IsoDate, type Payment, sum, toInstant, weekdayOf } from '@webgestor/core';
import { type Chain, type ChainProduct, dayNumber, sendsOnlyXml, stampOf } from './chain.ts';
import type { Counter } from './counters.ts';
import { cancellationXml, keyOf, type MadeNote, noteXml } from './fiscal-xml.ts';
import { type TillPrice, tillPricesIn } from './offer-plan.ts';
import { printed, returnNote } from './printed-receipts.ts';
import { Random, weighted } from './random.ts';
import { CASH, type DrawProduct, ringUp } from './ring-up.ts';

/** Tells the generator's own receipts from those that someone imports into the sample. */
export const SAMPLE_SERIES = 880;

export const BY_WEEKDAY = [0.62, 1.12, 1.04, 1.02, 1.03, 1.14, 1.03];
export const BY_STORE = [1.3, 0.95, 0.75];
export const BY_HOUR = [1, 0.6, 0.3, 0.2, 0.2, 0.4, 1, 3, 6, 9, 11, 11, 9, 7, 7, 8, 9, 12, 13, 11, 8, 5, 3, 2];

/** The first and last second of each. Every shift has a register of its own. */
const SHIFTS = [
  [0, 14 * 3600 - 1],
  [14 * 3600, 24 * 3600 - 1],
] as const;

/** The store that sends only XML has a return at every so many sales, which gives its entry notes consecutive numbers. */
const SALES_PER_RETURN = 60;

/** Its till also skips some numbers, as that day of each month begins. */
export const SKIPS = { day: '20', numbers: 2 };

const OPENING_FLOAT = '150.00';

const drawHour = weighted([...BY_HOUR.keys()], (hour) => BY_HOUR[hour]!);

/** One record of the store API, in its wire form, and when its till sends it. */
export interface TillRecord {
  kind: 'sales' | 'cancellations' | 'returns' | 'registers' | 'shortages';
  filial_id: number;
  at: Date;
  record: object;
  sold?: { produto_id: number; quantity: number }[];
  /** What it puts in the register, or with a minus sign takes out. */
  money?: Payment[];
  /** The fiscal document that says the same, if there is one. */
  xml?: () => string;
}

/** One store's shift on one day. */
interface Shift {
  counter: Counter;
  day: IsoDate;
  index: number;
  caixa_id: number;
  random: Random;
  tillPrice: TillPrice;
  stampAt: (second: number) => string;
  sent: (second: number) => Pick<TillRecord, 'filial_id' | 'at'>;
}

function seasonality(month: number, peakMonth: number, strength: number): number {
  return 1 + strength * Math.cos(((month - peakMonth) * Math.PI) / 6);
}

/** What a sale is called by its till, by its receipt and, where it is returned by an NF-e, by that note. */
interface Numbers {
  sale: number;
  receipt: number;
  returnNote?: number;
}

/** A sale, and for a few the cancellation or the return that follows it. */
function serve(shift: Shift, second: number, numbers: Numbers, draw: DrawProduct, subsidised: boolean): TillRecord[] {
  const number = numbers.sale;
  const { counter, day, caixa_id, random, stampAt, sent } = shift;
  const priceOf = (product: ChainProduct): Decimal => shift.tillPrice(product, counter, day, second);
  const { basket, products } = ringUp(counter, random, { draw, priceOf }, subsidised);
  const issuedAt = stampAt(second);
  const seller = counter.sellers[random.chance(0.72) ? shift.index : 2];
  const header = {
    model: '65',
    number: numbers.receipt,
    series: SAMPLE_SERIES,
    issuedAt: stampOf(day, second),
    issuer: counter,
  } as const;
  const receipt = (): MadeNote => ({ ...header, ...printed(basket, products, counter, seller) });
  const sale: TillRecord = {
    kind: 'sales',
    ...sent(second),
    record: {
      ...basket,
      venda_nota_id: number,
      venda_data_hora: issuedAt,
      caixa_id,
      vendedor_id: seller?.vendedor_id,
      nfce: { chave: keyOf(header), data_nfce_envio: issuedAt },
    },
    sold: basket.item.map(({ produto_id, itemvend_quant }) => ({ produto_id, quantity: Number(itemvend_quant) })),
    money: basket.fpagtos.map(({ forma, valor }) => ({ code: forma, amount: valor })),
    xml: () => noteXml(receipt()),
  };
  const later = Math.min(second + random.between(60, 1500), SHIFTS[shift.index]![1]);
  const isUndone = !subsidised && !basket.cliente_id && second > 0 && random.chance(0.03);
  const isCancelled = isUndone && random.chance(0.55) && !numbers.returnNote;
  if (!isCancelled && !(sendsOnlyXml(counter) ? numbers.returnNote : isUndone)) return [sale];
  if (isCancelled)
    return [
      { ...sale, money: [] },
      {
        kind: 'cancellations',
        ...sent(later),
        record: { venda_nota_id: number },
        xml: () => cancellationXml(keyOf(header)),
      },
    ];

  const { produto_id, itemvend_quant: quantidade, itemvend_total: valor } = basket.item[0]!;
  const item = [{ produto_id, quantidade, valor }];
  const record = {
    numero: number,
    venda_nota_id: number,
    data_hora: stampAt(later),
    caixa_id,
    item,
    valor_vista: valor,
  };
  const xml = (): string => noteXml(returnNote(receipt(), numbers.returnNote!, stampOf(day, later)));
  return [sale, { kind: 'returns', ...sent(later), record, money: [{ code: CASH, amount: `-${valor}` }], xml }];
}

/** The shift's register as it opens, and as it closes: mostly counted right. */
function keepRegister(
  { counter, index, caixa_id, random, stampAt, sent }: Shift,
  records: readonly TillRecord[],
): TillRecord[] {
  const [opens, closes] = SHIFTS[index]!;
  const operator = counter.sellers[index]?.vendedor.split(' · ')[0];
  const opened = { caixa_id, abertura: stampAt(opens), operador_abertura: operator, valor_abertura: OPENING_FLOAT };

  const recargas = random.pick(['0', '0', '20', '35', '50']);
  const floats = [OPENING_FLOAT, recargas].map((amount) => ({ code: CASH, amount }));
  const byCode = groupBy([...floats, ...records.flatMap(({ money = [] }) => money)], ({ code }) => code);
  const held = new Map([...byCode].map(([code, parts]) => [code, sum(parts.map(({ amount }) => amount))]));
  const cash = held.get(CASH)!;
  const sangria = cash.gt(300) ? cash.minus(200).toNearest(50) : decimal('0');
  const suprimento = cash.lt(100) ? decimal('200').minus(cash).toNearest(50) : decimal('0');
  const mistake = random.chance(0.15) ? random.pick(['-10', '-2', '-0.50', '0.25', '5']) : '0';
  held.set(CASH, cash.minus(sangria).plus(suprimento).plus(mistake));

  const closed = {
    ...opened,
    fechamento: stampAt(closes),
    operador_fechamento: operator,
    recargas,
    sangria: sangria.toFixed(2),
    suprimento: suprimento.toFixed(2),
    contados: [...held].map(([forma, valor]) => ({ forma, valor: valor.toFixed(2) })),
  };
  return [
    { kind: 'registers', ...sent(opens), record: opened },
    { kind: 'registers', ...sent(closes), record: closed },
  ];
}

/** How many sales a store makes on a day, and the chance that the rest of that day draws on. */
function openDay({ index }: Counter, day: IsoDate, salesPerDay: number): { count: number; random: Random } {
  const random = new Random(`sales ${index} ${day}`);
  const payday = Number(day.slice(8)) <= 10 ? 1.1 : 0.95;
  const season = seasonality(Number(day.slice(5, 7)), 7, 0.08);
  const shape = BY_WEEKDAY[weekdayOf(day)]! * BY_STORE[index % BY_STORE.length]! * season * payday;
  return { count: Math.round(salesPerDay * shape * (0.85 + 0.3 * random.next())), random };
}

const NUMBERING_STARTS = '2022-01-01';

type Spent = { sales: number; skipped: number };

const spentByStore = new Map<string, Map<IsoDate, Spent>>();

/** The numbers that a store's till has spent when a day's first sale comes. Days are sold in any order, so all are counted. */
export function spentBefore(counter: Counter, day: IsoDate, salesPerDay: number): Spent {
  const store = `${counter.index} ${salesPerDay}`;
  const byDay = spentByStore.get(store) ?? new Map([[NUMBERING_STARTS, { sales: 0, skipped: 0 }]]);
  spentByStore.set(store, byDay);
  for (let last = addDays(NUMBERING_STARTS, byDay.size - 1); last < day; last = addDays(last, 1)) {
    const [{ sales, skipped }, next] = [byDay.get(last)!, addDays(last, 1)];
    byDay.set(next, {
      sales: sales + openDay(counter, last, salesPerDay).count,
      skipped: skipped + (sendsOnlyXml(counter) && next.endsWith(SKIPS.day) ? SKIPS.numbers : 0),
    });
  }
  return byDay.get(day)!;
}

function storeDay(
  counter: Counter,
  day: IsoDate,
  salesPerDay: number,
  draws: { any: DrawProduct; subsidised: DrawProduct },
  tillPrice: TillPrice,
): TillRecord[] {
  const { count, random } = openDay(counter, day, salesPerDay);
  const spent = spentBefore(counter, day, salesPerDay);
  // The stores never close, and a sale at midnight keeps today's charts from being empty at any hour.
  const seconds = Array.from({ length: count }, (_, index) =>
    index === 0 ? 0 : drawHour(random) * 3600 + random.between(0, 3599),
  ).sort((a, b) => a - b);

  const midnight = toInstant(day, counter.fuso).getTime();
  const sent: Shift['sent'] = (second) => ({ filial_id: counter.filial_id, at: new Date(midnight + 1000 * second) });
  const stampAt = (second: number): string => `${day}T${new Date(second * 1000).toISOString().slice(11, 19)}`;
  const records = SHIFTS.flatMap(([opens, closes], index) => {
    const shift = { counter, day, index, caixa_id: 2 * dayNumber(day) + index, random, tillPrice, stampAt, sent };
    const served = seconds.flatMap((second, order) => {
      if (second < opens || second > closes) return [];
      const ordinal = spent.sales + order + 1;
      const returnNote =
        sendsOnlyXml(counter) && ordinal % SALES_PER_RETURN === 0 ? ordinal / SALES_PER_RETURN : undefined;
      const subsidised = (order === 0 || random.chance(0.08)) && !returnNote;
      return serve(
        shift,
        second,
        { sale: dayNumber(day) * 10_000 + order, receipt: ordinal + spent.skipped, returnNote },
        subsidised ? draws.subsidised : draws.any,
        subsidised,
      );
    });
    return [...served, ...keepRegister(shift, served)];
  });
  if (random.chance(0.7)) return records;
  const missed = {
    numero: dayNumber(day),
    data_hora: stampAt(36_000),
    produto_id: draws.any(random).produto_id,
    vendedor_id: counter.sellers[0]?.vendedor_id,
  };
  return [...records, { kind: 'shortages', ...sent(36_000), record: missed }];
}

/** All that the chain's tills send on some days of one month. A day always gives the same records. */
export function tillRecordsOn(chain: Chain, counters: readonly Counter[], days: readonly IsoDate[]): TillRecord[] {
  const { products, size } = chain;
  const month = Number(days[0]?.slice(5, 7));
  const tillPrice = tillPricesIn(chain, month);
  const appeal = ({ popularity, range }: ChainProduct): number =>
    popularity * seasonality(month, range.peakMonth ?? 1, range.peakMonth ? 0.45 : 0);
  const draws = {
    any: weighted(products, appeal),
    subsidised: weighted(
      products.filter(({ range }) => range.popularPharmacy),
      appeal,
    ),
  };
  return days.flatMap((day) =>
    counters.flatMap((counter) => storeDay(counter, day, size.salesPerDay, draws, tillPrice)),
  );
}
