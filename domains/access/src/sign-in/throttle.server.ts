import { refusal } from '@webgestor/platform/contract';
import type { Runtime } from '@webgestor/platform/server';
import { sql } from 'kysely';

const WINDOW_MINUTES = 15;

/** A whole store shares one address, so it gets more tries than one person. */
const MAX_FAILURES = { cpf: 8, address: 40 };

type Guesser = Record<keyof typeof MAX_FAILURES, string>;

/**
 * Runs a guess at a secret, unless too many have failed. It is counted before it runs and given back if it succeeds, so
 * simultaneous guesses cannot slip past the limit.
 */
export async function throttled<Result>(
  { database, clock }: Runtime,
  guesser: Guesser,
  guess: () => Promise<Result>,
): Promise<Result> {
  const now = clock();
  await database
    .deleteFrom('tentativas_login')
    .where('desde', '<', new Date(now.getTime() - WINDOW_MINUTES * 60_000))
    .execute();

  for (const kind of ['address', 'cpf'] as const) {
    const { tentativas } = await database
      .insertInto('tentativas_login')
      .values({ alvo: `${kind} ${guesser[kind]}`, tentativas: 1, desde: now })
      .onConflict((conflict) =>
        conflict.column('alvo').doUpdateSet({ tentativas: sql`tentativas_login.tentativas + 1` }),
      )
      .returning('tentativas')
      .executeTakeFirstOrThrow();
    if (tentativas > MAX_FAILURES[kind]) {
      throw refusal('throttled', `Muitas tentativas sem sucesso. Aguarde ${WINDOW_MINUTES} minutos e tente de novo.`, {
        status: 429,
      });
    }
  }

  const result = await guess();
  await database.deleteFrom('tentativas_login').where('alvo', '=', `cpf ${guesser.cpf}`).execute();
  await database
    .updateTable('tentativas_login')
    .set({ tentativas: sql`tentativas - 1` })
    .where('alvo', '=', `address ${guesser.address}`)
    .execute();
  return result;
}
