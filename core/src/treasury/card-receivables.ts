import { daysBetween, type IsoDate } from '../dates/calendar.ts';
import { splitAmount } from '../finance/instalments.ts';
import { groupBy } from '../group-by.ts';
import { type Decimal, decimal, sum, ZERO } from '../money/decimal.ts';
import { CARD_METHODS, cardDueDate, cardFee, type CardMethod, type CardTerms, termsFinder } from './card-terms.ts';
import { type CardTrace, matchCardSales } from './match-cards.ts';

interface Named {
  key: string;
  day: IsoDate;
  minute: number | null;
  brand: string | null;
  authorisation: string | null;
}

/** A payment at one of our tills. A refund is negative. */
export interface CardPayment extends Named {
  method: CardMethod;
  amount: string;
  instalments: number;
  /** An acquirer's sheet covers it, so it should be there. */
  isCovered: boolean;
}

/** A row of an acquirer's sheet. The rows of one sale share a key. */
export interface AcquirerRow extends Named {
  method: CardMethod | null;
  /** Zero for a row that tells the whole sale. */
  instalment: number;
  instalments: number;
  gross: string;
  /** Null when the sheet does not say. */
  fee: string | null;
  /** Charged for paying early, besides the fee. */
  advanceFee: string;
  dueOn: IsoDate | null;
}

/** Money that will reach the bank on one day, from one sale. */
export interface CardReceivable {
  payment: CardPayment | undefined;
  /** The acquirer's row, whose word it then is. */
  row: AcquirerRow | undefined;
  day: IsoDate;
  method: CardMethod;
  brand: string | null;
  instalment: number;
  instalments: number;
  gross: Decimal;
  /** Null while neither the table nor the acquirer tells it. */
  fee: Decimal | null;
  dueOn: IsoDate;
}

export interface CardFault extends Named {
  fault: 'notAtAcquirer' | 'noReceipt' | 'overcharged';
  payment: CardPayment | undefined;
  method: CardMethod;
  gross: Decimal;
  /** The money at stake: the sale, or what the fee passes the table by. */
  amount: Decimal;
  fees?: { charged: Decimal; agreed: Decimal };
}

interface AcquirerSale extends CardTrace {
  /** Its whole row, or else that of its first known instalment. */
  head: AcquirerRow;
  rows: AcquirerRow[];
  instalments: number;
  gross: Decimal;
}

/** A spreadsheet drops a code's leading zeros. */
function codesOf(...given: (string | null)[]): string[] {
  return given.flatMap((code) => code?.toUpperCase().replace(/^0+/, '') || []);
}

const centsOf = (amount: Decimal | string): number => Math.round(Number(amount) * 100);

function acquirerSales(given: readonly AcquirerRow[]): AcquirerSale[] {
  const bySale = groupBy(given, ({ day, key }) => day + key);
  return [...bySale.values()].map((rows) => {
    const head = rows.sort((a, b) => a.instalment - b.instalment)[0]!;
    const instalments = Math.max(...rows.flatMap((row) => [row.instalment, row.instalments]));
    const unknown = head.instalment === 0 ? 0 : instalments - rows.length;
    const told = head.instalment === 0 ? decimal(head.gross) : sum(rows.map(({ gross }) => gross));
    const gross = unknown === 0 ? told : told.plus(decimal(rows.at(-1)!.gross).times(unknown));
    const { day, minute, method, authorisation, key } = head;
    const [cents, slack] = [centsOf(gross), unknown * instalments];
    return { head, rows, instalments, gross, day, minute, method, codes: codesOf(authorisation, key), cents, slack };
  });
}

/** A card that pays within a week, and of which nothing else is known, is taken as debit. */
function methodOf({ head: { day, dueOn }, method, instalments }: AcquirerSale, payment?: CardPayment): CardMethod {
  const isQuick = instalments === 1 && dueOn !== null && daysBetween(day, dueOn) < 7;
  return method ?? payment?.method ?? (isQuick ? 'debito' : 'credito');
}

const inParts = (amount: Decimal, count: number): Decimal[] =>
  count === 1 ? [amount] : splitAmount(amount.abs(), count).map((part) => (amount.lt(0) ? part.negated() : part));

/** Working out a banking day costs far more than remembering it. */
function remembered(): typeof cardDueDate {
  const known = new Map<string, IsoDate>();
  return (soldOn, days, instalment) => {
    const key = `${soldOn} ${days} ${instalment}`;
    return known.get(key) ?? known.set(key, cardDueDate(soldOn, days, instalment)).get(key)!;
  };
}

/**
 * What one store's card payments will bring, and what is wrong with them. The acquirer's word wins over the table. A
 * payment that its sheet covers and lacks will not be paid, so it is a fault and no receivable.
 */
export function cardReceivables(
  storeId: number,
  given: { payments: readonly CardPayment[]; rows: readonly AcquirerRow[]; table: readonly CardTerms[] },
): { receivables: CardReceivable[]; faults: CardFault[] } {
  const [termsOf, dueDate] = [termsFinder(given.table), remembered()];
  const receivables: CardReceivable[] = [];
  const faults: CardFault[] = [];

  function byTable(sale: Omit<CardReceivable, 'instalment' | 'fee' | 'dueOn'>): CardReceivable[] {
    const { payment, row, day, method, brand, instalments, gross } = sale;
    const terms = termsOf({ storeId, day, method, brand, instalments });
    const fees = terms && inParts(cardFee(gross, terms), instalments);
    return inParts(gross, instalments).map((part, index) => {
      const [instalment, fee] = [index + 1, fees?.[index] ?? null];
      const dueOn = dueDate(day, (terms ?? CARD_METHODS[method]).days, instalment);
      return { payment, row, day, method, brand, instalment, instalments, gross: part, fee, dueOn };
    });
  }

  function byAcquirer(sale: AcquirerSale, payment: CardPayment | undefined): void {
    const { head, rows, instalments, day } = sale;
    const [method, brand] = [methodOf(sale, payment), head.brand ?? payment?.brand ?? null];
    const gross = payment ? decimal(payment.amount) : sale.gross;
    const parts = byTable({ payment, row: head, day, method, brand, instalments, gross });
    const fees = { charged: ZERO, agreed: ZERO };
    const isPriced = parts[0]!.fee !== null;
    const told = new Map<CardReceivable, { fee: Decimal; advanceFee: Decimal }>();
    const agreedOn = new Map(parts.map((part) => [part, part.fee ?? ZERO]));
    for (const row of rows) {
      const own = row.instalment === 0 ? parts : [parts[row.instalment - 1]!];
      const [grosses, charged, advances] = [row.gross, row.fee ?? '0', row.advanceFee].map((amount) =>
        inParts(decimal(amount), own.length),
      );
      for (const [index, part] of own.entries()) {
        part.gross = grosses![index]!;
        if (row.dueOn) part.dueOn = index === 0 ? row.dueOn : dueDate(row.dueOn, 0, index + 1);
        if (row.fee !== null) told.set(part, { fee: charged![index]!, advanceFee: advances![index]! });
      }
    }
    // Instalments that are still to be told take what the others leave of the sale.
    const untold = parts.findLast(({ instalment }) => !rows.some((row) => row.instalment === instalment));
    if (untold && instalments > 1) untold.gross = untold.gross.plus(gross.minus(sum(parts.map((part) => part.gross))));
    for (const [part, { fee, advanceFee }] of told) {
      part.fee = advanceFee.isZero() ? fee : fee.plus(advanceFee);
      [fees.charged, fees.agreed] = [fees.charged.plus(fee), fees.agreed.plus(agreedOn.get(part)!)];
    }
    receivables.push(...parts);

    const excess = fees.charged.minus(fees.agreed);
    // The acquirer may round each instalment its own way.
    if (isPriced && gross.gt(0) && centsOf(excess) > instalments)
      faults.push({ ...head, payment, method, brand, gross, fault: 'overcharged', amount: excess, fees });
    if (!payment) faults.push({ ...head, payment, method, brand, gross, fault: 'noReceipt', amount: gross });
  }

  const sales = acquirerSales(given.rows);
  const traces = (sales.length > 0 ? given.payments : []).map((payment) => {
    const { day, minute, method, authorisation, amount } = payment;
    return { payment, day, minute, method, codes: codesOf(authorisation), cents: centsOf(amount), slack: 0 };
  });
  const pairs = matchCardSales(traces, sales);
  for (const sale of sales) byAcquirer(sale, pairs.get(sale)?.payment);

  const paired = new Set([...pairs.values()].map(({ payment }) => payment));
  for (const payment of given.payments.filter((each) => !paired.has(each))) {
    const { day, method, brand, instalments } = payment;
    const gross = decimal(payment.amount);
    if (payment.isCovered) faults.push({ ...payment, payment, gross, fault: 'notAtAcquirer', amount: gross });
    else receivables.push(...byTable({ payment, row: undefined, day, method, brand, instalments, gross }));
  }
  return { receivables, faults };
}
