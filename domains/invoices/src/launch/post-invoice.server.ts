import { supplierFromParty } from '@webgestor/catalog/contract';
import {
  addBarcodes,
  ensureSupplier,
  findByBarcodes,
  lockCatalog,
  recordCeilings,
  rememberSupplierCodes,
} from '@webgestor/catalog/server';
import {
  amountOwed,
  decimal,
  type Entry,
  type FiscalNote,
  formatMoney,
  type IsoDate,
  lineTotal,
  roundQuantity,
  type StockBatch,
  toGtin14,
  toInstant,
  toLocalTime,
  unitCeiling,
} from '@webgestor/core';
import { moveStock, receiveByInvoice, type StockMovement } from '@webgestor/inventory/server';
import { type Classification, createBills } from '@webgestor/payables/server';
import { pluck, refusal } from '@webgestor/platform/contract';
import { audit, insertRows, type Work } from '@webgestor/platform/server';
import { lockStores, type Store } from '@webgestor/stores/server';
import {
  assertLaunchable,
  type InvoiceFile,
  isLaunched,
  requireRecipient,
  storeInvoice,
} from '../inbox/receive-invoice.server.ts';
import type { Instalment, MatchedProduct } from './launch.contract.ts';
import { entryOf, priceOf, type ReviewLine, type ReviewTerms } from './review-lines.ts';
import { alreadyLaunched } from './unlaunchable.ts';

// What a reviewed launch and a launch as history share.

export type MatchedLine = ReviewLine & { product: MatchedProduct };

interface Parties {
  store: Store;
  supplierId: number;
}

interface Posting extends Parties, InvoiceFile, ReviewTerms {
  lines: readonly MatchedLine[];
  receivedAt: Date;
  instalments: readonly Instalment[];
  classification: Classification | undefined;
  /** Bills due before this day are recorded as paid. */
  paidBefore?: IsoDate | null;
}

/** Takes the locks of a launch and refuses an invoice that cannot have one. A second launch waits here, then is refused. */
export async function beginLaunch(work: Work, note: FiscalNote): Promise<Parties> {
  const store = await requireRecipient(work, note.recipientTaxId);
  await lockStores(work.tx, [store.filial_id]);
  if (await isLaunched(work, note.key)) throw alreadyLaunched();
  await assertLaunchable(work, note);
  await lockCatalog(work.tx);
  return { store, supplierId: await ensureSupplier(work, supplierFromParty(note.issuer)) };
}

function stockBatches({ batches, factor }: ReviewLine): StockBatch[] {
  return batches.map(({ number, expiresOn, quantity }) => ({
    number: number.trim().toUpperCase(),
    expiresOn,
    quantity: roundQuantity(decimal(quantity).times(factor)).toString(),
  }));
}

const RETURN_OF_GOODS = '4';

function movementTerms(note: FiscalNote, { nature, cost }: Entry): Pick<StockMovement, 'kind' | 'value'> {
  if (note.purpose === RETURN_OF_GOODS) return { kind: 'customerReturn' };
  if (nature === 'free') return { kind: 'free' };
  return { kind: nature === 'transfer' ? 'transferIn' : 'purchase', value: cost };
}

async function postLines(work: Work, posting: Posting, cab_nota_id: number, learnt: Set<string>): Promise<void> {
  const { note, store, receivedAt } = posting;
  const lines = posting.lines.map((line) => ({ ...line, entry: entryOf(line, posting) }));
  await insertRows(
    work.tx,
    'itens_nota',
    lines.map((line) => ({
      cab_nota_id,
      linha: line.item.line,
      produto_id: line.product.produto_id,
      cfop: line.cfop,
      cst: line.cst,
      fator: line.factor,
      item_notas_quant: line.entry.quantity.toString(),
      item_notas_desconto: line.item.discount,
      total_item: lineTotal(line.item).toFixed(2),
      total_custo: line.entry.cost.toFixed(2),
      prod_prvenda: priceOf(line, posting),
      lotes: line.batches,
      gtin_aprendido: learnt.has(line.item.barcode ?? '') ? toGtin14(line.item.barcode!) : null,
    })),
  ).execute();

  const added = lines
    .filter(({ entry }) => entry.quantity.gt(0))
    .map((line) => ({
      filial_id: store.filial_id,
      produto_id: line.product.produto_id,
      at: receivedAt.toISOString(),
      document: note.key,
      line: line.item.line,
      quantity: line.entry.quantity,
      batches: stockBatches(line),
      ...movementTerms(note, line.entry),
    }));
  const invoice = { ...note, chave: note.key, issuedAt: toInstant(note.issuedAt, store.fuso) };
  await moveStock(work, { added: await receiveByInvoice(work, invoice, added) });
}

/** What the invoice teaches the catalogue: codes, pack factors, further barcodes and ceilings. Gives those barcodes. */
async function learnFromLines({ tx }: Work, { note, store, supplierId, lines }: Posting): Promise<Set<string>> {
  const known = lines.map(({ item, product, factor }) => ({ item, factor, produto_id: product.produto_id }));
  await rememberSupplierCodes(
    tx,
    known.map(({ item, produto_id, factor }) => ({
      fornecedor_id: supplierId,
      codigo: item.code,
      produto_id,
      fator: factor,
    })),
  );
  const barcodes = lines.flatMap(({ item }) => item.barcode ?? []);
  const productOf = await findByBarcodes(tx, barcodes);
  await addBarcodes(
    tx,
    known.map(({ item, produto_id }) => ({ produto_id, barcode: item.barcode })),
  );
  const ceilings = known.flatMap(({ item, produto_id, factor }) => {
    const ceiling = unitCeiling(item.pmc, factor);
    return ceiling ? [{ produto_id, pmc: ceiling.toFixed(2) }] : [];
  });
  await recordCeilings(tx, toInstant(note.issuedAt, store.fuso), ceilings);
  return new Set(barcodes.filter((barcode) => productOf(barcode) === undefined));
}

async function postBills(work: Work, posting: Posting, cab_nota_id: number): Promise<void> {
  const { note, store, supplierId, instalments, classification, paidBefore } = posting;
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

declare module '@webgestor/platform/server' {
  interface Callbacks {
    /** Fills the open orders that an invoice is for, and gives a sentence about them. */
    invoiceLaunched(work: Work, invoiceId: number): Promise<string | null>;
  }
}

/** Writes the invoice, its stock and its bills. Gives the launch's id, and what it did to open orders. */
export async function postInvoice(
  work: Work,
  posting: Posting,
): Promise<{ cab_nota_id: number; orders: string | null }> {
  const { note, store, supplierId, lines, receivedAt } = posting;
  await storeInvoice(work, store, posting, { replace: true });
  const { cab_nota_id } = await work.tx
    .insertInto('notas')
    .values({
      chave: note.key,
      filial_id: store.filial_id,
      fornecedor_id: supplierId,
      entrada: receivedAt,
      data_recebimento: toLocalTime(receivedAt, store.fuso).date,
      valor_compra: amountOwed(note, pluck(lines, 'cfop')).toFixed(2),
      data_lancamento: work.now,
      usuario_id: work.actor.userId,
    })
    .returning('cab_nota_id')
    .executeTakeFirstOrThrow();

  const learnt = await learnFromLines(work, posting);
  await postBills(work, posting, cab_nota_id);
  await postLines(work, posting, cab_nota_id, learnt);
  const description = `Nota ${note.number} de ${note.issuer.name}, ${formatMoney(note.total)}`;
  await audit(work, { action: 'lançar', entity: 'notas', record: cab_nota_id, storeId: store.filial_id, description });
  return { cab_nota_id, orders: await work.callbacks.invoiceLaunched(work, cab_nota_id) };
}
