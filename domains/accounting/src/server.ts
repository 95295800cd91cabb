import { joinAreas } from '@webgestor/server';
import { closingArea } from './closing/closing.server.ts';
import { regimeAuditFields } from './companies/audit-fields.server.ts';
import { companiesArea } from './companies/companies.server.ts';
import { dayInventoryArea } from './inventory/inventory.server.ts';
import { missingNumbersArea } from './missing-numbers/missing-numbers.server.ts';
import { monthArea } from './month/month.server.ts';
import { simplesArea } from './simples/simples.server.ts';
import { checkStockLines } from './statement/check-stock-lines.server.ts';
import { statementReport } from './statement/statement-report.server.ts';
import { statementArea } from './statement/statement.server.ts';
import { taxFaultsArea } from './tax-faults/tax-faults.server.ts';

export { allCompanies } from './companies/find-companies.server.ts';
export { monthPackage, type PackageCounts } from './month/month-package.server.ts';
export { type MonthSurvey, surveyForPackage } from './month/survey-month.server.ts';

export const accountingArea = joinAreas(
  statementArea,
  closingArea,
  simplesArea,
  monthArea,
  missingNumbersArea,
  taxFaultsArea,
  dayInventoryArea,
  companiesArea,
  {
    reports: [statementReport],
    checks: [checkStockLines],
    auditFields: [regimeAuditFields],
  },
);
