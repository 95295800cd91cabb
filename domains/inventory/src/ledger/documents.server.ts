// The one place that knows how `movimentos.documento` is spelt. An invoice or a receipt goes by its bare access key,
// and any other document by a letter and its number: T12, V3/1207. Stored movements hold these, so they never change.
import type { Sql } from '@webgestor/database';
import { sql } from 'kysely';

const LETTERS = {
  transfer: 'T',
  adjustment: 'A',
  count: 'K',
  receiving: 'R',
  // A transfer's bare key names its entry in the other store's ledger.
  outgoingNote: 'S',
  pushedSale: 'V',
  pushedReturn: 'D',
  pushedCount: 'C',
};

export type DocumentKind = keyof typeof LETTERS;

export const OPENING_DOCUMENT = 'estoque-inicial';

/** A document that a store numbered itself has that store's id before its number. */
export function documentName(kind: DocumentKind, ...numbers: (number | string)[]): string {
  return LETTERS[kind] + numbers.join('/');
}

/** The twin of `documentName`, for the document whose number is in a column. */
export function documentOf(kind: DocumentKind, column: string): Sql {
  return sql`(${sql.lit(LETTERS[kind])} || ${sql.ref(column)})`;
}

export function isDocumentOf(kind: DocumentKind): Sql {
  return sql`starts_with(documento, ${sql.lit(LETTERS[kind])})`;
}

/** The number that a person knows a movement's document by. A CF-e's key holds it in another place than an NF-e's. */
export const DOCUMENT_NUMBER = sql`
  case
    when documento = ${sql.lit(OPENING_DOCUMENT)} then 'Estoque inicial'
    when length(documento) < 44 then split_part(substr(documento, 2), '/', -1)
    when substr(right(documento, 44), 21, 2) = '59' then 'CF-e ' || ltrim(left(right(documento, 13), 6), '0')
    else 'NF ' || ltrim(left(right(documento, 19), 9), '0')
  end`;
