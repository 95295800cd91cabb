import { type BackupHeader, type Migration, restoreBackup } from '@webgestor/database';
import { allOf, resendFeeds, type Runtime } from '@webgestor/server';
import { sql } from 'kysely';

/** Restores a verified backup. Gives the names of the credentials in it that this installation's secret does not open. */
export async function restoreInto(
  runtime: Runtime,
  backup: { path: string; header: BackupHeader; migrations: readonly Migration[] },
): Promise<string[]> {
  const { database, clock, surroundings } = runtime;
  await restoreBackup(database, {
    ...backup,
    leftOut: allOf(runtime, 'transientTables'),
    finish: (tx) => resendFeeds(tx, clock()),
  });
  const { rows } = await sql<{ name: string; sealed: string }>`
    select * from (${sql.join(allOf(runtime, 'secrets'), sql` union all `)}) secrets (name, sealed)`.execute(database);
  return rows.filter(({ sealed }) => surroundings.vault.open(sealed) === null).map(({ name }) => name);
}
