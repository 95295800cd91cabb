import type { Schema } from '@webgestor/contract';
import { insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import type { Insertable } from 'kysely';

export type Shortage = Omit<Insertable<Schema['faltas']>, 'falta_id' | 'filial_id'>;

/** Writes in a store's shortage notebook, and tells which entries were new. One with no `numero` always is. */
export async function noteShortages({ tx }: Work, storeId: number, shortages: readonly Shortage[]): Promise<boolean[]> {
  const rows = shortages.map(({ numero, produto_id, descricao, quantidade, vendedor_id, anotada_em }) => ({
    filial_id: storeId,
    numero,
    produto_id,
    descricao,
    quantidade,
    vendedor_id,
    anotada_em,
  }));
  const written = await insertRows(tx, 'faltas', rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning('numero')
    .execute();
  const numbers = new Set(written.map(({ numero }) => numero));
  return shortages.map(({ numero }) => numero == null || numbers.delete(numero));
}
