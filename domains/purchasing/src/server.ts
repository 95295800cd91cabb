import { joinAreas } from '@webgestor/server';
import { sql } from 'kysely';
import { analysisRoute } from './analysis/analyse.server.ts';
import { assistantScreen } from './assistant/assistant.contract.ts';
import { draftRoutes } from './assistant/draft-routes.server.ts';
import { movementRoutes } from './assistant/movement.server.ts';
import { sessionRoutes } from './assistant/sessions.server.ts';
import { auditFields } from './audit-fields.server.ts';
import { bestSellersArea } from './best-sellers/best-sellers.server.ts';
import { budgetRoutes } from './budget/budget.server.ts';
import { fileRoutes } from './files/files.server.ts';
import { purchasingMergeSteps } from './merge-steps.server.ts';
import { ordersArea } from './orders/orders.server.ts';
import { quotationRoutes } from './quotations/quotations.server.ts';
import { replyRoutes } from './quotations/reply.server.ts';
import { savingRoute } from './saving/saving.server.ts';
import { settingsRoutes } from './settings/settings.server.ts';
import { shortagesArea } from './shortages/shortages.server.ts';
import { smartPedSettings } from './smartped/smartped-settings.server.ts';
import { smartPedRoutes } from './smartped/smartped.server.ts';
import { spareRoutes } from './spare/spare.server.ts';

export { analyse } from './analysis/analyse.server.ts';
export { createSession } from './assistant/sessions.server.ts';
export { confirmDraft } from './orders/confirm-orders.server.ts';
export { fillOrders, orderedPrices } from './orders/fill-orders.server.ts';
export { inviteSuppliers } from './quotations/invite-suppliers.server.ts';
export { saveReply } from './quotations/reply.server.ts';

export const purchasingArea = joinAreas(
  { screens: [assistantScreen], routes: [...sessionRoutes, ...draftRoutes, ...movementRoutes, analysisRoute] },
  { routes: [...settingsRoutes, ...fileRoutes, ...quotationRoutes, ...replyRoutes, ...smartPedRoutes] },
  { routes: [...budgetRoutes, ...spareRoutes, savingRoute] },
  bestSellersArea,
  ordersArea,
  shortagesArea,
  {
    settings: [smartPedSettings],
    secrets: [
      sql`
        select 'Token do SmartPed', parametro from config_pedidos where nome = 'SMARTPED_TOKEN' and parametro <> ''`,
    ],
    mergeSteps: purchasingMergeSteps,
    auditFields: [auditFields],
  },
);
