import type { Schema } from '@webgestor/contract';
import { cleanTaxId } from '@webgestor/core';
import { alphabetical, hasWords } from '@webgestor/database';
import { type Actor, can, type Work } from '@webgestor/server';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { CLIENT_DATA_RIGHT } from './client-data.contract.ts';
import type { ClientFilter } from './clients.contract.ts';

/** A client `c` with those words in the name, or with exactly that code, card or, for those who may see it, tax id. */
export function isFoundBy(actor: Actor, typed: string): RawBuilder<boolean> {
  const code = cleanTaxId(typed);
  const byName = hasWords(sql`c.cliente`, typed);
  if (!/\d/.test(code)) return byName;
  const id = /^\d{1,9}$/.test(code) ? Number(code) : 0;
  const taxId = can(actor, CLIENT_DATA_RIGHT.name) ? code : null;
  const byCode = sql<boolean>`(c.cliente_id = ${id} or c.cli_cpf = ${taxId} or c.cli_cartao = ${code})`;
  return /^\d+$/.test(code) ? byCode : sql`(${byCode} or ${byName})`;
}

export type ClientsQuery = SelectQueryBuilder<Schema & { c: Schema['clientes'] }, 'c', object>;

export function clientsMatching({ tx, actor }: Work, { searchText, convenio }: ClientFilter): ClientsQuery {
  let matching = tx.selectFrom('clientes as c');
  if (searchText) matching = matching.where(isFoundBy(actor, searchText));
  if (convenio) matching = matching.where('c.convenio_id', '=', convenio);
  return matching;
}

export function byName(query: ClientsQuery): ClientsQuery {
  return query.orderBy(alphabetical('c.cliente')).orderBy('c.cliente_id');
}
