import { joinAreas } from '@webgestor/server';
import { accountsArea } from './accounts/accounts.server.ts';
import { auditFields } from './audit-fields.server.ts';
import { cardsArea } from './cards/cards.server.ts';
import { TREASURY_CHECKS } from './check-treasury.server.ts';
import { feesArea } from './fees/fees.server.ts';
import { TREASURY_STEPS } from './first-steps.server.ts';
import { forecastArea } from './forecast/forecast.server.ts';
import { payersArea } from './payers/payers.server.ts';
import { reconciliationArea } from './reconciliation/reconciliation.server.ts';
import { statementsArea } from './statements/statements.server.ts';
import { creditsArea } from './supplier-credits/credits.server.ts';
import { catchingUp } from './takings/catch-up.server.ts';

export { requireUnmatched } from './accounts/entries.server.ts';
export { requireAccount } from './accounts/find-accounts.server.ts';
export { forecast } from './forecast/forecast.server.ts';
export { postStatements } from './statements/load-ofx.server.ts';
export { requireCreditCovered, supplierCredits } from './supplier-credits/credits.server.ts';
export { afterCatchingUp, catchUp, catchUpBrowsing, noteChangedDays } from './takings/catch-up.server.ts';

export const treasuryArea = joinAreas(
  forecastArea,
  accountsArea,
  reconciliationArea,
  statementsArea,
  cardsArea,
  feesArea,
  payersArea,
  creditsArea,
  {
    checks: TREASURY_CHECKS,
    firstSteps: TREASURY_STEPS,
    jobs: [catchingUp],
    auditFields: [auditFields],
    publishes: ['recebiveis_dia', 'lancamentos_vigentes'],
  },
);
