import { joinAreas } from '@webgestor/platform/server';

export {
  type CreditReversal,
  type CreditSale,
  recordClientSales,
  reverseClientSales,
} from './debts/client-sales.server.ts';
export { type ClientPayment, receivePayments } from './payments/receive-payments.server.ts';

export const receivablesArea = joinAreas();
