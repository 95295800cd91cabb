import { refusal, type TableName } from '@webgestor/contract';
import { sql } from 'kysely';
import type { Database } from './database.ts';

/** Refuses when other rows point at this one, and names them. The schema's foreign keys say where to look. */
export async function assertUnused(tx: Database, table: TableName, id: number): Promise<void> {
  const { rows: references } = await sql<{ source: string; field: string; label: string }>`
    select conrelid::regclass::text as source, attname as field,
           coalesce(obj_description(conrelid, 'pg_class'), conrelid::regclass::text) as label
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confdeltype = 'a' and confrelid = ${table}::text::regclass
    order by label`.execute(tx);

  const uses: string[] = [];
  for (const { source, field, label } of references) {
    const { rows } = await sql<{ count: number }>`
      select count(*) from ${sql.table(source)} where ${sql.id(field)} = ${id}`.execute(tx);
    if (rows[0]?.count) uses.push(`${label} (${rows[0].count})`);
  }
  if (uses.length > 0) {
    const list = new Intl.ListFormat('pt-BR').format(uses);
    throw refusal('in-use', `Este registro não pode ser excluído, pois está em uso em ${list}.`, { status: 409 });
  }
}
