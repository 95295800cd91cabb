import { joinAreas } from '@webgestor/server';
import { closingArea } from './closing/closing.server.ts';
import { regimeAuditFields } from './companies/audit-fields.server.ts';
import { companiesArea } from './companies/companies.server.ts';
import { dayInventoryArea } from './inventory/inventory.server.ts';
import { simplesArea } from './simples/simples.server.ts';
import { checkStockLines } from './statement/check-stock-lines.server.ts';
import { statementReport } from './statement/statement-report.server.ts';
import { statementArea } from './statement/statement.server.ts';
import { taxFaultsArea } from './tax-faults/tax-faults.server.ts';

export const accountingArea = joinAreas(statementArea, closingArea, simplesArea, taxFaultsArea, dayInventoryArea, companiesArea, {
  reports: [statementReport],
  checks: [checkStockLines],
  auditFields: [regimeAuditFields],
});
