import { receiptReader } from '@webgestor/core';
import { column, DataGrid, WRAPPED } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { type RecentReceipt, sellerText, type StoreRules, toCoreRules } from './receipt-rules.contract.ts';

function rowOf(receipt: RecentReceipt, read: ReturnType<typeof receiptReader>) {
  const { seller, popularPharmacy, pbm, subsidy } = read(receipt);
  const texts = [
    receipt.notes,
    ...receipt.remarks.map(({ field, text }) => `${field}: ${text}`),
    ...receipt.payments.map(({ description }) => description && `Pagamento: ${description}`),
  ];
  return {
    ...receipt,
    texto: texts.filter(Boolean).join(' · '),
    vendedor: seller && sellerText(seller),
    programa: [popularPharmacy && 'Farmácia Popular', pbm?.programme].filter(Boolean).join(', '),
    subsidio: subsidy.isZero() ? null : subsidy.toFixed(2),
  };
}

type Row = ReturnType<typeof rowOf>;

const COLUMNS = [
  column.instant<Row>('emissao', 'Emissão'),
  column.text<Row>('texto', 'Texto do cupom', { flex: 3, minWidth: 240, ...WRAPPED }),
  column.text<Row>('vendedor', 'Vendedor'),
  column.text<Row>('programa', 'Programa'),
  column.money<Row>('subsidio', 'Subsídio', { width: 90 }),
];

/** The store's latest receipts, read by the rules as they are being typed. */
export function ReceiptPreview({ receipts, rules }: { receipts: RecentReceipt[]; rules: StoreRules }): ReactNode {
  const rows = useMemo(() => {
    const read = receiptReader(toCoreRules(rules));
    return receipts.map((receipt) => rowOf(receipt, read));
  }, [receipts, rules]);
  return (
    <DataGrid
      label="Últimos cupons"
      columns={COLUMNS}
      rows={rows}
      rowId={({ cupom_id }) => cupom_id}
      emptyHint="Os últimos cupons que esta loja enviar em XML aparecem aqui."
    />
  );
}
