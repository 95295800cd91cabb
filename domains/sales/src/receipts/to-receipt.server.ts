import { createHash } from 'node:crypto';
import {
  type FiscalNote,
  formatMoney,
  paymentsNetOfChange,
  receiptLines,
  roundQuantity,
  toInstant,
} from '@webgestor/core';
import { refusal } from '@webgestor/platform/contract';
import type { Store } from '@webgestor/stores/server';
import type { Sale, SaleLine } from '../recording/sale.ts';

/** A line whose product is still to be found. */
export interface ReceiptLine extends SaleLine {
  barcode: string | null;
  code: string;
  description: string;
  unit: string;
  ncm: string | null;
}

export type Receipt = Sale<ReceiptLine>;

/** The sale that an NFC-e or a CF-e of one of our stores records. */
export function toReceipt(note: FiscalNote, store: Store): Receipt {
  const revenue = receiptLines(note);
  if (!revenue) {
    throw refusal(
      'totals-differ',
      `Os itens somam ${formatMoney(note.computedTotal)}, mas o total do cupom é ${formatMoney(note.total)}.`,
    );
  }
  const lines = revenue.lines.map(({ item, net }) => ({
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
  }));
  const content = `${note.total} ${lines.map(({ code, quantity, net }) => `${code} ${quantity} ${net}`).join()}`;

  return {
    documento: note.key,
    filial_id: store.filial_id,
    nf_id: note.number,
    serie_id: note.series,
    contingencia: note.status === 'unconfirmed',
    at: toInstant(note.issuedAt, store.fuso).toISOString(),
    cpf_cupom: note.recipientTaxId,
    farmacia_popular: false,
    frete: revenue.freight.toFixed(2),
    conteudo_hash: createHash('sha256').update(content).digest('base64url').slice(0, 16),
    lines,
    payments: paymentsNetOfChange(note),
  };
}
