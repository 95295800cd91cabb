import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { DuckDBInstance } from '@duckdb/node-api';
import pLimit from 'p-limit';
import type { Database } from '../database.ts';
import { embeddedDatabase } from '../embedded/dialect.ts';

const THREADS = Math.min(availableParallelism(), 4);

/** What passes the memory limit spills to disk beside the file. No extension is ever downloaded. */
const OPTIONS = {
  memory_limit: `${200 * THREADS}MB`,
  threads: String(THREADS),
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
};

/** The tables of a DuckDB file. A file whose name starts otherwise is of another release, and is not opened. */
export interface ColumnLayout {
  name: string;
  tables: string;
}

export interface ColumnFile {
  path: string;
  /** Lends a connection of its own, so that a long query keeps no other waiting. */
  connected<Result>(task: (columns: Database) => Promise<Result>): Promise<Result>;
  /** Writers take turns. */
  inTurn<Result>(write: () => Promise<Result>): Promise<Result>;
  close(): void;
}

/** Whether DuckDB found its file unreadable, or gave up on it. */
export function isDamage(error: unknown): boolean {
  return error instanceof Error && /\b(IO|FATAL|INTERNAL|Serialization|Data Corruption) Error/.test(error.message);
}

export function findColumnFile(folder: string, { name }: ColumnLayout): string | undefined {
  const found = readdirSync(folder).find((file) => file.startsWith(name) && file.endsWith('.duckdb'));
  return found && join(folder, found);
}

export function removeColumnFiles(folder: string): void {
  for (const file of existsSync(folder) ? readdirSync(folder) : [])
    if (file.includes('.duckdb')) rmSync(join(folder, file), { recursive: true, force: true, maxRetries: 5 });
}

async function prepare(instance: DuckDBInstance, path: string, { tables }: ColumnLayout): Promise<ColumnFile> {
  const file: ColumnFile = {
    path,
    async connected(task) {
      const connection = await instance.connect();
      const query = async (text: string, parameters: unknown[]) => {
        const values = parameters.map((value) => (value instanceof Date ? value.toISOString() : (value as string)));
        const result = await connection.runAndReadAll(text, values.length > 0 ? values : undefined);
        return { rows: result.getRowObjectsJson(), changed: 0 };
      };
      const columns = embeddedDatabase({ query, close: () => Promise.resolve() }, { upkeep: false });
      return task(columns).finally(() => connection.closeSync());
    },
    inTurn: pLimit(1),
    close: () => instance.closeSync(),
  };
  const first = await instance.connect();
  await first.run(tables).finally(() => first.closeSync());
  return file;
}

/** Opens the file of a folder that the caller has locked. One that is missing or does not open starts again, empty. */
export async function openColumnFile(folder: string, layout: ColumnLayout): Promise<ColumnFile> {
  const duckDb = await import('@duckdb/node-api');
  const open = async (path: string) => prepare(await duckDb.DuckDBInstance.create(path, OPTIONS), path, layout);
  const found = findColumnFile(folder, layout);
  const kept = found && (await open(found).catch(() => null));
  if (kept) return kept;
  removeColumnFiles(folder);
  // Queries may still be running on a discarded file, and closing it removes the log of that name.
  return open(join(folder, `${layout.name}-${randomBytes(4).toString('hex')}.duckdb`));
}
