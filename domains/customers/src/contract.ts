export * from './agreements/agreements.contract.ts';
export { CLIENT_DATA_RIGHT, clientTaxId } from './clients/client-data.contract.ts';
export * from './clients/client-fields.contract.ts';
export * from './clients/clients.contract.ts';
export { wholeMobile } from './clients/phone.ts';
export * from './loyalty/loyalty.contract.ts';
export * from './privacy/privacy.contract.ts';
export * from './sheets/sheets.contract.ts';
