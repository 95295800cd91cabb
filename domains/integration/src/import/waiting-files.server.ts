import { inChunksBySize } from '@webgestor/contract';
import { buildAccessKey, type FiscalEvent, type VoidedRange } from '@webgestor/core';
import type { OfxFile } from '@webgestor/files';
import { type InvoiceFile, keepEvent, keptEventMessage, readInvoiceFile } from '@webgestor/invoices/server';
import type { Surroundings, Work } from '@webgestor/server';
import type { ImportOptions } from './import.contract.ts';
import {
  type Outcome,
  postDenial,
  postInvoice,
  postInvoiceCancellation,
  postReceipts,
  postSaleCancellations,
  postVoiding,
} from './post-files.server.ts';
import type { OrderedFile } from './posting-order.server.ts';
import type { Routed } from './route-file.server.ts';

/** Short transactions let other users in between them, and an interrupted import keeps what it did. */
const PER_TRANSACTION = { items: 1000, bytes: 8 * 1024 * 1024 };

/** Invoices and events wait for each other up to this, so that a cancellation goes before the invoice that it names. */
const WAITING_BYTES = 96 * 1024 * 1024;

export interface Placed {
  /** The file's place among the results. */
  position: number;
  /** The key of its document, and then those that it refers to. */
  keys: string[];
}

/** Files that are posted in one transaction. `post` also takes any part of them. */
export interface Batch {
  files: Placed[];
  post(this: void, work: Work, files: Placed[]): Promise<Outcome[]>;
  /** Slow work that is better done before the transaction begins. */
  prepare?(): Promise<void>;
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

/** A note takes many times its bytes, so it is read again when its turn comes, and let go once it is posted. */
function invoiceBatch(invoice: Going<'invoices'>, surroundings: Surroundings, options: ImportOptions): Batch {
  const read = (): Promise<InvoiceFile> => readInvoiceFile(surroundings, invoice.bytes);
  let prepared: InvoiceFile | undefined;
  return {
    files: [invoice],
    prepare: async () => void (prepared = await read()),
    async post(work) {
      const file = prepared ?? (await read());
      prepared = undefined;
      return [await postInvoice(work, { ...invoice, file }, options)];
    },
  };
}

declare module '@webgestor/server' {
  interface Callbacks {
    /** Loads a bank's statements and matches their rows. It refuses the file of an account that is not registered. */
    postStatements(work: Work, file: OfxFile, options: { createsAccounts: boolean }): Promise<Outcome>;
  }
}

function statementBatch(file: Going<'statements'>, { workers }: Surroundings, options: ImportOptions): Batch {
  let read: OfxFile;
  return {
    files: [file],
    prepare: async () => void (read = await workers('readOfx', file.bytes)),
    post: async (work) => [
      await work.callbacks.postStatements(work, read, { createsAccounts: options.criar_contas ?? false }),
    ],
  };
}

/** An inutilização has no key, so it goes by one made for its first number. */
function firstKeyOf({ from, ...series }: VoidedRange): string {
  const unknown = { stateCode: '00', yearMonth: '0000', emissionType: '0', code: '0' };
  return buildAccessKey({ ...series, ...unknown, number: String(from) });
}

/** What has been read and not yet posted. */
export class WaitingFiles {
  /** It is time to post them. */
  isFull = false;
  private bytes = 0;
  private readonly receipts: (Going<'sales'> & { at: string; size: number })[] = [];
  private readonly saleCancellations: Going<'saleCancellations'>[] = [];
  private readonly invoices: (Going<'invoices'> & { at: string })[] = [];
  private readonly invoiceCancellations: Going<'invoiceCancellations'>[] = [];
  private readonly statements: Going<'statements'>[] = [];
  private readonly events: Going<'events'>[] = [];
  private readonly denials: Going<'denials'>[] = [];
  private readonly voidings: Going<'voidings'>[] = [];

  add(file: OrderedFile, routed: Exclude<Routed, { to: 'nowhere' }>): void {
    const { position } = file;
    const size = 'bytes' in file ? file.bytes.length : 0;
    this.bytes += size;
    if (routed.to === 'sales')
      this.receipts.push({ ...routed, position, keys: [routed.receipt.documento], at: routed.receipt.at, size });
    else if (routed.to === 'invoices')
      this.invoices.push({ ...routed, position, at: new Date(routed.issuedAt).toISOString() });
    else if (routed.to === 'saleCancellations')
      this.saleCancellations.push({ position, keys: [routed.documento], ...routed });
    else if (routed.to === 'statements') this.statements.push({ position, keys: ['OFX'], ...routed });
    else if (routed.to === 'events') this.events.push({ position, keys: [routed.event.key], ...routed });
    else if (routed.to === 'denials') this.denials.push({ position, keys: [routed.xml.chave], ...routed });
    else if (routed.to === 'voidings') this.voidings.push({ position, keys: [firstKeyOf(routed.range)], ...routed });
    else this.invoiceCancellations.push({ position, keys: [routed.key], ...routed });
    this.isFull = file.isReceipt
      ? this.receipts.length >= PER_TRANSACTION.items || this.bytes + size > PER_TRANSACTION.bytes
      : this.bytes > WAITING_BYTES;
  }

  /** Cancellations go first, so that nothing cancelled is launched, goods before sales, and the bank last. */
  *batches(surroundings: Surroundings, options: ImportOptions): Generator<Batch> {
    const oldestFirst = (a: { at: string }, b: { at: string }): number => Number(a.at > b.at) - Number(a.at < b.at);
    yield* oneByOne(this.invoiceCancellations, postInvoiceCancellation);
    for (const files of inChunksBySize(this.saleCancellations, ({ xml }) => xml.xml.length, PER_TRANSACTION))
      yield { files, post: (work: Work, some: typeof files) => postSaleCancellations(work, some) };
    for (const invoice of this.invoices.sort(oldestFirst)) yield invoiceBatch(invoice, surroundings, options);
    for (const files of inChunksBySize(this.receipts.sort(oldestFirst), ({ size }) => size, PER_TRANSACTION))
      yield { files, post: (work: Work, some: typeof files) => postReceipts(work, some) };
    yield* oneByOne(this.events, postEvent);
    yield* oneByOne(this.denials, postDenial);
    yield* oneByOne(this.voidings, postVoiding);
    for (const file of this.statements) yield statementBatch(file, surroundings, options);
  }
}
