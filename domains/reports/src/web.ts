import { IconReportAnalytics } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { reportsScreen } from './page/reports.contract.ts';

export const reportsViews = [
  screenView(reportsScreen, IconReportAnalytics, async () => (await import('./page/ReportsScreen.tsx')).ReportsScreen),
];
