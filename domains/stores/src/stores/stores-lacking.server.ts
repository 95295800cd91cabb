import { pluck } from '@webgestor/contract';
import { alphabetical, among, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';

/** The names of the actor's stores `f` of which something is not true. */
export async function storesLacking({ tx, actor }: Work, has: Sql): Promise<string[]> {
  const { rows } = await sql<{ fantasia: string }>`
    select fantasia
    from filiais f
    where ${among('filial_id', actor.storeIds)} and not (${has})
    order by is_central desc, ${alphabetical('fantasia')}`.execute(tx);
  return pluck(rows, 'fantasia');
}
