export * from './accounting/bill-natures.ts';
export * from './accounting/income-statement.ts';
export {
  addDays,
  addMonths,
  daysBetween,
  endOfMonth,
  formatDate,
  type IsoDate,
  isValidDate,
  parseDate,
  parseTypedDate,
  parseTypedTime,
  startOfMonth,
  weekdayOf,
} from './dates/calendar.ts';
export * from './dates/months.ts';
export * from './dates/time-zone.ts';
export * from './finance/cash-register.ts';
export * from './finance/credit.ts';
export * from './finance/instalments.ts';
export * from './finance/payment.ts';
export * from './finance/rewards.ts';
export * from './finance/settlement.ts';
export * from './finance/unlikely.ts';
export * from './fiscal/cfop.ts';
export * from './fiscal/debt.ts';
export * from './fiscal/document.ts';
export * from './fiscal/doubts.ts';
export * from './fiscal/effects.ts';
export * from './fiscal/entry.ts';
export * from './fiscal/launch-checks.ts';
export * from './fiscal/limits.ts';
export * from './fiscal/linked-notes.ts';
export * from './fiscal/naming.ts';
export * from './fiscal/numbering.ts';
export * from './fiscal/payments.ts';
export * from './fiscal/receipt.ts';
export * from './fiscal/receipt-text.ts';
export * from './fiscal/recipient-events.ts';
export * from './fiscal/same-sale.ts';
export * from './fiscal/split-return.ts';
export * from './fiscal/totals.ts';
export * from './fiscal/units.ts';
export * from './identifiers/access-key.ts';
export * from './identifiers/boleto.ts';
export * from './identifiers/gtin.ts';
export * from './identifiers/phone.ts';
export * from './identifiers/registrations.ts';
export * from './identifiers/scan.ts';
export * from './identifiers/states.ts';
export * from './identifiers/tax-id.ts';
export * from './money/allocate.ts';
export { type Amount, type Decimal, decimal, isDecimalText, sum } from './money/decimal.ts';
export * from './money/percent.ts';
export * from './money/pt-br.ts';
export * from './money/rounding.ts';
export * from './pricing/agreement.ts';
export * from './pricing/ceiling.ts';
export * from './pricing/ecommerce.ts';
export * from './pricing/margins.ts';
export * from './pricing/overcharge.ts';
export * from './pricing/price-effect.ts';
export type { Prices } from './pricing/prices.ts';
export * from './pricing/repricing.ts';
export * from './promotions/applicable-price.ts';
export * from './promotions/campaign.ts';
export * from './promotions/escalated.ts';
export * from './promotions/kit.ts';
export * from './promotions/pay-and-take.ts';
export * from './purchasing/aggregate-stores.ts';
export * from './purchasing/budget.ts';
export type { EarlierSales, Forecast } from './purchasing/demand-model.ts';
export * from './purchasing/demand-series.ts';
export * from './purchasing/order-policy.ts';
export * from './purchasing/order-quantity.ts';
export * from './purchasing/share-delivery.ts';
export * from './purchasing/quotations.ts';
export * from './purchasing/replay-methods.ts';
export * from './purchasing/replay-stock.ts';
export * from './purchasing/target-stock.ts';
export { RuleError } from './rule-error.ts';
export * from './statistics/abc.ts';
export * from './statistics/goals.ts';
export * from './statistics/last-year.ts';
export * from './statistics/profit.ts';
export * from './statistics/projection.ts';
export * from './statistics/refill.ts';
export * from './statistics/ticket.ts';
export * from './statistics/week.ts';
export * from './stock/movement.ts';
export * from './stock/valuation.ts';
export { subtractBatches } from './stock/batches.ts';
export * from './stock/block-h.ts';
export * from './stock/delivery.ts';
export * from './stock/expiry.ts';
export * from './stock/transfers.ts';
export * from './tax/monophase.ts';
export * from './tax/tax-class.ts';
export * from './tax/tax-faults.ts';
export * from './tax/simples.ts';
export * from './tax/simples-rules.ts';
export * from './treasury/banking-days.ts';
export * from './treasury/card-receivables.ts';
export * from './treasury/card-terms.ts';
export * from './treasury/expected-takings.ts';
export * from './treasury/match-statement.ts';
export * from './treasury/payer-months.ts';
export * from './treasury/statement-rows.ts';
export * from './compare-text.ts';
export * from './plain-text.ts';
export * from './group-by.ts';
