import { forbidden } from '@webgestor/contract';
import { alphabetical, among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import type { ListTables } from './store-lists.server.ts';

/** The columns of `storesUsing`, for the kit or campaign whose id is given. */
export function storesUsingIt({ actor }: Work, { items, idField }: ListTables, id: unknown): RawBuilder<unknown> {
  return sql`(
    select string_agg(fantasia, ', ' order by ${alphabetical('fantasia')}) as lojas,
           coalesce(bool_and(${among('filial_id', actor.storeIds)}), true) as alteravel
    from filiais
    where filial_id in (select filial_id from ${sql.table(items)} i where i.${sql.id(idField)} = ${id})) stores`;
}

/** A record's name, schedule and balance hold in every store that lists products in it. Call it with the record locked. */
export async function requireStoresUsing(work: Work, tables: ListTables, id: number): Promise<void> {
  const { rows } = await sql<{
    lojas: string;
    alteravel: boolean;
  }>`select * from ${storesUsingIt(work, tables, id)}`.execute(work.tx);
  const { lojas, alteravel } = rows[0]!;
  if (!alteravel)
    throw forbidden(`Em uso em ${lojas}. Só quem tem acesso a todas essas lojas pode alterar ou excluir.`);
}
