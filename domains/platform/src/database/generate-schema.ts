// Writes Kysely's types from the migrations. Run it with `npm run schema` after adding one.
import { writeFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { groupBy } from '../collections.ts';
import { embeddedDatabase } from './embedded/dialect.ts';
import { createPglite, toEngine } from './embedded/engine.ts';
import { migrate } from './migrate.ts';

const TYPES: Record<string, string> = {
  bool: 'boolean',
  bytea: 'Uint8Array',
  date: 'string',
  int2: 'number',
  int4: 'number',
  int8: 'number',
  jsonb: 'object',
  numeric: 'string',
  text: 'string',
  timestamptz: 'Date',
  _int4: 'number[]',
  _text: 'string[]',
};

interface Column {
  relation: string;
  name: string;
  type: string;
  nullable: boolean;
  generated: boolean;
  /** The column's own `in (...)` check, if it has one. */
  choices: string | null;
}

function typeOf({ type, nullable, generated, choices }: Column): string {
  const base = choices?.match(/'[^']*'/g)?.join(' | ') ?? TYPES[type];
  if (!base) throw new Error(`No TypeScript type for ${type}`);
  const whole = nullable ? `${base} | null` : base;
  return generated ? `Generated<${whole}>` : whole;
}

const database = embeddedDatabase(toEngine(await createPglite()));
await migrate(database);
// A view cannot declare `not null`, so a column of one is taken to give none unless its comment says `nullable`.
const { rows } = await sql<Column>`
  select relname as relation, attname as name, typname as type, relkind = 'r' and not attnotnull or col_description(c.oid, attnum) is not distinct from 'nullable' as nullable,
         atthasdef or attidentity <> '' as generated,
         (select pg_get_constraintdef(k.oid) from pg_constraint k
          where conrelid = c.oid and conkey = array[attnum] and pg_get_constraintdef(k.oid) like '%ANY (ARRAY[''%') as choices
  from pg_class c join pg_attribute on attrelid = c.oid join pg_type t on t.oid = atttypid
  where relnamespace = 'public'::regnamespace and relkind in ('r', 'v') and attnum > 0 and not attisdropped
  order by relname, attnum`.execute(database);
await database.destroy();

const tables = [...groupBy(rows, ({ relation }) => relation)].map(
  ([table, columns]) => `  ${table}: { ${columns.map((column) => `${column.name}: ${typeOf(column)}`).join('; ')} };`,
);
await writeFile(
  new URL('schema.generated.ts', import.meta.url),
  `// Generated from the migrations by \`npm run schema\`.
import type { Generated } from 'kysely';

export interface Schema {
${tables.join('\n')}
}
`,
);
