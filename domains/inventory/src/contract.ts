export * from './adjustments/adjustments.contract.ts';
export * from './counts/counts.contract.ts';
export * from './expiry/expiry.contract.ts';
export * from './transfers/transfers.contract.ts';
export { openingStockScreen, stockSheet } from './opening/opening-stock.contract.ts';
