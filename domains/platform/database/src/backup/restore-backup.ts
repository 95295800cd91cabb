import { indexBy, pluck, refusal } from '@webgestor/contract';
import { CompiledQuery, sql } from 'kysely';
import type { Database } from '../database.ts';
import { applyMigrations, lockMigrations, recognise } from '../migrations/migrate.ts';
import type { Migration } from '../migrations/migration-files.ts';
import { type BackupHeader, type TableShape, tableShapes } from './backup-format.ts';
import { backupLines } from './read-backup.ts';

async function hasRows(tx: Database, tables: readonly string[]): Promise<boolean> {
  const tests = tables.map((name) => sql`exists (select from ${sql.table(name)})`);
  const { rows } = await sql<{ found: boolean }>`select true in (false, ${sql.join(tests)}) as found`.execute(tx);
  return rows[0]!.found;
}

/** A database that a server has only started on has our tables, with nothing in them that a backup would keep. */
async function requireEmpty(tx: Database, leftOut: readonly string[]): Promise<void> {
  const tables: string[] = pluck(await tableShapes(tx), 'name');
  if (tables.length === 0) return;
  const kept = tables.filter((name) => name !== 'migracoes' && !leftOut.includes(name));
  if (!tables.includes('migracoes') || (await hasRows(tx, kept)))
    throw refusal(
      'target-not-empty',
      'O banco de dados de destino não está vazio. Restaure em um banco novo, ou em outra pasta de dados.',
    );

  const { rows } = await sql<{ statement: string }>`
    select format('drop table if exists %s cascade', oid::regclass) as statement
    from pg_class
    where relkind = 'r' and relnamespace = 'public'::regnamespace
    union all
    select format('drop routine if exists %s cascade', oid::regprocedure) from pg_proc p
    where pronamespace = 'public'::regnamespace
      and not exists (select from pg_depend where objid = p.oid and deptype = 'e')
    union all
    select format('drop sequence if exists %s cascade', oid::regclass)
    from pg_class
    where relkind = 'S' and relnamespace = 'public'::regnamespace`.execute(tx);
  await run(tx, pluck(rows, 'statement'));
}

async function run(tx: Database, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await tx.executeQuery(CompiledQuery.raw(statement));
}

/**
 * Runs `load` with no triggers, foreign keys or secondary indexes, and then puts them back. That takes rows in any
 * order, checks them all at the end, and needs no superuser.
 */
async function unconstrained(tx: Database, load: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ off: string; on: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as "on"
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace
    union all
    select format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index join pg_class c on c.oid = indexrelid
    where relnamespace = 'public'::regnamespace
      and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
    union all
    select format('alter table %s disable trigger user', oid::regclass),
      format('alter table %s enable trigger user', oid::regclass)
    from pg_class where relkind = 'r' and relnamespace = 'public'::regnamespace`.execute(tx);
  await run(tx, pluck(rows, 'off'));
  await load();
  await run(
    tx,
    rows.toReversed().map(({ on }) => on),
  );
}

async function loadRows(tx: Database, path: string): Promise<void> {
  const shapes = indexBy(await tableShapes(tx), ({ name }): string => name);
  let table: TableShape | undefined;
  for await (const { kind, json } of backupLines(path)) {
    if (kind === 'T') table = shapes.get(JSON.parse(json()) as string);
    if (kind === 'S')
      await sql`
        select setval(quote_ident(name), value)
        from json_to_recordset(${json()}::text::json) s (name text, value bigint)`.execute(tx);
    if (kind !== 'R') continue;
    const [name, columns] = [sql.table(table!.name), table!.columns.map((column) => sql.id(column))];
    await sql`
      insert into ${name} (${sql.join(columns)})
      select ${sql.join(columns.map((column) => sql`(stored).${column}`))}
      from (select record::${name} as stored
        from json_array_elements_text(${json()}::text::json) record offset 0) given`.execute(tx);
  }
}

interface Restoring {
  path: string;
  /** As `verifyBackup` gave it. */
  header: BackupHeader;
  migrations: readonly Migration[];
  leftOut: readonly string[];
  /** Runs last, in the same transaction. */
  finish: (tx: Database) => Promise<void>;
}

/** Restores a backup into an empty database, all or nothing, and brings it up to this release. */
export async function restoreBackup(
  database: Database,
  { path, header, migrations, leftOut, finish }: Restoring,
): Promise<void> {
  await database.transaction().execute(async (tx) => {
    await lockMigrations(tx);
    await requireEmpty(tx, leftOut);
    await sql`set local maintenance_work_mem = '256MB'`.execute(tx);
    await applyMigrations(tx, recognise(header.migracoes, migrations)!);
    await unconstrained(tx, () => loadRows(tx, path));
    await applyMigrations(tx, migrations);
    await finish(tx);
  });
  await sql`analyze ${sql.join((await tableShapes(database)).map(({ name }) => sql.table(name)))}`.execute(database);
}
