import { daysBetween, formatDate, type IsoDate } from '../dates/calendar.ts';
import { formatMonth, type YearMonth } from '../dates/months.ts';
import { type Amount, decimal, greater, lesser } from '../money/decimal.ts';
import { formatMoney, formatPercent } from '../money/pt-br.ts';

/** A value that is allowed, but is more often a slip of the hand. Each rule here gives those that it finds. */
export interface Oddity {
  code: `unlikely-${string}`;
  message: string;
}

/** A misplaced comma makes a figure at least this many times too large or too small. */
export const SLIP_FACTOR = 10;

/** Under a year, so that a date with the wrong year is caught even when it is some weeks away. */
const ELEVEN_MONTHS = 335;

function oddity(isOdd: boolean, name: string, message: string): Oddity[] {
  return isOdd ? [{ code: `unlikely-${name}`, message }] : [];
}

function span(days: number): string {
  if (days < 90) return `${days} dias`;
  return days < 730 ? `${Math.round(days / 30.44)} meses` : `${Math.round(days / 365.25)} anos`;
}

/** How many days a date may stand before and after another. */
interface Window {
  around: IsoDate;
  /** What that other date is, as it reads after "antes". */
  name: string;
  before?: number;
  after?: number;
}

function outside(code: string, subject: string, day: IsoDate, window: Window): Oddity[] {
  const { around, name, before = Infinity, after = Infinity } = window;
  const days = daysBetween(around, day);
  const distance = `${span(Math.abs(days))} ${days < 0 ? 'antes' : 'depois'}`;
  const message = `${subject}, ${formatDate(day)}, fica ${distance} ${name}, ${formatDate(around)}.`;
  return oddity(days < -before || days > after, code, message);
}

/** Interest and fines seldom add half to a bill. */
export function unlikelyPayment(paid: Amount, amount: Amount): Oddity[] {
  const interest = decimal(paid).minus(decimal(amount));
  const message = `O valor pago, ${formatMoney(paid)}, passa muito do valor da conta, ${formatMoney(amount)}: seriam ${formatMoney(interest)} de juros.`;
  return oddity(interest.times(2).gt(decimal(amount)), 'payment', message);
}

/** A discount of more than half of what is owed. */
export function unlikelyDiscount(discount: Amount, owed: Amount): Oddity[] {
  const message = `O desconto, ${formatMoney(discount)}, é mais da metade de ${formatMoney(owed)}.`;
  return oddity(decimal(discount).times(2).gt(decimal(owed)), 'discount', message);
}

/** An advance may come a little before its bill. */
export function unlikelyPaymentDay(paidOn: IsoDate, issuedOn: IsoDate): Oddity[] {
  return outside('payment-day', 'A data de pagamento', paidOn, { around: issuedOn, name: 'da emissão', before: 60 });
}

export function unlikelyReceiptDay(receivedOn: IsoDate, closedOn: IsoDate): Oddity[] {
  const window = { around: closedOn, name: 'do fechamento', before: 60 };
  return outside('receipt-day', 'A data do pagamento', receivedOn, window);
}

/** The day of a bill, a purchase or a closing that is being typed in. `subject` names it, as `A emissão`. */
export function unlikelyDocumentDay(subject: string, day: IsoDate, today: IsoDate): Oddity[] {
  return outside('day', subject, day, { around: today, name: 'de hoje', before: ELEVEN_MONTHS, after: 60 });
}

/** A due date that is most of a year after the day that it counts from. `name` names that day, as `da emissão`. */
export function unlikelyDueDay(dueOn: IsoDate, name: string, issuedOn: IsoDate): Oddity[] {
  return outside('due-day', 'O vencimento', dueOn, { around: issuedOn, name, after: ELEVEN_MONTHS });
}

/** `drawer` is all the cash that the register held, before any was taken out. */
export function unlikelyWithdrawal(withdrawn: Amount, drawer: Amount): Oddity[] {
  const message = `A sangria, ${formatMoney(withdrawn)}, é maior que o dinheiro que havia no caixa, ${formatMoney(drawer)}.`;
  return oddity(decimal(withdrawn).gt(0) && decimal(withdrawn).gt(decimal(drawer)), 'withdrawal', message);
}

/** A count that is off by a slip's factor, either way, and by more than R$ 100,00. */
export function unlikelyCount(method: string, counted: Amount, expected: Amount): Oddity[] {
  const pair = [decimal(counted), decimal(expected)] as const;
  const [low, high] = [lesser(...pair), greater(...pair)];
  const message = `Em ${method} foram contados ${formatMoney(counted)}, e o esperado é ${formatMoney(expected)}.`;
  return oddity(high.gte(low.times(SLIP_FACTOR)) && high.minus(low).gt(100), 'count', message);
}

/** A month's typed revenue that is five times over or under the median of those typed and known. Zero is no slip. */
export function unlikelyRevenues(
  typed: readonly { month: YearMonth; revenue: Amount }[],
  known: readonly Amount[],
): Oddity[] {
  const all = [...known, ...typed.map(({ revenue }) => revenue)].map(decimal).filter((amount) => amount.gt(0));
  const median = all.sort((a, b) => a.comparedTo(b))[Math.floor(all.length / 2)];
  const odd = typed.filter(({ revenue }) => {
    const amount = decimal(revenue);
    return median && amount.gt(0) && greater(amount, median).gte(lesser(amount, median).times(5));
  });
  const named = odd.map(({ month, revenue }) => `${formatMonth(month)}, ${formatMoney(revenue)}`).join('; ');
  const message = `A receita costuma ser de ${formatMoney(median ?? '0')} por mês. Confira a de ${named}.`;
  return oddity(odd.length > 0, 'revenue', message);
}

/** A store's goal that is three times over or under what it sells in a month. */
export function unlikelyGoal(goal: Amount, usual: Amount): Oddity[] {
  const pair = [decimal(goal), decimal(usual)] as const;
  const message = `A meta, ${formatMoney(goal)}, está longe do que a loja vende em um mês, cerca de ${formatMoney(usual)}.`;
  return oddity(pair[1].gt(0) && greater(...pair).gt(lesser(...pair).times(3)), 'goal', message);
}

/** A seller's goal that is over the whole store's month, or under a hundredth of it. */
export function unlikelySellerGoal(seller: string, goal: Amount, ofStore: Amount): Oddity[] {
  const [own, whole] = [decimal(goal), decimal(ofStore)];
  const message = `A meta de ${seller}, ${formatMoney(goal)}, destoa do mês da loja, ${formatMoney(ofStore)}.`;
  return oddity(whole.gt(0) && (own.gt(whole) || own.times(100).lt(whole)), 'seller-goal', message);
}

/** A tier pays on all of a seller's sales, so `15` is most often a slip for `1,5`. */
export function unlikelyTier(percent: Amount): Oddity[] {
  const message = `Um prêmio de ${formatPercent(percent)} sobre todas as vendas do vendedor é muito acima do usual.`;
  return oddity(decimal(percent).gte(SLIP_FACTOR), 'tier', message);
}
