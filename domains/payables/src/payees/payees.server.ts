import { insertRows } from '@webgestor/database';
import { serveRegister, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { payees } from './payees.contract.ts';

export const payeesArea = serveRegister(payees, {
  duplicate: { field: 'favorecido', message: 'Já existe um favorecido com este nome e este documento.' },
});

interface Payee {
  favorecido: string;
  favorecido_documento: string | null;
}

/** Each payee's id, in the order given. Those that are unknown are registered. */
export async function ensurePayees({ tx }: Work, wanted: readonly Payee[]): Promise<number[]> {
  await insertRows(tx, 'favorecidos', wanted)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { rows } = await sql<{ favorecido_id: number }>`
    select f.favorecido_id
    from unnest(${wanted.map(({ favorecido }) => favorecido)}::text[],
                ${wanted.map(({ favorecido_documento }) => favorecido_documento ?? '')}::text[])
      with ordinality given (nome, documento, posicao)
    join favorecidos f on busca(f.favorecido) = busca(given.nome)
      and coalesce(f.favorecido_documento, '') = given.documento
    order by posicao`.execute(tx);
  return rows.map(({ favorecido_id }) => favorecido_id);
}
