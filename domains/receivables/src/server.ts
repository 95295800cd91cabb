import { repointing } from '@webgestor/catalog/server';
import { joinAreas } from '@webgestor/server';
import { accountsArea } from './accounts/accounts.server.ts';
import { closingsArea } from './closings/closings.server.ts';
import { checkDebts } from './debts/check-debts.server.ts';
import { debtsSheetArea } from './debts/debts-sheet.server.ts';
import { typedDebtRoutes } from './debts/typed-debts.server.ts';
import { paymentRoutes } from './payments/payments.server.ts';
import { receivablesPersonalData } from './personal-data.server.ts';
import { ACCOUNT_REPORTS } from './reports/account-reports.server.ts';

export { OPEN_DEBTS } from './accounts/positions.server.ts';
export { closeAgreement } from './closings/close-agreement.server.ts';
export { receiveClosing, undoClosingReceipt } from './closings/receive-closing.server.ts';
export {
  type CreditedReturn,
  type CreditSale,
  rechargeClientSale,
  recordClientSales,
  reverseClientSales,
} from './debts/client-sales.server.ts';
export { setClosingsAccount } from './payments/payment-accounts.server.ts';
export { type ClientPayment, receivePayments } from './payments/receive-payments.server.ts';

export const receivablesArea = joinAreas(accountsArea, closingsArea, debtsSheetArea, {
  routes: [...paymentRoutes, ...typedDebtRoutes],
  checks: [checkDebts],
  reports: ACCOUNT_REPORTS,
  mergeSteps: [repointing('debitos')],
  personalData: [receivablesPersonalData],
  publishes: ['debitos', 'recebimentos_vigentes', 'fechamentos_abertos'],
});
