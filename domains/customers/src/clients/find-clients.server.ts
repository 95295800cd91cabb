import { cleanTaxId } from '@webgestor/core';
import { alphabetical, type Database, hasWords, type Schema } from '@webgestor/platform/server';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { ClientFilter } from './clients.contract.ts';

/** A client `c` with those words in the name, or with exactly that code, tax id or card. */
export function isFoundBy(typed: string): RawBuilder<boolean> {
  const code = cleanTaxId(typed);
  const byName = hasWords(sql`c.cliente`, typed);
  if (!/\d/.test(code)) return byName;
  const id = /^\d{1,9}$/.test(code) ? Number(code) : 0;
  const byCode = sql<boolean>`(c.cliente_id = ${id} or c.cli_cpf = ${code} or c.cli_cartao = ${code})`;
  return /^\d+$/.test(code) ? byCode : sql`(${byCode} or ${byName})`;
}

export type ClientsQuery = SelectQueryBuilder<Schema & { c: Schema['clientes'] }, 'c', object>;

export function clientsMatching(tx: Database, { searchText, convenio }: ClientFilter): ClientsQuery {
  let matching = tx.selectFrom('clientes as c');
  if (searchText) matching = matching.where(isFoundBy(searchText));
  if (convenio) matching = matching.where('c.convenio_id', '=', convenio);
  return matching;
}

export function byName(query: ClientsQuery): ClientsQuery {
  return query.orderBy(alphabetical('c.cliente')).orderBy('c.cliente_id');
}
