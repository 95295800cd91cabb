import { type Expression, type RawBuilder, sql } from 'kysely';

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
  const words = typed.trim().split(/\s+/).slice(0, 8);
  const tests = words.map((word) => sql`busca(${text}) like busca(${`%${word.replace(/[\\%_]/g, '\\$&')}%`})`);
  return sql`(${sql.join(tests, sql` and `)})`;
}
