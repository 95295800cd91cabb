import type { FiscalEvent } from '@webgestor/core';
import { keepEvent, keptEventMessage } from '@webgestor/invoices/server';
import { inChunks } from '@webgestor/platform/contract';
import type { Work } from '@webgestor/platform/server';
import type { Receipt } from '@webgestor/sales/server';
import type { ImportOptions } from './import.contract.ts';
import {
  type Outcome,
  postInvoice,
  postInvoiceCancellation,
  postReceipts,
  postSaleCancellations,
} from './post-files.server.ts';
import type { Routed } from './route-file.server.ts';

/** Short transactions let other users in between them, and an interrupted import keeps what it did. */
const RECEIPTS_PER_TRANSACTION = 500;

/** A file's place among the results. */
export interface Placed {
  position: number;
}

/** Files that are posted in one transaction. `post` also takes any part of them. */
export interface Batch {
  files: Placed[];
  post(work: Work, files: Placed[]): Promise<Outcome[]>;
}

type Going<To extends Routed['to']> = Extract<Routed, { to: To }> & Placed;

function* oneByOne<File extends Placed>(
  files: readonly File[],
  post: (work: Work, file: File) => Promise<Outcome>,
): Generator<Batch> {
  for (const file of files) yield { files: [file], post: async (work) => [await post(work, file)] };
}

async function postEvent(work: Work, { event, bytes }: { event: FiscalEvent; bytes: Uint8Array }): Promise<Outcome> {
  const isNew = await keepEvent(work, event, bytes);
  return { situacao: isNew ? 'carregado' : 'repetido', msg: keptEventMessage(event, isNew) };
}

/** What has been read and not yet posted. */
export class WaitingFiles {
  bytes = 0;
  private readonly receipts: (Placed & { at: string; cancelled: boolean; json: Buffer })[] = [];
  private readonly saleCancellations: Going<'saleCancellations'>[] = [];
  private readonly invoices: (Going<'invoices'> & { at: string })[] = [];
  private readonly invoiceCancellations: Going<'invoiceCancellations'>[] = [];
  private readonly events: Going<'events'>[] = [];

  add(position: number, routed: Exclude<Routed, { to: 'nowhere' }>): void {
    if (routed.to === 'sales') {
      // As bytes it is small, lies outside the heap, and no longer holds on to the XML that its strings were cut from.
      const json = Buffer.from(JSON.stringify(routed.receipt));
      this.receipts.push({ position, at: routed.receipt.at, cancelled: routed.cancelled, json });
      this.bytes += json.length;
      return;
    }
    this.bytes += 'bytes' in routed ? routed.bytes.length : routed.xml.xml.length;
    if (routed.to === 'invoices')
      this.invoices.push({ ...routed, position, at: new Date(routed.issuedAt).toISOString() });
    else if (routed.to === 'saleCancellations') this.saleCancellations.push({ position, ...routed });
    else if (routed.to === 'events') this.events.push({ position, ...routed });
    else this.invoiceCancellations.push({ position, ...routed });
  }

  /** Cancellations go first, so that nothing cancelled is launched, and goods before sales. */
  *batches(options: ImportOptions): Generator<Batch> {
    const oldestFirst = (a: { at: string }, b: { at: string }): number => Number(a.at > b.at) - Number(a.at < b.at);
    yield* oneByOne(this.invoiceCancellations, postInvoiceCancellation);
    for (const files of inChunks(this.saleCancellations, RECEIPTS_PER_TRANSACTION))
      yield { files, post: (work: Work, some: typeof files) => postSaleCancellations(work, some) };
    yield* oneByOne(this.invoices.sort(oldestFirst), (work, file) => postInvoice(work, file, options));
    for (const files of inChunks(this.receipts.sort(oldestFirst), RECEIPTS_PER_TRANSACTION)) {
      const post = (work: Work, some: typeof files): Promise<Outcome[]> =>
        postReceipts(
          work,
          some.map(({ json, cancelled }) => ({ receipt: JSON.parse(json.toString()) as Receipt, cancelled })),
        );
      yield { files, post };
    }
    yield* oneByOne(this.events, postEvent);
  }
}
