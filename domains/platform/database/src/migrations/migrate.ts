import { readFile } from 'node:fs/promises';
import { pluck, refusal } from '@webgestor/contract';
import { CompiledQuery, sql } from 'kysely';
import type { Database } from '../database.ts';
import type { Migration } from './migration-files.ts';

/** Any number will do, as long as every server takes the same one. */
const MIGRATION_LOCK = 7_301_001;

/** A release recorded schema 021 as 21 files of one folder. The packages' first migrations declare the same schema. */
const SCHEMA_021 = { count: 21, last: '021-table-names.sql' };

/** The migrations that these recorded names stand for. Null when a later version of the program recorded them. */
export function recognise(recorded: readonly string[], known: readonly Migration[]): Migration[] | null {
  if (recorded.length === SCHEMA_021.count && recorded.includes(SCHEMA_021.last))
    return known.filter(({ number }) => number <= SCHEMA_021.count);
  if (recorded.some((name) => !name.includes('/')))
    throw refusal(
      'unreleased-format',
      'Estes dados são de uma versão do WebGestor que não foi lançada, e só abrem nela.',
    );
  const applied = known.filter(({ name }) => recorded.includes(name));
  return applied.length === recorded.length ? applied : null;
}

export async function recordedMigrations(database: Database): Promise<string[]> {
  const { rows } = await sql<{ exists: boolean }>`
    select to_regclass('migracoes') is not null as exists`.execute(database);
  if (!rows[0]!.exists) return [];
  const recorded = await sql<{ nome: string }>`select nome from migracoes order by nome`.execute(database);
  return pluck(recorded.rows, 'nome');
}

/** Whether the database has data of an earlier release, which `migrate` would change. */
export async function needsUpgrade(database: Database, known: readonly Migration[]): Promise<boolean> {
  const applied = recognise(await recordedMigrations(database), known) ?? [];
  return applied.length > 0 && applied.length < known.length;
}

/** Migrating, and waiting for another server to migrate, take as long as they need. */
export async function lockMigrations(tx: Database): Promise<void> {
  await sql`set local lock_timeout = 0; set local statement_timeout = 0`.execute(tx);
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
}

export async function applyMigrations(tx: Database, wanted: readonly Migration[]): Promise<void> {
  await sql`create table if not exists migracoes (nome text primary key)`.execute(tx);
  const applied = recognise(await recordedMigrations(tx), wanted);
  if (!applied)
    throw refusal('newer-database', 'Este banco de dados é de uma versão mais nova do WebGestor. Atualize o programa.');

  const pending = wanted.filter((migration) => !applied.includes(migration));
  if (pending.length === 0) return;
  for (const { path } of pending) await tx.executeQuery(CompiledQuery.raw(await readFile(path, 'utf8')));
  await sql`delete from migracoes`.execute(tx);
  await sql`insert into migracoes select unnest(${pluck(wanted, 'name')}::text[])`.execute(tx);
}

/** Applies the migrations that the database lacks, all or none. Servers that start together wait for each other. */
export async function migrate(database: Database, known: readonly Migration[]): Promise<void> {
  await database.transaction().execute(async (tx) => {
    await lockMigrations(tx);
    await applyMigrations(tx, known);
  });
}
