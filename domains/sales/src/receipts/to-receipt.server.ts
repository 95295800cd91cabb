import {
  type Decimal,
  type FiscalItem,
  type FiscalNote,
  formatMoney,
  paymentsCovering,
  receiptLines,
  roundQuantity,
  toInstant,
} from '@webgestor/core';
import { refusal } from '@webgestor/platform/contract';
import type { Store } from '@webgestor/stores/server';
import { contentDigest, type Sale, type SaleLine } from '../recording/sale.ts';

/** A line whose product may be still to be found, by its barcode or by its code in the store. */
export interface ReceiptLine extends SaleLine {
  produto_id?: number;
  barcode: string | null;
  code: string;
  description: string;
  unit: string;
  ncm: string | null;
}

export type Receipt = Sale<ReceiptLine>;

export function receiptLine(item: FiscalItem, net: Decimal): ReceiptLine {
  return {
    linha: item.line,
    cfop: item.cfop,
    quantity: roundQuantity(item.quantity).toString(),
    gross: item.gross,
    net: net.toFixed(2),
    batches: item.batches.map(({ number, expiresOn, quantity }) => ({
      number: number.toUpperCase(),
      expiresOn,
      quantity,
    })),
    barcode: item.barcode ?? item.unitBarcode,
    code: item.code,
    description: item.description,
    unit: item.unit,
    ncm: item.ncm,
  };
}

/** The sale that a fiscal document of one of our stores records. */
export function toReceipt(note: FiscalNote, store: Store): Receipt {
  const revenue = receiptLines(note);
  if (!revenue) {
    throw refusal(
      'totals-differ',
      `Os itens somam ${formatMoney(note.computedTotal)}, mas o total do cupom é ${formatMoney(note.total)}.`,
    );
  }
  const lines = revenue.lines.map(({ item, net }) => receiptLine(item, net));
  const content = `${note.total} ${lines.map(({ code, quantity, net }) => `${code} ${quantity} ${net}`).join()}`;

  return {
    documento: note.key,
    filial_id: store.filial_id,
    nf_id: note.number,
    serie_id: note.series,
    contingencia: note.status === 'unconfirmed',
    at: toInstant(note.issuedAt, store.fuso).toISOString(),
    cpf_cupom: note.recipientTaxId,
    cliente_cupom: note.recipient?.name || null,
    farmacia_popular: false,
    frete: revenue.freight.toFixed(2),
    conteudo_hash: contentDigest(content),
    lines,
    payments: paymentsCovering(note.total, note.payments),
  };
}
