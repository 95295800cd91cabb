import { Readable } from 'node:stream';
import {
  API_PREFIX,
  downloadFile,
  type FileEndpoint,
  folded,
  type InputOf,
  notFound,
  type Table,
} from '@webgestor/contract';
import { formatInstant } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import {
  type Call,
  digest,
  every,
  handleDownload,
  handleInSteps,
  inspect,
  type Job,
  newToken,
  type Route,
  type Work,
} from '@webgestor/server';
import { sql } from 'kysely';
import type { PdfDocument } from './pdf.ts';
import type { Letterhead } from './render-pdf.ts';

const LIFETIME_MS = 10 * 60_000;

/** A file to make. Its name takes the right extension, except that with `bytes` it brings its own. */
export type FileOrder = { name: string } & (
  { pdf: PdfDocument } | { table: Table; format: 'xlsx' | 'csv' } | { bytes: Uint8Array }
);

/** A name that any system, URL and header takes as it is. */
function plainName(name: string): string {
  return folded(name)
    .replace(/[^a-z0-9._]+/g, '-')
    .replace(/^[-.]+|-+(?=\.)/g, '')
    .slice(-90);
}

declare module '@webgestor/server' {
  interface Callbacks {
    /** The name at the top of every PDF, and the zone of the time that it shows. */
    letterhead(tx: Database): Promise<{ name: string; zone: string }>;
  }
}

async function letterheadOf({ runtime, actor }: Pick<Call, 'runtime' | 'actor'>): Promise<Letterhead> {
  const { name, zone } = await runtime.callbacks.letterhead(runtime.database);
  return { network: name, issued: `Emitido em ${formatInstant(runtime.clock(), zone)} por ${actor.name}` };
}

async function make(call: Pick<Call, 'runtime' | 'actor'>, order: FileOrder): Promise<[string, Uint8Array]> {
  const { workers } = call.runtime.surroundings;
  if ('bytes' in order) return [order.name, order.bytes];
  if ('table' in order) return [`${order.name}.${order.format}`, await workers('writeSheet', order)];
  return [`${order.name}.pdf`, await workers('renderPdf', { pdf: order.pdf, letterhead: await letterheadOf(call) })];
}

/** Makes a file and keeps it for its download. Call it outside any transaction, since making one takes a while. */
export async function publishFile(call: Pick<Call, 'runtime' | 'actor'>, order: FileOrder): Promise<{ path: string }> {
  const { database, clock } = call.runtime;
  const [name, bytes] = await make(call, order);
  const [token, nome, now] = [newToken(), plainName(name), clock()];

  await database
    .insertInto('arquivos_gerados')
    .values({ token_hash: digest(token), nome, conteudo: bytes, expira_em: new Date(now.getTime() + LIFETIME_MS) })
    .execute();
  return { path: `${API_PREFIX}arquivos/${token}/${nome}` };
}

/** Serves a file endpoint: `order` reads what the file holds, and the file is made after its transaction ends. */
export function handleFile<Declared extends FileEndpoint>(
  endpoint: Declared,
  order: (input: InputOf<Declared>, work: Work) => FileOrder | Promise<FileOrder>,
  run = inspect,
): Route {
  return handleInSteps<FileEndpoint>(endpoint, async (input, call) =>
    publishFile(call, await run(call.runtime, call.actor, async (work) => order(input as InputOf<Declared>, work))),
  );
}

const SLICE_BYTES = 1 << 20;

/** A database sends bytes as hexadecimal text, so a large file read whole would take several times its size. */
async function* slicesOf(database: Database, token: string, size: number): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < size; start += SLICE_BYTES) {
    const { slice } = await database
      .selectFrom('arquivos_gerados')
      .select(sql<Uint8Array>`substr(conteudo, ${start + 1}::integer, ${SLICE_BYTES}::integer)`.as('slice'))
      .where('token_hash', '=', digest(token))
      .executeTakeFirstOrThrow();
    yield slice;
  }
}

export const fileRoute = handleDownload(downloadFile, async ({ token }, { database, clock }) => {
  const { name, size } = await database
    .selectFrom('arquivos_gerados')
    .select(['nome as name', sql<number>`octet_length(conteudo)`.as('size')])
    .where('token_hash', '=', digest(token))
    .where('expira_em', '>', clock())
    .executeTakeFirstOrThrow(() => notFound('Este arquivo expirou. Gere-o de novo.'));
  return { name, body: Readable.from(slicesOf(database, token, size), { objectMode: false }) };
});

export const filePruning: Job = {
  name: 'limpeza de arquivos',
  nextAfter: every(10),
  run: ({ database, clock }) => database.deleteFrom('arquivos_gerados').where('expira_em', '<=', clock()).execute(),
};
