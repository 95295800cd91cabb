import {
  IconBuildingBank,
  IconChartLine,
  IconChecks,
  IconCreditCard,
  IconHeartHandshake,
  IconPercentage,
  IconReceiptRefund,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { moneyAccountsScreen } from './accounts/accounts.contract.ts';
import { cardsScreen } from './cards/cards.contract.ts';
import { cardFees } from './fees/fees.contract.ts';
import { forecastScreen } from './forecast/forecast.contract.ts';
import { payersScreen } from './payers/payers.contract.ts';
import { reconciliationScreen } from './reconciliation/reconciliation.contract.ts';
import { creditsScreen } from './supplier-credits/credits.contract.ts';

export const treasuryViews = [
  screenView(forecastScreen, IconChartLine, async () => (await import('./forecast/ForecastScreen.tsx')).ForecastScreen),
  screenView(
    moneyAccountsScreen,
    IconBuildingBank,
    async () => (await import('./accounts/MoneyAccountsScreen.tsx')).MoneyAccountsScreen,
  ),
  screenView(
    reconciliationScreen,
    IconChecks,
    async () => (await import('./reconciliation/ReconciliationScreen.tsx')).ReconciliationScreen,
  ),
  screenView(cardsScreen, IconCreditCard, async () => (await import('./cards/CardsScreen.tsx')).CardsScreen),
  screenView(cardFees.screen, IconPercentage, async () => (await import('./fees/FeesScreen.tsx')).FeesScreen),
  screenView(payersScreen, IconHeartHandshake, async () => (await import('./payers/PayersScreen.tsx')).PayersScreen),
  screenView(
    creditsScreen,
    IconReceiptRefund,
    async () => (await import('./supplier-credits/CreditsScreen.tsx')).CreditsScreen,
  ),
];
