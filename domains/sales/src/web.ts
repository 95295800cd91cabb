import { IconCalendarDollar, IconCashRegister, IconReceipt, IconTextScan2 } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { salesScreen } from './look-up/look-up.contract.ts';
import { receiptRulesScreen } from './receipt-rules/receipt-rules.contract.ts';
import { dailyCashScreen, registersScreen } from './registers/registers.contract.ts';

export { SellerField } from './look-up/view/SellerField.tsx';

export const salesViews = [
  screenView(salesScreen, IconReceipt, async () => (await import('./look-up/view/SalesScreen.tsx')).SalesScreen),
  screenView(
    registersScreen,
    IconCashRegister,
    async () => (await import('./registers/view/RegistersScreen.tsx')).RegistersScreen,
  ),
  screenView(
    dailyCashScreen,
    IconCalendarDollar,
    async () => (await import('./registers/view/DailyCashScreen.tsx')).DailyCashScreen,
  ),
  screenView(
    receiptRulesScreen,
    IconTextScan2,
    async () => (await import('./receipt-rules/view/ReceiptRulesScreen.tsx')).ReceiptRulesScreen,
  ),
];
