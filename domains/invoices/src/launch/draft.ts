import { DEFAULT_TOTAL_OPTIONS, type Finding, type FiscalNote, type IsoDate, launchError } from '@webgestor/core';
import type { Instalment, Review } from './launch.contract.ts';
import type { Matches, Standing } from './open-invoice.ts';
import {
  lacksProduct,
  proposedInstalments,
  type ReviewLine,
  type ReviewTerms,
  startLine,
  toLaunchLine,
  toReviewedItems,
  withProduct,
} from './review-lines.ts';

/** An invoice on the screen, with all that the user has decided about it. */
export interface Draft extends ReviewTerms, Standing, Omit<Matches, 'products'> {
  bytes: Uint8Array;
  lines: ReviewLine[];
  /** Null while they are the ones that the note proposes. */
  editedInstalments: Instalment[] | null;
  /** Null means now, or as in the launch that was deleted. */
  receivedOn: IsoDate | null;
}

export type LineChange = Partial<Pick<ReviewLine, 'factor' | 'cfop' | 'cst' | 'typedPrice' | 'batches'>>;

export function startDraft({ note, bytes }: { note: FiscalNote; bytes: Uint8Array }): Draft {
  return {
    note,
    bytes,
    options: DEFAULT_TOTAL_OPTIONS,
    lines: note.items.map((item) => startLine(note, item, null)),
    editedInstalments: null,
    receivedOn: null,
    store: null,
    blocker: null,
    enteredAt: null,
    supplierKnown: true,
    mayRegister: false,
    reference: null,
    defaultReference: null,
  };
}

export function withMatches(draft: Draft, { products, ...matches }: Matches): Draft {
  return {
    ...draft,
    ...matches,
    supplierKnown: true,
    lines: draft.lines.map((line, index) => withProduct(line, products[index] ?? null)),
  };
}

export function withLineChange(draft: Draft, lineNumber: number, change: LineChange): Draft {
  const typed = change.factor === undefined ? change : { ...change, factorSource: 'typed' as const };
  return {
    ...draft,
    lines: draft.lines.map((line) => (line.item.line === lineNumber ? { ...line, ...typed } : line)),
  };
}

export function instalmentsOf({ editedInstalments, note, lines }: Draft): Instalment[] {
  return editedInstalments ?? proposedInstalments(note, lines);
}

export function unregisteredLines({ lines, note }: Draft): ReviewLine[] {
  return lines.filter((line) => lacksProduct(line, note));
}

export function firstError(draft: Draft): Finding | null {
  return launchError(draft.lines.map((line) => toLaunchLine(line, draft)));
}

export function toReview(draft: Draft): Review {
  return {
    itens: toReviewedItems(draft.lines, draft),
    dup: instalmentsOf(draft),
    dividir_desconto: draft.options.splitDiscount,
    nao_incluir_st: draft.options.excludeSt,
    data_recebimento: draft.receivedOn,
  };
}
