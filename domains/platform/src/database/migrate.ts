import { readdir, readFile } from 'node:fs/promises';
import { CompiledQuery, sql } from 'kysely';
import { refusal } from '../endpoints/refusal.ts';
import type { Database } from './database.ts';

const FOLDER = new URL('./migrations/', import.meta.url);

/** Any number will do, as long as every server takes the same one. */
const MIGRATION_LOCK = 7_301_001;

/** Applies the migrations that the database lacks, all or none. Servers that start together wait for each other. */
export async function migrate(database: Database): Promise<void> {
  const names = (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
  await database.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
    await sql`create table if not exists migracoes (nome text primary key)`.execute(tx);
    const applied = (await tx.selectFrom('migracoes').select('nome').execute()).map(({ nome }) => nome);
    if (applied.some((name) => !names.includes(name))) {
      throw refusal(
        'newer-database',
        'Este banco de dados é de uma versão mais nova do WebGestor. Atualize o programa.',
      );
    }
    for (const name of names.filter((candidate) => !applied.includes(candidate))) {
      await tx.executeQuery(CompiledQuery.raw(await readFile(new URL(name, FOLDER), 'utf8')));
      await tx.insertInto('migracoes').values({ nome: name }).execute();
    }
  });
}
