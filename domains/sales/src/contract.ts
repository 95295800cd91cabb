export * from './look-up/look-up.contract.ts';
export * from './cash-registers/cash-registers.contract.ts';
export { receiptRulesContract } from './receipt-rules/receipt-rules.contract.ts';
export { refillsContract } from './refills/refills.contract.ts';
export { overchargesContract } from './overcharges/overcharges.contract.ts';
