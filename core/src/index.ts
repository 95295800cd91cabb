export * from './dates/calendar.ts';
export * from './dates/time-zone.ts';
export * from './fiscal/cfop.ts';
export * from './fiscal/document.ts';
export * from './fiscal/entry.ts';
export * from './fiscal/launch-checks.ts';
export * from './fiscal/payments.ts';
export * from './fiscal/receipt.ts';
export * from './fiscal/totals.ts';
export * from './identifiers/access-key.ts';
export * from './identifiers/gtin.ts';
export * from './identifiers/states.ts';
export * from './identifiers/tax-id.ts';
export * from './money/allocate.ts';
export { type Amount, type Decimal, decimal, isDecimalText, sum } from './money/decimal.ts';
export * from './money/percent.ts';
export * from './money/pt-br.ts';
export * from './money/rounding.ts';
export * from './pricing/ceiling.ts';
export { RuleError } from './rule-error.ts';
export {
  compareMovements,
  MOVEMENT_RANK,
  type Movement,
  type MovementKind,
  type StockBalance,
  type StockBatch,
  type ValuedMovement,
} from './stock/movement.ts';
export * from './stock/valuation.ts';
export * from './statistics/ticket.ts';
export * from './pricing/margins.ts';
