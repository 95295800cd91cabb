import { IconBuildings, IconReceiptTax, IconReportMoney } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { taxRegimes } from './companies/companies.contract.ts';
import { simplesScreen } from './simples/simples.contract.ts';
import { statementScreen } from './statement/statement.contract.ts';

export const accountingViews = [
  screenView(
    statementScreen,
    IconReportMoney,
    async () => (await import('./statement/StatementScreen.tsx')).StatementScreen,
  ),
  screenView(simplesScreen, IconReceiptTax, async () => (await import('./simples/SimplesScreen.tsx')).SimplesScreen),
  screenView(
    taxRegimes.screen,
    IconBuildings,
    async () => (await import('./companies/RegimesScreen.tsx')).RegimesScreen,
  ),
];
