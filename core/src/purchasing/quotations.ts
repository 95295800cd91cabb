import { type Amount, type Decimal, decimal, nonNegative, sum } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';

/** One supplier's reply for one product. */
export interface Quotation {
  supplier: string;
  /** Per unit, after discounts and with taxes. */
  netPrice: Amount;
  /** True unless it is set. */
  inStock?: boolean;
  minimumQuantity?: Amount;
  termDays?: number;
  /** The units of a multipack, when the supplier sells only whole ones. */
  pack?: number;
}

export interface QuotedItem {
  quantity: Amount;
  quotations: readonly Quotation[];
  /** The supplier that the buyer chose by hand. */
  chosenSupplier?: string | null;
}

export interface QuotationChoice {
  quotation: Quotation;
  manual: boolean;
  total: Decimal;
}

/** What is bought of a supplier to cover a quantity, in whole packs, and what that costs. */
export function quotedPurchase(
  { netPrice, pack = 1 }: Quotation,
  quantity: Amount,
): { units: Decimal; total: Decimal } {
  const units = pack > 1 ? decimal(quantity).dividedBy(pack).ceil().times(pack) : decimal(quantity);
  return { units, total: roundMoney(units.times(netPrice)) };
}

/** The buyer's own choice; else the lowest price that can be delivered, and on a tie the longest term. */
export function chooseQuotation({ quantity, quotations, chosenSupplier }: QuotedItem): QuotationChoice | null {
  const units = nonNegative(quantity, 'A quantidade');
  const priced = quotations
    .filter(({ netPrice }) => nonNegative(netPrice, 'O preço').gt(0))
    .sort((a, b) => decimal(a.netPrice).comparedTo(b.netPrice) || (b.termDays ?? 0) - (a.termDays ?? 0));
  const manual = priced.find(({ supplier }) => supplier === chosenSupplier);
  const quotation =
    manual ??
    priced.find(({ inStock = true, minimumQuantity = '0' }) => inStock && units.gte(decimal(minimumQuantity)));
  return quotation ? { quotation, manual: manual !== undefined, total: quotedPurchase(quotation, units).total } : null;
}

/** What the choices add up to at each supplier, and whether that misses its minimum order. */
export function supplierTotals(
  choices: readonly (QuotationChoice | null)[],
  minimumOrders: ReadonlyMap<string, Amount> = new Map(),
): { supplier: string; total: Decimal; belowMinimum: boolean }[] {
  const made = choices.filter((choice) => choice !== null);
  return [...new Set(made.map(({ quotation }) => quotation.supplier))].map((supplier) => {
    const total = sum(made.filter(({ quotation }) => quotation.supplier === supplier).map((choice) => choice.total));
    return { supplier, total, belowMinimum: total.lt(decimal(minimumOrders.get(supplier) ?? '0')) };
  });
}
