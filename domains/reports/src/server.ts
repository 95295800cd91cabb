import { joinAreas } from '@webgestor/server';
import { FINANCE_REPORTS } from './catalogue/finance-reports.server.ts';
import { idleStockReport } from './catalogue/idle-stock-report.server.ts';
import { SALES_REPORTS } from './catalogue/sales-reports.server.ts';
import { reportsPageArea } from './page/reports.server.ts';

/** Its own reports are those that join several areas' figures. */
export const reportsArea = joinAreas(reportsPageArea, {
  reports: [...SALES_REPORTS, idleStockReport, ...FINANCE_REPORTS],
});
