import { joinAreas } from '@webgestor/platform/server';

export { lockAccounts } from './clients/lock-accounts.server.ts';
export { clientsByTaxId, registerStoreClients } from './clients/store-clients.server.ts';
export { earnPoints, reversePoints } from './loyalty/sale-points.server.ts';
export type { ClientSale, SaleReversal } from './loyalty/client-sale.ts';

export const customersArea = joinAreas();
