import { joinAreas } from '@webgestor/server';
import { agreementsArea } from './agreements/agreements.server.ts';
import { auditFields } from './audit-fields.server.ts';
import { clientsArea } from './clients/clients.server.ts';
import { loyaltyArea } from './loyalty/loyalty.server.ts';
import { anonymiseClient } from './privacy/anonymise-client.server.ts';
import { exportClient } from './privacy/export-client.server.ts';
import { customersPersonalData } from './privacy/personal-data.server.ts';
import { clientsReport } from './reports/client-reports.server.ts';
import { clientsSheetArea } from './sheets/clients-sheet.server.ts';
import { pointsSheetArea } from './sheets/points-sheet.server.ts';

export { agreementOptions, agreementTerms, markupAgreements } from './agreements/agreement-terms.server.ts';
export { saveDiscountModel } from './agreements/discount-models.server.ts';
export { saveDiscounts } from './agreements/discounts.server.ts';
export { isClientPassword } from './clients/client-password.server.ts';
export { isFoundBy } from './clients/find-clients.server.ts';
export { lockAccounts } from './clients/lock-accounts.server.ts';
export { networkToday } from './clients/network-today.server.ts';
export { saveClient } from './clients/save-client.server.ts';
export { clientsByTaxId, registerStoreClients } from './clients/store-clients.server.ts';
export { pointsBalance, redeem } from './loyalty/cards.server.ts';
export type { ClientSale, SaleReversal } from './loyalty/client-sale.ts';
export { earnPoints, restorePoints, reversePoints } from './loyalty/sale-points.server.ts';
export { type PersonalData, type DataSubject } from './privacy/personal-data.server.ts';
export { CLIENT_COLUMNS, listedClients } from './reports/client-reports.server.ts';
export { clientFinder } from './sheets/client-finder.server.ts';

export const customersArea = joinAreas(clientsArea, agreementsArea, loyaltyArea, clientsSheetArea, pointsSheetArea, {
  routes: [exportClient, anonymiseClient],
  reports: [clientsReport],
  personalData: [customersPersonalData],
  auditFields: [auditFields],
  publishes: ['clientes', 'convenios', 'dependentes', 'pontos'],
});
