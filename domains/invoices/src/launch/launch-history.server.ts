import { changePrices } from '@webgestor/catalog/server';
import { forbidden, permissionFor, pluck } from '@webgestor/contract';
import {
  decimal,
  DEFAULT_TOTAL_OPTIONS,
  isEntryCfop,
  type IsoDate,
  launchWarnings,
  sum,
  toInstant,
  toLocalTime,
} from '@webgestor/core';
import { billsScreen } from '@webgestor/payables/contract';
import { type Classification, defaultClassification, findReference, saveReference } from '@webgestor/payables/server';
import { can, requirePermission, type Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { beginLaunch, type Launching } from './begin-launch.server.ts';
import type { InvoiceFile } from './invoice-file.server.ts';
import { type Instalment, MAY_LAUNCH } from './launch.contract.ts';
import { matchProducts, type Parties, registerDrafts } from './match-products.server.ts';
import { postInvoice } from './post-invoice.server.ts';
import {
  codesOf,
  draftProduct,
  entryOf,
  hasProduct,
  lacksProduct,
  otherEntryCfop,
  planOf,
  proposedInstalments,
  type ReviewLine,
  type ReviewTerms,
  startLine,
} from './review-lines.ts';
import { loadStoredDoubts, PASSING_DOUBTS } from './stored-doubts.server.ts';

/** Registers for review the products that are missing. A line keeps the factor by which its product was priced. */
export async function registerMissing(
  work: Work,
  terms: ReviewTerms,
  parties: Parties,
  lines: readonly ReviewLine[],
): Promise<{ lines: readonly ReviewLine[]; registered: number }> {
  const missing = lines.filter((line) => lacksProduct(line, terms.note));
  if (missing.length === 0) return { lines, registered: 0 };

  const ids = await registerDrafts(
    work,
    parties.supplierId,
    missing.map((line) => ({ ...draftProduct(line, terms, null), revisar: true })),
  );
  const created = await matchProducts(
    work,
    parties,
    ids.map((produto_id) => ({ produto_id })),
  );
  const productOf = new Map(missing.map((line, index) => [line, created[index]!]));
  return {
    lines: lines.map((line) => ({ ...line, product: productOf.get(line) ?? line.product })),
    registered: new Set(ids).size,
  };
}

/** With no one to choose, a line whose code has no counterpart is booked as "other entry", and no price changes. */
export function unreviewed(line: ReviewLine): ReviewLine {
  return { ...line, cfop: otherEntryCfop(line.cfop), typedPrice: line.product?.prod_prvenda ?? null };
}

/** Existing prices stay. A product that has none gets its PMC. */
async function priceUnpriced(work: Work, terms: ReviewTerms, lines: readonly ReviewLine[]): Promise<void> {
  const ceilings = lines.filter(hasProduct).flatMap((line) => {
    const ceiling = decimal(line.product.prod_prvenda).isZero() ? entryOf(line, terms).ceiling : null;
    return ceiling ? [{ produto_id: line.product.produto_id, price: ceiling.toFixed(2) }] : [];
  });
  if (ceilings.length === 0) return;
  const { filial_id } = await headOffice(work.tx);
  await changePrices(
    work,
    { reason: `PMC da nota ${terms.note.number}`, document: terms.note.key },
    ceilings.map((ceiling) => ({ ...ceiling, filial_id })),
  );
}

/** A supplier with no reference gets the usual one, so that its next invoice does not wait for it. */
export async function referenceOf(work: Work, supplierId: number): Promise<Classification | undefined> {
  const saved = await findReference(work.tx, supplierId);
  if (saved) return saved;
  const usual = await defaultClassification(work.tx);
  if (usual) await saveReference(work, supplierId, usual);
  return usual;
}

/** What a person would have been warned of, and that stays so; or `only` the doubts with some codes. */
export async function lastingDoubts(
  work: Work,
  launch: Launching & ReviewTerms & { lines: readonly ReviewLine[]; instalments: Instalment[]; receivedAt: Date },
  only?: readonly string[],
): Promise<string[]> {
  const { note, lines, instalments, receivedAt, store, altered } = launch;
  const plan = planOf(lines, launch, instalments, toLocalTime(receivedAt, store.fuso).date);
  const stored = (await loadStoredDoubts(work.tx, [note]))(note, lines, altered);
  return [...launchWarnings(note, plan), ...stored]
    .filter(({ code }) => only?.includes(code) ?? !PASSING_DOUBTS.includes(code))
    .map(({ message }) => message);
}

export interface HistoryLaunch {
  /** What the invoice did, when it is not a plain purchase. */
  effect: string | null;
  doubts: string[];
  registered: number;
  /** The bills that were recorded as paid. */
  paid: { count: number; amount: string };
}

/** Launches an invoice with no review, at its issue date. Bills due before `paidBefore`, by default today, are paid. */
export async function launchAsHistory(
  work: Work,
  file: InvoiceFile,
  paidBefore?: IsoDate | null,
): Promise<HistoryLaunch> {
  requirePermission(work.actor, MAY_LAUNCH);
  const launching = await beginLaunch(work, file);
  const { note, store, supplierId, previous } = launching;
  const [terms, parties] = [
    { note, options: DEFAULT_TOTAL_OPTIONS },
    { storeId: store.filial_id, supplierId },
  ];
  const found = await matchProducts(work, parties, note.items.map(codesOf));
  const started = note.items.map((item, index) => startLine(note, item, found[index]!));
  const matched = await registerMissing(work, terms, parties, started);
  const lines = matched.lines.map(unreviewed);
  const instalments = proposedInstalments(note, lines);
  const receivedAt = previous?.entrada ?? toInstant(note.issuedAt, store.fuso);
  const launch = { ...launching, ...terms, lines, instalments, receivedAt };

  const unknownCfops = new Set(pluck(started, 'cfop').filter((cfop) => !isEntryCfop(cfop)));
  const doubts = [
    ...(await lastingDoubts(work, launch)),
    ...[...unknownCfops].map((cfop) => `O CFOP ${cfop} não tem conversão e foi lançado como outra entrada.`),
  ];
  const today = toLocalTime(work.now, store.fuso).date;
  if (paidBefore && paidBefore > today && !can(work.actor, permissionFor(billsScreen, 'pagar')))
    throw forbidden('Seu perfil não pode dar como pagas as contas que ainda vão vencer. Use uma data até hoje.');
  // A relaunch takes as paid what the first launch did, and not what has fallen due since.
  const paidUntil = paidBefore ?? (previous ? previous.paidBefore : today);
  const classification = await referenceOf(work, supplierId);
  await priceUnpriced(work, terms, lines);
  const posted = await postInvoice(work, { ...launch, classification, paidBefore: paidUntil, doubts });

  const paid = instalments.filter(({ dVenc }) => dVenc < (paidUntil ?? ''));
  return {
    effect: posted.efeito,
    doubts: [...doubts, ...posted.doubts],
    registered: matched.registered,
    paid: { count: paid.length, amount: sum(pluck(paid, 'vDup')).toFixed(2) },
  };
}
