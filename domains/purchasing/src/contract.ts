export * from './assistant/assistant.contract.ts';
export * from './files/files.contract.ts';
export * from './orders/orders.contract.ts';
export * from './quotations/quotations.contract.ts';
export * from './quotations/reply.contract.ts';
export * from './settings/settings.contract.ts';
export * from './shortages/shortages.contract.ts';
