import { readFileSync } from 'node:fs';
import { MIGRATIONS } from '@webgestor/app/server';
import { migrate, openPostgres } from '@webgestor/database';
import { sql } from 'kysely';
import { inject } from 'vitest';
import { embeddedDatabase } from '../../domains/platform/database/src/embedded/dialect.ts';
import { createPglite, toEngine } from '../../domains/platform/database/src/embedded/engine.ts';
import { createPostgresDatabase, SERVER_URL } from './postgres.ts';

async function open() {
  if (!SERVER_URL) {
    const loadDataDir = new Blob([readFileSync(inject('template'))]);
    return embeddedDatabase(toEngine(await createPglite({ loadDataDir })));
  }
  const database = await openPostgres((await createPostgresDatabase()).url);
  await migrate(database, MIGRATIONS);
  return database;
}

let opened;

async function tablesOf(database) {
  const { rows } =
    await sql`select tablename from pg_tables where schemaname = 'public' and tablename <> 'migracoes' order by 1`.execute(
      database,
    );
  return rows.map(({ tablename }) => tablename);
}

/** This worker's database, migrated and with no rows but those of a `snapshotOf`. */
export async function emptyDatabase(snapshot = '') {
  const database = await (opened ??= open());
  const deletions = (await tablesOf(database)).map((table) => `delete from ${table};`).join('');
  await sql
    .raw(
      `begin; set local session_replication_role = replica; ${deletions}
       select setval(oid, 1, false) from pg_class where relkind = 'S' and relnamespace = 'public'::regnamespace;
       ${snapshot} commit`,
    )
    .execute(database);
  return database;
}

/** Every row that a command could change, to compare before and after a refusal. */
export async function contentsOf(database) {
  const tables = (await tablesOf(database)).filter(
    (table) => !['sessoes', 'tentativas_login', 'chamadas_loja'].includes(table),
  );
  const parts = tables.map((table) => `(select json_agg(t order by t::text) from ${table} t) as ${table}`);
  return (await sql.raw(`select ${parts.join(', ')}`).execute(database)).rows[0];
}
