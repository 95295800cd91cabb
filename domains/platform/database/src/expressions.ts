import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';

/** `column in (values)`, with one parameter however many values there are. */
export function among(column: string, values: readonly (string | number)[]): RawBuilder<boolean> {
  return sql`${sql.ref(column)} = any(${values})`;
}

/** For `orderBy`: dictionary order, the same on every database. */
export function alphabetical(column: string): RawBuilder<string> {
  return sql`${sql.ref(column)} collate "und-x-icu"`;
}

/** Whether `text` holds every word that was typed, ignoring case and accents. */
export function hasWords(text: Expression<unknown>, typed: string): RawBuilder<boolean> {
  return hasPlainWords(sql`busca(${text})`, typed);
}

/** As `hasWords`, for a column that is stored without case and accents. */
export function hasPlainWords(text: Expression<unknown>, typed: string): RawBuilder<boolean> {
  const words = typed.trim().split(/\s+/).slice(0, 8);
  const tests = words.map((word) => sql`${text} like busca(${`%${word.replace(/[\\%_]/g, '\\$&')}%`})`);
  return sql`(${sql.join(tests, sql` and `)})`;
}

/** One page of a query. */
export function paged<Query extends { limit(rows: number): Query; offset(rows: number): Query }>(
  query: Query,
  { pagina = 1, porPagina = 10 }: { pagina?: number; porPagina?: number },
): Query {
  return query.limit(porPagina).offset((pagina - 1) * porPagina);
}

export async function countOf<Tables, From extends keyof Tables>(
  query: SelectQueryBuilder<Tables, From, object>,
): Promise<number> {
  const { total } = await query
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return total;
}

/** A piece of a statement. */
export type Sql = RawBuilder<unknown>;
