import { readdir, readFile } from 'node:fs/promises';
import { CompiledQuery, sql } from 'kysely';
import { refusal } from '../endpoints/refusal.ts';
import type { Database } from './database.ts';

const FOLDER = new URL('./migrations/', import.meta.url);

/** Any number will do, as long as every server takes the same one. */
const MIGRATION_LOCK = 7_301_001;

export async function knownMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
}

export async function appliedMigrations(database: Database): Promise<string[]> {
  const { rows } = await sql<{ exists: boolean }>`select to_regclass('migracoes') is not null as exists`.execute(
    database,
  );
  return rows[0]!.exists
    ? (await database.selectFrom('migracoes').select('nome').orderBy('nome').execute()).map(({ nome }) => nome)
    : [];
}

/** Whether the database has data of an earlier release, which `migrate` would change. */
export async function needsUpgrade(database: Database): Promise<boolean> {
  const [applied, known] = [await appliedMigrations(database), await knownMigrations()];
  return applied.length > 0 && applied.length < known.length && applied.every((name) => known.includes(name));
}

/** Migrating, and waiting for another server to migrate, take as long as they need. */
export async function lockMigrations(tx: Database): Promise<void> {
  await sql`set local lock_timeout = 0; set local statement_timeout = 0`.execute(tx);
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
}

export async function applyMigrations(tx: Database, names: readonly string[]): Promise<void> {
  await sql`create table if not exists migracoes (nome text primary key)`.execute(tx);
  const applied = await appliedMigrations(tx);
  if (applied.some((name) => !names.includes(name)))
    throw refusal('newer-database', 'Este banco de dados é de uma versão mais nova do WebGestor. Atualize o programa.');

  for (const name of names.filter((candidate) => !applied.includes(candidate))) {
    await tx.executeQuery(CompiledQuery.raw(await readFile(new URL(name, FOLDER), 'utf8')));
    await tx.insertInto('migracoes').values({ nome: name }).execute();
  }
}

/** Applies the migrations that the database lacks, all or none. Servers that start together wait for each other. */
export async function migrate(database: Database): Promise<void> {
  const names = await knownMigrations();
  await database.transaction().execute(async (tx) => {
    await lockMigrations(tx);
    await applyMigrations(tx, names);
  });
}
