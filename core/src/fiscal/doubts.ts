import { formatDate, type IsoDate } from '../dates/calendar.ts';
import { unlikelyDueDay } from '../finance/unlikely.ts';
import { isValidAccessKey } from '../identifiers/access-key.ts';
import { type Amount, decimal, sum } from '../money/decimal.ts';
import { formatMoney, formatQuantity } from '../money/pt-br.ts';
import { amountOwed, billedCharges, leftToPay } from './debt.ts';
import type { FiscalNote } from './document.ts';
import type { Finding, LaunchLine } from './launch-checks.ts';
import { checkTotal, type TotalOptions } from './totals.ts';
import { batchesInUnits, isPackUnit, possibleCeilings, taxedPerUnit, timesApart } from './units.ts';

// What makes an invoice wait for a person. None of it stops a launch.

/** A wrong pack factor at least doubles or halves a cost. A yearly readjustment moves a price by a tenth at most. */
const JUMPS = { cost: '1.5', price: '1.3' };

function jumps(from: Amount | null | undefined, to: Amount | null, limit: string): boolean {
  return Boolean(from && to && decimal(from).gt(0) && decimal(to).gt(0) && timesApart(from, to).gt(limit));
}

type LineDoubt = (line: LaunchLine, receivedOn: IsoDate) => string | false | null | undefined;

const unitsOf = ({ item, factor }: LaunchLine): string => `1 ${item.unit} = ${formatQuantity(factor)} un.`;

const LINE_DOUBTS: Record<string, LineDoubt> = {
  'unsure-unit': (line) =>
    line.factorGuessed &&
    (taxedPerUnit(line.item).gt(1)
      ? `${line.name} vem em ${line.item.unit} com ${formatQuantity(taxedPerUnit(line.item))} ${line.item.taxedUnit}, e a nota não diz qual das duas a loja vende. Confira o fator: ${unitsOf(line)}`
      : `A nota não diz quantas unidades de ${line.name} há em cada ${line.item.unit}. Confira o fator: ${unitsOf(line)}`),
  'cost-jump': ({ name, entry: { unitCost }, product }) =>
    jumps(product?.lastCost, unitCost, JUMPS.cost) &&
    `O custo de ${name} passa de ${formatMoney(product!.lastCost!)} para ${formatMoney(unitCost!)}.`,
  'free-box': ({ name, item, entry, product }) =>
    entry.nature === 'free' &&
    isPackUnit(item.unit) &&
    product?.lastCost &&
    entry.units.times(product.lastCost).times(2).lte(item.gross) &&
    `A bonificação de ${name} vale ${formatMoney(item.gross)}, muito mais que ${formatQuantity(entry.units)} un. Confira o fator.`,
  'unsure-pmc': ({ name, item, factor, product, entry: { unitCost, ceiling } }) =>
    decimal(product?.ceiling ?? product?.price ?? '0').isZero() &&
    unitCost &&
    possibleCeilings(item, factor, unitCost).length > 1 &&
    `O PMC de ${name} na nota (${formatMoney(item.pmc!)}) pode ser da caixa ou da unidade. Fica ${formatMoney(ceiling!)} por unidade.`,
  'pmc-jump': ({ name, product, salePrice, entry: { ceiling } }) =>
    !ceiling?.eq(salePrice) &&
    jumps(product?.ceiling, ceiling, JUMPS.price) &&
    `O PMC de ${name} passa de ${formatMoney(product!.ceiling!)} para ${formatMoney(ceiling!)}.`,
  'price-jump': ({ name, salePrice, product }) =>
    jumps(product?.price, salePrice, JUMPS.price) &&
    `O preço de ${name} passa de ${formatMoney(product!.price)} para ${formatMoney(salePrice)}.`,
  'pmc-under-cost': ({ name, entry: { ceiling, unitCost } }) =>
    unitCost &&
    ceiling?.lt(unitCost) &&
    `O PMC de ${name} (${formatMoney(ceiling)}) é menor que o custo (${formatMoney(unitCost)}).`,
  'price-under-cost': ({ name, salePrice, entry: { unitCost, ceiling } }) =>
    decimal(salePrice).gt(0) &&
    unitCost?.toDecimalPlaces(2).gt(salePrice) &&
    !ceiling?.lt(unitCost) &&
    `O preço de ${name} (${formatMoney(salePrice)}) é menor que o custo (${formatMoney(unitCost)}).`,
  'batches-differ': ({ name, item, batches, factor, entry }) => {
    const read = batchesInUnits(item, batches, factor);
    const batched = formatQuantity(sum(read.batches.map(({ quantity }) => quantity)));
    return !read.addUp && `Os lotes de ${name} somam ${batched}, mas entram ${formatQuantity(entry.quantity)} un.`;
  },
  'expired-batch': ({ name, batches }, receivedOn) =>
    batches
      .filter(({ expiresOn }) => expiresOn !== null && expiresOn < receivedOn)
      .map(({ number, expiresOn }) => `O lote ${number} de ${name} venceu em ${formatDate(expiresOn!)}.`)
      .join(' '),
};

/** A line that leaves the price alone has no say in it. */
function twoPrices(lines: readonly LaunchLine[]): Finding[] {
  const proposed = new Map<number, Amount>();
  return lines.flatMap(({ item, name, product, salePrice, entry }) => {
    const setsPrice = entry.unitCost !== null || entry.ceiling !== null || !decimal(salePrice).eq(product?.price ?? 0);
    if (!product || !setsPrice) return [];
    const other = proposed.get(product.id) ?? salePrice;
    proposed.set(product.id, salePrice);
    const message = `A nota dá dois preços a ${name}: ${formatMoney(other)} e ${formatMoney(salePrice)}.`;
    return decimal(other).eq(salePrice) ? [] : { code: 'two-prices', message, line: item.line };
  });
}

/** The doubts about single lines. `receivedOn` is the day against which a batch has expired. */
export function lineDoubts(lines: readonly LaunchLine[], receivedOn: IsoDate): Finding[] {
  const entering = lines.filter(({ entry }) => entry.quantity.gt(0));
  const found = lines.flatMap((line) =>
    Object.entries(LINE_DOUBTS).flatMap(([code, doubt]) => {
      const applies = code === 'unsure-unit' ? line.entry.units.gt(0) : line.entry.quantity.gt(0);
      const message = applies && doubt(line, receivedOn);
      return message ? { code, message, line: line.item.line } : [];
    }),
  );
  return [...found, ...twoPrices(entering)];
}

export interface LaunchPlan {
  lines: readonly LaunchLine[];
  bills: readonly { amount: Amount; dueDate: IsoDate }[];
  options: TotalOptions;
  receivedOn: IsoDate;
}

function debtDoubts(note: FiscalNote, { lines, bills }: LaunchPlan): Record<string, string | false | undefined> {
  const cfops = lines.map(({ cfop }) => cfop);
  const [billed, left] = [sum(bills.map(({ amount }) => amount)), leftToPay(note, cfops)];
  const stated = sum(note.instalments.map(({ amount }) => amount));
  const charges = sum(note.items.map((item) => billedCharges(note, item)));
  const issuedOn = note.issuedAt.slice(0, 10);
  const early = bills.find(({ dueDate }) => dueDate < issuedOn);
  const days = bills.map(({ dueDate }) => dueDate).sort();
  const [late] = days.flatMap((day, index) =>
    unlikelyDueDay(day, index > 0 ? 'da parcela anterior' : 'da emissão', days[index - 1] ?? issuedOn),
  );
  return {
    'instalments-differ':
      !billed.eq(left) && `As parcelas somam ${formatMoney(billed)}, mas o valor a pagar é ${formatMoney(left)}.`,
    'instalments-not-owed':
      stated.gt(billed) &&
      amountOwed(note, cfops).eq(charges) &&
      `A nota traz parcelas de ${formatMoney(stated)}, mas a mercadoria dela não é cobrada nesta operação.`,
    'charges-presumed':
      charges.gt(0) &&
      stated.isZero() &&
      !note.billed &&
      `Sem parcelas na nota, ${formatMoney(charges)} de impostos e despesas sobre mercadoria não cobrada ficam a pagar.`,
    'unlikely-due-day': late?.message,
    'due-before-issue':
      early && `Uma parcela vence em ${formatDate(early.dueDate)}, antes da emissão (${formatDate(issuedOn)}).`,
  };
}

/** What a person should know before launching, and may accept. */
export function launchWarnings(note: FiscalNote, plan: LaunchPlan): Finding[] {
  const total = checkTotal(note, plan.options);
  const doubts = {
    'no-protocol': note.status === 'unconfirmed' && 'O XML não traz o protocolo de autorização da SEFAZ.',
    'key-check-digit': !isValidAccessKey(note.key) && 'O dígito verificador da chave de acesso não confere.',
    'totals-differ':
      !total.matches &&
      `Os itens somam ${formatMoney(total.computed)}, mas o total da nota é ${formatMoney(note.total)}.`,
    'new-taxes': note.taxesPresumed && presumedTaxesMessage(note),
    ...debtDoubts(note, plan),
  };
  return [
    ...Object.entries(doubts).flatMap(([code, message]) => (message ? { code, message } : [])),
    ...lineDoubts(plan.lines, plan.receivedOn),
  ];
}

export function presumedTaxesMessage({ total, payable }: FiscalNote): string {
  return `O pagamento não confere com ${formatMoney(total)} nem com ${formatMoney(payable)}, o total com IBS e CBS. Vale o total com eles.`;
}
