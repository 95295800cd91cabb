import { learnLessons, type Lesson, recordInvoiceCeilings } from '@webgestor/catalog/server';
import { pluck, refusal } from '@webgestor/contract';
import {
  amountOwed,
  billingDiscount,
  type Entry,
  ENTRY_EFFECTS,
  formatMoney,
  type IsoDate,
  linePayable,
  roundQuantity,
  type StockBatch,
  toInstant,
  toLocalTime,
} from '@webgestor/core';
import { insertRows } from '@webgestor/database';
import { moveStock, receiveByInvoice } from '@webgestor/inventory/server';
import { type Classification, createBills, moveBills } from '@webgestor/payables/server';
import { audit, type Work } from '@webgestor/server';
import { storeInvoice } from '../inbox/receive-invoice.server.ts';
import { entryMovement, settleLinks } from '../links/settle-links.server.ts';
import { applyReceivingOf } from '../receiving/apply-receiving.server.ts';
import { pairExtras } from '../receiving/extras.server.ts';
import { goodsClassOf, learnTaxClasses } from '../tax-classes/tax-classes.server.ts';
import type { Launching } from './begin-launch.server.ts';
import { describeEffects } from './describe-effects.ts';
import type { Instalment } from './launch.contract.ts';
import { entryOf, hasProduct, priceOf, type ReviewLine, type ReviewTerms, stockBatchesOf } from './review-lines.ts';

// What a reviewed launch, a launch as history and a relaunch share.

/** A customer's return, as the NF-e that records it tells it. */
export interface ReturnNote {
  key: string;
  filial_id: number;
  at: Date;
  references: readonly string[];
  lines: { produto_id: number; quantidade: string; valor: string }[];
}

declare module '@webgestor/server' {
  interface Callbacks {
    /** Sets a launch, new or changed, against the open orders, and gives a sentence about them. */
    invoiceLaunched(work: Work, invoiceId: number): Promise<string | null>;
    /** A launch may have told how many units these barcodes name, for receipts that came before it. */
    casesCounted(work: Work, gtins: readonly string[]): Promise<void>;
    /** A company returned, with its own NF-e, goods that a store had sold it. */
    returnNoteLaunched(work: Work, note: ReturnNote): Promise<unknown>;
    /** A launch was deleted, and so is the customer's return that it may have recorded. */
    returnNoteWithdrawn(work: Work, key: string, storeId: number): Promise<void>;
  }
}

interface Posting extends Launching, ReviewTerms {
  lines: readonly ReviewLine[];
  receivedAt: Date;
  instalments: readonly Instalment[];
  classification: Classification | undefined;
  /** Bills due before this day are recorded as paid. */
  paidBefore?: IsoDate | null;
  /** A deleted launch whose bills this one takes over, in place of `instalments`. */
  billsOf?: number;
  /** What no person has looked at. */
  doubts?: readonly string[];
}

type PostedLine = ReviewLine & { entry: Entry; stockBatches: StockBatch[] };

/** Only goods that a supplier sends or bills teach anything, and a guessed factor is not learnt. */
function lessonOf({ item, factor, factorSource, entry, product }: PostedLine): Pick<Lesson, 'line' | 'factor'> | null {
  if (!product || entry.units.isZero() || ['back', 'returned'].includes(ENTRY_EFFECTS[entry.nature].goods)) return null;
  const { code, description, barcode, unitBarcode, unit, taxedUnit, quantity, taxedQuantity } = item;
  const line = { code, description, barcode, unitBarcode, unit, taxedUnit, quantity, taxedQuantity };
  return { line, factor: factorSource === 'guessed' ? null : factor };
}

async function teachCatalogue(work: Work, posting: Posting, lines: readonly PostedLine[]): Promise<void> {
  const { note, store, supplierId } = posting;
  const matched = lines.filter(hasProduct);
  const lessons = matched.flatMap((line) => {
    const lesson = lessonOf(line);
    return lesson
      ? { ...lesson, fornecedor_id: supplierId, produto_id: line.product.produto_id, documento: note.key }
      : [];
  });
  await learnLessons(work.tx, lessons);
  const ceilings = matched.flatMap(({ entry, product }) =>
    entry.ceiling ? { produto_id: product.produto_id, pmc: entry.ceiling.toFixed(2) } : [],
  );
  await recordInvoiceCeilings(
    work,
    { document: note.key, at: toInstant(note.issuedAt, store.fuso), state: store.estado },
    ceilings,
  );
}

function lineRow(line: PostedLine, terms: ReviewTerms) {
  const { item, entry, stockBatches } = line;
  const enters = ENTRY_EFFECTS[entry.nature].goods === 'in';
  return {
    linha: item.line,
    produto_id: line.product?.produto_id ?? null,
    cfop: line.cfop,
    cst: line.cst,
    c_class_trib: goodsClassOf(item),
    fator: roundQuantity(line.factor).toString(),
    natureza: entry.nature,
    unidades: entry.units.toString(),
    valor: entry.cost.toFixed(2),
    divida: entry.debt.toFixed(2),
    lotes_nota: stockBatches,
    item_notas_quant: entry.quantity.toString(),
    total_custo: enters ? entry.cost.toFixed(2) : '0',
    lotes: enters ? stockBatches : [],
    item_notas_desconto: item.discount,
    total_item: linePayable(item).toFixed(2),
    prod_prvenda: priceOf(line, terms),
    codigo: item.code,
    licao: lessonOf(line),
  };
}

async function postGoods(work: Work, posting: Posting, lines: readonly PostedLine[]): Promise<void> {
  const { note, store, receivedAt } = posting;
  const launch = { chave: note.key, filial_id: store.filial_id, entrada: receivedAt };
  const goods = lines.filter(hasProduct).filter(({ entry }) => entry.units.gt(0));
  const added = goods
    .filter(({ entry }) => entry.quantity.gt(0))
    .map(({ item, product, entry, stockBatches }) =>
      entryMovement(launch, { ...entry, line: item.line, produto_id: product.produto_id, batches: stockBatches }),
    );
  const invoice = { ...note, chave: note.key, issuedAt: toInstant(note.issuedAt, store.fuso) };
  await moveStock(work, { added: await receiveByInvoice(work, invoice, added) });

  const returned = goods
    .filter(({ entry }) => entry.nature === 'customerReturn')
    .map(({ item, product, entry }) => ({
      produto_id: product.produto_id,
      quantidade: entry.units.toString(),
      valor: linePayable(item).toFixed(2),
    }));
  const { key, references } = note;
  if (returned.length > 0)
    await work.callbacks.returnNoteLaunched(work, {
      key,
      references,
      filial_id: store.filial_id,
      at: receivedAt,
      lines: returned,
    });
}

async function postBills(work: Work, posting: Posting, cab_nota_id: number): Promise<void> {
  const { note, store, supplierId, instalments, classification, paidBefore, billsOf } = posting;
  if (billsOf) return moveBills(work, billsOf, cab_nota_id);
  if (instalments.length === 0) return;
  if (!classification)
    throw refusal('no-reference', 'Informe a referência de contas a pagar deste fornecedor antes de lançar.');
  const debt = {
    filial_id: store.filial_id,
    fornecedor_id: supplierId,
    cab_nota_id,
    issuedOn: note.issuedAt.slice(0, 10),
    classification,
  };
  await createBills(
    work,
    debt,
    instalments.map(({ nDup, dVenc, vDup }, index) => ({
      number: `${note.number}/${nDup || index + 1}`.slice(0, 20),
      dueDate: dVenc,
      amount: vDup,
      paid: dVenc < (paidBefore ?? ''),
    })),
  );
}

interface Posted {
  cab_nota_id: number;
  efeito: string | null;
  /** What it did to open orders. */
  orders: string | null;
  /** Those that only came up in setting it against the notes that it is linked to. */
  doubts: string[];
}

/** Writes the invoice, its stock and its bills, and what it does to the notes that it is linked to. */
export async function postInvoice(work: Work, posting: Posting): Promise<Posted> {
  const { tx } = work;
  const { note, store, supplierId, receivedAt } = posting;
  const lines = posting.lines.map((line) => ({
    ...line,
    entry: entryOf(line, posting),
    stockBatches: stockBatchesOf(line),
  }));
  const natures = lines.map(({ entry }) => entry.nature);
  const isEmpty = lines.every(({ entry }) => entry.units.isZero() && entry.cost.isZero());
  await storeInvoice(work, store, posting, { replace: true });
  const { cab_nota_id, efeito } = await tx
    .insertInto('notas')
    .values({
      chave: note.key,
      filial_id: store.filial_id,
      fornecedor_id: supplierId,
      entrada: receivedAt,
      data_recebimento: toLocalTime(receivedAt, store.fuso).date,
      valor_compra: amountOwed(note, pluck(lines, 'cfop')).toFixed(2),
      desconto_fatura: billingDiscount(note, pluck(lines, 'cfop')).toFixed(2),
      data_lancamento: work.now,
      usuario_id: work.actor.userId,
      efeito: describeEffects(natures, { isEmpty, isLinked: false }),
      duvidas: [...(posting.doubts ?? [])],
    })
    .returning(['cab_nota_id', 'efeito'])
    .executeTakeFirstOrThrow();

  await teachCatalogue(work, posting, lines);
  await postBills(work, posting, cab_nota_id);
  await insertRows(
    tx,
    'itens_nota',
    lines.map((line) => ({ cab_nota_id, ...lineRow(line, posting) })),
  ).execute();
  await learnTaxClasses(work, [cab_nota_id]);
  await postGoods(work, posting, lines);
  if (posting.soldCases.length > 0) await work.callbacks.casesCounted(work, posting.soldCases);
  await applyReceivingOf(work, note.key);
  const linked = (await settleLinks(work, note.key)).get(cab_nota_id);
  const paired = await pairExtras(work, note.key);
  const description = `Nota ${note.number} de ${note.issuer.name}, ${formatMoney(note.payable)}`;
  await audit(work, { action: 'lançar', entity: 'notas', record: cab_nota_id, storeId: store.filial_id, description });
  const orders = await work.callbacks.invoiceLaunched(work, cab_nota_id);
  return { cab_nota_id, orders, efeito, ...linked, doubts: [...(linked?.doubts ?? []), ...paired] };
}
