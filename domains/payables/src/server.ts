import { joinAreas } from '@webgestor/server';
import { auditFields } from './audit-fields.server.ts';
import { billsDueSoon, overdueBills } from './bills/attention.server.ts';
import { billsScreen } from './bills/bills.contract.ts';
import { checkBills } from './bills/check-bills.server.ts';
import { expensesStep } from './bills/first-step.server.ts';
import { billSearch, listRoutes } from './bills/list-bills.server.ts';
import { paymentRoutes } from './bills/pay-bills.server.ts';
import { reopenAssumed } from './bills/reopen-assumed.server.ts';
import { saveRoutes } from './bills/save-bill.server.ts';
import { classificationArea } from './classification/classification.server.ts';
import { payeesArea } from './payees/payees.server.ts';
import { billsReport } from './reports/bills-report.server.ts';
import { billsSheetArea } from './sheet/bills-sheet.server.ts';

export { type BillRow, deleteBills, insertBills, lockBills } from './bills/bill-rows.server.ts';
export { abateBills } from './bills/abate-bills.server.ts';
export {
  createBills,
  isPaidByPerson,
  lockInvoiceBills,
  moveBills,
  reverseBills,
  assumedPaidBefore,
  amountBilled,
} from './bills/invoice-bills.server.ts';
export { payBills, payWithCredit, setPayments } from './bills/pay-bills.server.ts';
export { type Classification, defaultClassification } from './classification/classification.server.ts';
export { referenceMonth } from './bills/reference-month.ts';
export { ensurePayees } from './payees/payees.server.ts';
export * from './references/references.server.ts';

export const payablesArea = joinAreas(
  {
    screens: [billsScreen],
    routes: [...listRoutes, ...saveRoutes, ...paymentRoutes, reopenAssumed],
    checks: [checkBills],
    searches: [billSearch],
    reports: [billsReport],
    attention: [overdueBills, billsDueSoon],
    firstSteps: [expensesStep],
    auditFields: [auditFields],
    publishes: [
      'contas_vigentes',
      'contas_abertas',
      'favorecidos',
      'plano_contas',
      'referencias_fornecedor',
      'abatimentos',
    ],
  },
  billsSheetArea,
  payeesArea,
  classificationArea,
);
