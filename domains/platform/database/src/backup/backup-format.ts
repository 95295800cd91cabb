import { sql } from 'kysely';
import { z } from 'zod';
import type { Database } from '../database.ts';

// A backup is gzipped text. Each line is a letter and a JSON value:
//   H  the header
//   T  a table's name, for the rows that follow
//   R  some rows, each as PostgreSQL writes a record
//   S  the last value of each sequence
//   E  the SHA-256 of all the lines before it

export const BACKUP_FORMAT = 1;

export const backupHeader = z.object({
  programa: z.literal('WebGestor'),
  formato: z.int(),
  versao: z.string(),
  criado_em: z.string(),
  /** The migrations that made its tables. */
  migracoes: z.array(z.string()),
});

export type BackupHeader = z.output<typeof backupHeader>;

export type LineKind = 'H' | 'T' | 'R' | 'S' | 'E';

export const line = (kind: LineKind, value: unknown): string => `${kind}${JSON.stringify(value)}\n`;

/** What a backup is made of. */
export interface BackupSource {
  database: Database;
  now: Date;
  /** The tables whose rows it does not keep. */
  leftOut: readonly string[];
}

export interface TableShape {
  name: string;
  /** Those that take a value, which a generated column does not. */
  columns: string[];
  /** Whether it holds whole files. */
  bulky: boolean;
}

export async function tableShapes(tx: Database): Promise<TableShape[]> {
  const { rows } = await sql<TableShape>`
    select relname::text as name, array_agg(attname::text order by attnum) filter (where attgenerated = '') as columns,
      bool_or(atttypid = 'bytea'::regtype) as bulky
    from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped
    where relkind = 'r' and relnamespace = 'public'::regnamespace group by relname order by relname`.execute(tx);
  return rows;
}
