import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pluck, refusal, VERSION } from '@webgestor/contract';
import { sql } from 'kysely';
import type { Database } from '../database.ts';
import { renameWhenFree } from '../disk.ts';
import { recordedMigrations } from '../migrations/migrate.ts';
import {
  BACKUP_FORMAT,
  type BackupHeader,
  type BackupSource,
  line,
  type TableShape,
  tableShapes,
} from './backup-format.ts';
import { type Draft, draftOf, sweepDrafts } from './drafts.ts';

/** The size that a line aims at, which bounds the memory of both writing and restoring. */
const LINE_CHARACTERS = 1_000_000;

async function* rowLines(tx: Database, { name, bulky }: TableShape): AsyncGenerator<string> {
  await sql`
    declare backup_rows no scroll cursor for select stored::text as record from ${sql.table(name)} stored`.execute(tx);
  for (let count = 10; ;) {
    const { rows } = await sql<{ record: string }>`fetch ${sql.lit(count)} from backup_rows`.execute(tx);
    if (rows.length === 0) break;
    const text = line('R', pluck(rows, 'record'));
    yield text;
    count = Math.min(Math.ceil((rows.length * LINE_CHARACTERS) / text.length), count * 10, bulky ? 50 : 20_000);
  }
  await sql`close backup_rows`.execute(tx);
}

async function* contentLines(tx: Database, { now, leftOut }: BackupSource): AsyncGenerator<string> {
  const migracoes = await recordedMigrations(tx);
  yield line('H', {
    programa: 'WebGestor',
    formato: BACKUP_FORMAT,
    versao: VERSION,
    criado_em: now.toISOString(),
    migracoes,
  } satisfies BackupHeader);
  for (const table of await tableShapes(tx)) {
    if (table.name === 'migracoes' || leftOut.includes(table.name)) continue;
    yield line('T', table.name);
    yield* rowLines(tx, table);
  }
  const { rows } = await sql`
      select sequencename::text as name, last_value::text as value
      from pg_sequences
      where schemaname = 'public' and last_value is not null`.execute(tx);
  yield line('S', rows);
}

async function* withChecksum(lines: AsyncIterable<string>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for await (const text of lines) {
    const bytes = Buffer.from(text);
    hash.update(bytes);
    yield bytes;
  }
  yield Buffer.from(line('E', hash.digest('hex')));
}

/** Writes all the data as of one moment. The embedded database answers no one else meanwhile, so do not give it a slow target. */
export function writeBackup(source: BackupSource, target: Writable, signal?: AbortSignal): Promise<void> {
  return source.database
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (tx) => {
      const lines = withChecksum(contentLines(tx, source));
      // A target that fails must not end the transaction under a query that is still running.
      await pipeline(lines, createGzip({ level: 3, chunkSize: 256 * 1024 }), target, { signal }).finally(() =>
        lines.return(undefined),
      );
    });
}

const FILE_FAULTS: Record<string, string> = {
  ENOSPC: 'o disco está cheio',
  ENOENT: 'a pasta não existe',
  EACCES: 'falta permissão para gravar na pasta',
  EISDIR: 'já existe uma pasta com este nome',
  EROFS: 'o disco só permite leitura',
  // Windows gives these for a missing right, for a folder, and for a file that another program has open.
  EPERM: 'falta permissão, ou o arquivo está aberto em outro programa',
  EBUSY: 'o arquivo está aberto em outro programa',
  ABORT_ERR: 'o comando foi interrompido',
};

function explained(error: unknown, path: string): unknown {
  const cause = FILE_FAULTS[String((error as NodeJS.ErrnoException).code)];
  if (!cause) return error;
  const message = `Não foi possível gravar o backup em ${path}: ${cause}.`;
  return Object.assign(refusal('backup-not-written', message, { status: 507 }), { cause: error });
}

interface FileOptions {
  /** A folder in which to note where the draft is. */
  notes?: string;
  signal?: AbortSignal;
}

/** Writes a whole backup to a draft beside `path`, which the caller must discard. */
export async function writeBackupDraft(
  source: BackupSource,
  path: string,
  { notes, signal }: FileOptions = {},
): Promise<Draft> {
  // First, since an abandoned draft may be what fills the disk.
  await sweepDrafts(dirname(path));
  const draft = await draftOf(path, notes);
  try {
    const file = await open(draft.path, 'wx', 0o600);
    const stream = file.createWriteStream({ flush: true });
    await writeBackup(source, stream, signal).finally(() => (stream.destroy(), file.close()));
    return draft;
  } catch (error) {
    await draft.discard();
    throw explained(error, path);
  }
}

/** The file only takes its name once it is whole and on the disk. */
export async function writeBackupFile(source: BackupSource, path: string, options?: FileOptions): Promise<void> {
  const draft = await writeBackupDraft(source, path, options);
  try {
    await renameWhenFree(draft.path, path);
  } catch (error) {
    throw explained(error, path);
  } finally {
    await draft.discard();
  }
}
