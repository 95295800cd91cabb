import {
  IconCalendarDollar,
  IconCashRegister,
  IconPhoneCall,
  IconReceipt,
  IconReceiptTax,
  IconTextScan2,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { salesScreen } from './look-up/look-up.contract.ts';
import { overchargesScreen } from './overcharges/overcharges.contract.ts';
import { receiptRulesScreen } from './receipt-rules/receipt-rules.contract.ts';
import { refillsScreen } from './refills/refills.contract.ts';
import { dailyCashScreen, cashRegistersScreen } from './cash-registers/cash-registers.contract.ts';

export { SellerField } from './look-up/SellerField.tsx';

export const salesViews = [
  screenView(salesScreen, IconReceipt, async () => (await import('./look-up/SalesScreen.tsx')).SalesScreen),
  screenView(
    cashRegistersScreen,
    IconCashRegister,
    async () => (await import('./cash-registers/CashRegistersScreen.tsx')).CashRegistersScreen,
  ),
  screenView(
    dailyCashScreen,
    IconCalendarDollar,
    async () => (await import('./cash-registers/DailyCashScreen.tsx')).DailyCashScreen,
  ),
  screenView(refillsScreen, IconPhoneCall, async () => (await import('./refills/RefillsScreen.tsx')).RefillsScreen),
  screenView(
    overchargesScreen,
    IconReceiptTax,
    async () => (await import('./overcharges/OverchargesScreen.tsx')).OverchargesScreen,
  ),
  screenView(
    receiptRulesScreen,
    IconTextScan2,
    async () => (await import('./receipt-rules/ReceiptRulesScreen.tsx')).ReceiptRulesScreen,
  ),
];
