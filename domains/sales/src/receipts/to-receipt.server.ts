import { refusal } from '@webgestor/contract';
import {
  type Decimal,
  decimal,
  type FiscalItem,
  type FiscalNote,
  formatMoney,
  type PackedItem,
  paymentsCovering,
  presumedTaxesMessage,
  receiptLines,
  roundQuantity,
  toInstant,
} from '@webgestor/core';
import { documentXml } from '@webgestor/invoices/server';
import type { Store } from '@webgestor/stores/server';
import { contentDigest, type Sale, type SaleLine } from '../recording/sale.ts';
import type { ReceiptFacts } from './receipt-facts.server.ts';

/** A line whose product may be still to be found, by its barcode or by its code in the store. */
export interface ReceiptLine extends SaleLine {
  produto_id?: number;
  barcode: string | null;
  code: string;
  description: string;
  unit: string;
  ncm: string | null;
  /** Of a line from XML, whose quantity and batches are in its own unit until it has a product. */
  packed?: PackedItem;
}

export interface Receipt extends Sale<ReceiptLine> {
  /** Of a sale from XML. */
  facts?: ReceiptFacts;
  /** What a person should know of it. */
  warnings?: string[];
}

export function receiptLine(item: FiscalItem, net: Decimal): ReceiptLine {
  const { description, barcode, unitBarcode, unit, taxedUnit, quantity, taxedQuantity, gross, pmc } = item;
  return {
    linha: item.line,
    cfop: item.cfop,
    quantity: roundQuantity(quantity).toString(),
    gross: item.taxesOnTop === '0.00' ? gross : decimal(gross).plus(item.taxesOnTop).toFixed(2),
    net: net.toFixed(2),
    batches: (item.batches.length > 0 ? item.batches : item.batchesInText).map(({ number, expiresOn, quantity }) => ({
      number: number.toUpperCase(),
      expiresOn,
      quantity,
    })),
    barcode: barcode ?? unitBarcode,
    code: item.code,
    description,
    unit,
    ncm: item.ncm,
    packed: { description, barcode, unitBarcode, unit, taxedUnit, quantity, taxedQuantity, gross, pmc },
  };
}

/** It leaves out the taxes on top, as the digests that are stored do. */
function digestOf(note: FiscalNote, lines: readonly ReceiptLine[]): string {
  const untaxed =
    note.payable === note.total
      ? null
      : receiptLines({ payable: note.total, items: note.items.map((item) => ({ ...item, taxesOnTop: '0.00' })) });
  const parts = lines.map(
    ({ code, quantity, net }, index) => `${code} ${quantity} ${untaxed?.lines[index]!.net.toFixed(2) ?? net}`,
  );
  return contentDigest(`${note.total} ${parts.join()}`);
}

function factsOf(
  note: FiscalNote,
  bytes: Uint8Array,
  lines: readonly { item: FiscalItem; net: Decimal }[],
): ReceiptFacts {
  const { issuerRegime, notes, remarks, payments, change } = note;
  const items = lines.map(({ item: { line, code, ncm, cest, cfop, cst, taxes, freight }, net }) => ({
    linha: line,
    codigo: code,
    valor: net.plus(freight).toFixed(2),
    ncm,
    cest,
    cfop,
    cst_icms: cst,
    valor_icms: taxes.icms,
    cst_pis: taxes.pisCst,
    cst_ibs_cbs: taxes.ibsCbsCst,
    c_class_trib: taxes.taxClass,
    valor_ibs: taxes.ibs,
    valor_cbs: taxes.cbs,
    valor_item: taxes.itemValue,
  }));
  return { xml: documentXml(note, bytes), regime: issuerRegime, notes, remarks, payments, change, items };
}

/** The sale that a fiscal document of one of our stores records. */
export function toReceipt(note: FiscalNote, bytes: Uint8Array, store: Store): Receipt {
  const revenue = receiptLines(note);
  if (!revenue) {
    throw refusal(
      'totals-differ',
      `Os itens somam ${formatMoney(note.computedTotal)}, mas o total do cupom é ${formatMoney(note.total)}.`,
    );
  }
  const lines = revenue.lines.map(({ item, net }) => receiptLine(item, net));
  const { payments, unexplained } = paymentsCovering(note.payable, note);
  const warnings = [
    note.taxesPresumed && presumedTaxesMessage(note),
    unexplained.lt(0) &&
      `Os pagamentos passam do total em ${formatMoney(unexplained.abs())}, sem troco. A diferença fica em Outros.`,
    unexplained.gt(0) &&
      unexplained.lt(note.payable) &&
      `Faltam ${formatMoney(unexplained)} nos pagamentos. A diferença fica em Outros.`,
  ];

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
    conteudo_hash: digestOf(note, lines),
    lines,
    payments,
    facts: factsOf(note, bytes, revenue.lines),
    warnings: warnings.filter((warning) => typeof warning === 'string'),
  };
}
