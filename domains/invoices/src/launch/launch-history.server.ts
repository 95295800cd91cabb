import { changePrices } from '@webgestor/catalog/server';
import {
  decimal,
  DEFAULT_TOTAL_OPTIONS,
  isEntryCfop,
  type IsoDate,
  launchWarnings,
  toInstant,
  toLocalTime,
  unitCeiling,
} from '@webgestor/core';
import { defaultClassification, findReference } from '@webgestor/payables/server';
import { pluck } from '@webgestor/platform/contract';
import { requirePermission, type Work } from '@webgestor/platform/server';
import { headOffice } from '@webgestor/stores/server';
import type { InvoiceFile } from '../inbox/receive-invoice.server.ts';
import { MAY_LAUNCH } from './launch.contract.ts';
import { matchProducts, registerDrafts } from './match-products.server.ts';
import { beginLaunch, type MatchedLine, postInvoice } from './post-invoice.server.ts';
import {
  codesOf,
  draftProduct,
  proposedInstalments,
  type ReviewTerms,
  startLine,
  toLaunchLine,
} from './review-lines.ts';

/** Matches every line, registering for review the products that are missing. */
async function matchOrRegister(
  work: Work,
  terms: ReviewTerms,
  place: { storeId: number; supplierId: number },
): Promise<{ lines: MatchedLine[]; registered: number }> {
  const { items } = terms.note;
  const found = await matchProducts(work.tx, place, items.map(codesOf));
  const lines = items.map((item, index) => startLine(item, found[index]!));
  const missing = lines.filter(({ product }) => product === null);
  if (missing.length === 0) return { lines: lines as MatchedLine[], registered: 0 };

  const ids = await registerDrafts(
    work,
    place.supplierId,
    missing.map((line) => ({ ...draftProduct(line, terms, null), revisar: true })),
  );
  const created = await matchProducts(
    work.tx,
    place,
    ids.map((produto_id) => ({ produto_id })),
  );
  const productOf = new Map(missing.map((line, index) => [line, created[index]!]));
  return {
    lines: lines.map((line) => ({ ...line, product: line.product ?? productOf.get(line)! })),
    registered: new Set(ids).size,
  };
}

/** With no one to choose, a line whose code has no counterpart is booked as "other entry". */
function settle(line: MatchedLine): MatchedLine {
  const cfop = isEntryCfop(line.cfop) ? line.cfop : `${line.cfop.startsWith('5') ? 1 : 2}949`;
  const batches = line.item.batches.filter(({ number, quantity }) => number !== '' && decimal(quantity).gt(0));
  return { ...line, cfop, batches, typedPrice: line.product.prod_prvenda };
}

/** Existing prices stay. A product that has none gets its PMC. */
async function priceUnpriced(work: Work, { note }: ReviewTerms, lines: readonly MatchedLine[]): Promise<void> {
  const ceilings = lines.flatMap(({ item, product, factor }) => {
    const ceiling = decimal(product.prod_prvenda).isZero() ? unitCeiling(item.pmc, factor) : null;
    return ceiling ? [{ produto_id: product.produto_id, price: ceiling.toFixed(2) }] : [];
  });
  if (ceilings.length === 0) return;
  const { filial_id } = await headOffice(work.tx);
  await changePrices(
    work,
    { reason: `PMC da nota ${note.number}`, document: note.key },
    ceilings.map((ceiling) => ({ ...ceiling, filial_id })),
  );
}

/** Launches an invoice with no review, at its issue date. Gives what a person would have been warned of. */
export async function launchAsHistory(
  work: Work,
  { note, bytes }: InvoiceFile,
  paidBefore?: IsoDate | null,
): Promise<string[]> {
  requirePermission(work.actor, MAY_LAUNCH);
  const { store, supplierId } = await beginLaunch(work, note);
  const terms = { note, options: DEFAULT_TOTAL_OPTIONS };
  const matched = await matchOrRegister(work, terms, { storeId: store.filial_id, supplierId });
  const lines = matched.lines.map(settle);
  const instalments = proposedInstalments(note, lines);
  const receivedAt = toInstant(note.issuedAt, store.fuso);
  const classification = (await findReference(work.tx, supplierId)) ?? (await defaultClassification(work.tx));

  await priceUnpriced(work, terms, lines);
  await postInvoice(work, {
    ...terms,
    bytes,
    store,
    supplierId,
    lines,
    receivedAt,
    instalments,
    classification,
    paidBefore,
  });

  const warnings = launchWarnings(note, {
    lines: lines.map((line) => toLaunchLine(line, terms)),
    bills: instalments.map(({ vDup }) => ({ amount: vDup })),
    options: terms.options,
    receivedOn: toLocalTime(receivedAt, store.fuso).date,
  });
  const unknownCfops = new Set(matched.lines.map(({ cfop }) => cfop).filter((cfop) => !isEntryCfop(cfop)));
  return [
    ...pluck(warnings, 'message'),
    ...[...unknownCfops].map((cfop) => `O CFOP ${cfop} não tem conversão e foi lançado como outra entrada.`),
    ...(matched.registered > 0 ? [`Produtos cadastrados para revisão: ${matched.registered}.`] : []),
  ];
}
