import { joinAreas } from '@webgestor/server';
import { auditFields } from './audit-fields.server.ts';
import { listClientPurchases } from './client-purchases/client-purchases.server.ts';
import { checkSalesCopy } from './figures/check-copy.server.ts';
import { keepCopyFresh } from './figures/refresh-copy.server.ts';
import { listSales, listSellers, saleSearch } from './look-up/list-sales.server.ts';
import { salesScreen } from './look-up/look-up.contract.ts';
import { readSale, saleXml } from './look-up/read-sale.server.ts';
import { salesMergeStep } from './merge-steps.server.ts';
import { checkNumbers } from './numbering/used-numbers.server.ts';
import { overchargesArea } from './overcharges/overcharges.server.ts';
import { salesPersonalData } from './personal-data.server.ts';
import { receiptRulesArea } from './receipt-rules/receipt-rules.server.ts';
import { checkSales } from './recording/check-sales.server.ts';
import { refillsArea } from './refills/refills.server.ts';
import { cashRegistersArea } from './cash-registers/cash-registers.server.ts';
import { CASH_REPORTS } from './reports/cash-reports.server.ts';
import { undoneReport } from './reports/undone-report.server.ts';

export { cashRegistersUsed } from './cash-registers/open-registers.server.ts';
export * from './numbering/issued-documents.server.ts';
export { keepDenied, type Voiding, voidNumbers } from './numbering/unsold-numbers.server.ts';
export { noteNumbers } from './numbering/used-numbers.server.ts';
export { cancelOwnNote, loadOwnNote } from './own-notes/load-own-note.server.ts';
export { recountCases } from './receipts/reread-receipts.server.ts';
export { loadReceipts } from './receipts/load-receipts.server.ts';
export type { ReceiptOutcome } from './receipts/plan-receipts.ts';
export { countDoubtfulSales, listDoubtfulSales, settleDoubtfulSale } from './receipts/doubtful-sales.server.ts';
export { uncountedCases, SALE_NUMBERS, TRANSFER_NOTES } from './recording/sold-goods.server.ts';
export { recordReturnNote, withdrawReturnNote } from './returns/return-notes.server.ts';
export { productFinder } from './receipts/match-lines.server.ts';
export { type Receipt, type ReceiptLine, toReceipt } from './receipts/to-receipt.server.ts';
export { cancelledAmong, cancelSales } from './recording/cancel-sales.server.ts';
export { applySaleCosts } from './recording/record-sales.server.ts';
export { type LoadOutcome, sortRepeats } from './recording/repeats.ts';
export { SALES_COPY } from './figures/copy-layout.server.ts';
export { ALL_TIME, keepCopyFresh } from './figures/refresh-copy.server.ts';
export * from './figures/sales-figures.server.ts';
export { contentDigest } from './recording/sale.ts';
export { addToSummary } from './recording/daily-summary.server.ts';
export { recordCashRegisters, type StoreCashRegister } from './cash-registers/record-registers.server.ts';
export { type CustomerReturn, recordReturns } from './returns/record-returns.server.ts';
export { noteShortages, type Shortage } from './shortages/note-shortages.server.ts';

export const salesArea = joinAreas(
  {
    screens: [salesScreen],
    routes: [listSales, readSale, saleXml, listSellers, listClientPurchases],
    searches: [saleSearch],
    checks: [checkSales, checkSalesCopy, checkNumbers],
    upkeep: [keepCopyFresh],
    reports: [undoneReport, ...CASH_REPORTS],
    mergeSteps: [salesMergeStep],
    personalData: [salesPersonalData],
    auditFields: [auditFields],
    publishes: [
      'vendas_vigentes',
      'itens_venda',
      'linhas_vendidas',
      'linhas_devolvidas',
      'devolucoes_vigentes',
      'notas_saida_vigentes',
      'itens_nota_saida',
      'resumo_vendas_dia',
      'faltas',
      'pagamentos_vigentes',
      'subsidios_vigentes',
      'numeros_usados',
      'inutilizacoes',
      'caixas',
      'valores_contados',
      'vendas_desfeitas',
      'cupons',
      'itens_cupom',
    ],
  },
  cashRegistersArea,
  refillsArea,
  overchargesArea,
  receiptRulesArea,
);
