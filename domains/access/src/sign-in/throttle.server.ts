import { refusal } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import type { Runtime } from '@webgestor/server';
import { sql } from 'kysely';

const WINDOW_MINUTES = 15;

/** A whole store shares one address, so it gets more tries than one person. */
const MAX_ATTEMPTS = { cpf: 8, address: 40, linksForCpf: 3, formsFromAddress: 20, client: 5 };

type Kind = keyof typeof MAX_ATTEMPTS;

/**
 * Counts an attempt, and refuses one too many. It commits by itself, so that a refusal still counts. An unknown address
 * is not counted: it may be the whole chain's, which one caller could then lock out.
 */
export async function countAttempt({ database, clock }: Runtime, kind: Kind, who: string | null): Promise<void> {
  if (who === null) return;
  const now = clock();
  await database
    .deleteFrom('tentativas_login')
    .where('desde', '<', new Date(now.getTime() - WINDOW_MINUTES * 60_000))
    .execute();
  const { tentativas } = await database
    .insertInto('tentativas_login')
    .values({ alvo: `${kind} ${who}`, tentativas: 1, desde: now })
    .onConflict((conflict) => conflict.column('alvo').doUpdateSet({ tentativas: sql`tentativas_login.tentativas + 1` }))
    .returning('tentativas')
    .executeTakeFirstOrThrow();
  if (tentativas > MAX_ATTEMPTS[kind]) {
    throw refusal('throttled', `Muitas tentativas seguidas. Aguarde ${WINDOW_MINUTES} minutos e tente de novo.`, {
      status: 429,
    });
  }
}

/** Takes back an attempt that turned out right. The wrong ones before it still count. */
export async function refundAttempt({ database }: Runtime, kind: Kind, who: string | null): Promise<void> {
  if (who === null) return;
  const alvo = `${kind} ${who}`;
  await database
    .updateTable('tentativas_login')
    .set({ tentativas: sql`tentativas - 1` })
    .where('alvo', '=', alvo)
    .execute();
  // Otherwise the window would run from this attempt, and cut a later lock short.
  await database.deleteFrom('tentativas_login').where('alvo', '=', alvo).where('tentativas', '<=', 0).execute();
}

export async function forgiveGuesses(database: Database, cpf: string): Promise<void> {
  await database.deleteFrom('tentativas_login').where('alvo', '=', `cpf ${cpf}`).execute();
}

/**
 * Runs a guess at a password, unless too many have failed. It is counted before it runs and given back if it succeeds,
 * so simultaneous guesses cannot slip past the limit.
 */
export async function throttled<Result>(
  runtime: Runtime,
  { cpf, address }: { cpf: string; address: string | null },
  guess: () => Promise<Result>,
): Promise<Result> {
  await countAttempt(runtime, 'address', address);
  await countAttempt(runtime, 'cpf', cpf);
  const result = await guess();
  await forgiveGuesses(runtime.database, cpf);
  await refundAttempt(runtime, 'address', address);
  return result;
}
