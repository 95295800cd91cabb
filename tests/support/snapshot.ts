import { sql } from 'kysely';
import { tableShapes } from '../../domains/platform/database/src/backup/backup-format.ts';

/** A script that puts back every row and sequence as they are now, in a database that has been emptied. */
export async function snapshotOf(database) {
  const statements = [];
  for (const { name, columns } of await tableShapes(database)) {
    const list = columns.join(', ');
    const { rows } = await sql
      .raw(`select quote_literal(array_agg(stored)) as records from ${name} stored having count(*) > 0`)
      .execute(database);
    if (rows[0] && name !== 'migracoes')
      statements.push(`insert into ${name} (${list}) select ${list} from unnest(${rows[0].records}::${name}[]);`);
  }
  const { rows: sequences } = await sql`
    select format('select setval(%L, %s);', sequencename, last_value) as statement
    from pg_sequences
    where last_value is not null`.execute(database);
  return [...statements, ...sequences.map(({ statement }) => statement)].join('\n');
}
