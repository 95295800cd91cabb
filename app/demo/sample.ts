import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Credentials, hashPassword, setPassword } from '@webgestor/access/server';
import { addDays, startOfMonth } from '@webgestor/core';
import { type Runtime, transact } from '@webgestor/server';
import { findNetwork, operator } from '@webgestor/stores/server';
import { keepBackOffice } from './back-office.ts';
import { type ChainSize, SAMPLE_SIZE } from './chain.ts';
import { foundChain, SAMPLE_CREDENTIALS } from './found-chain.ts';
import { fillHistory, firstDayOf, hasHistory } from './history.ts';
import { GENERATOR, todayOf, type Trader, traderOf, tradeUntilNow } from './trade.ts';

const SELLING_INTERVAL = 60_000;

async function founded(runtime: Runtime, size: ChainSize): Promise<Trader> {
  const { database } = runtime;
  if (!(await findNetwork(database)))
    await transact(runtime, await operator(database, GENERATOR), (work) => foundChain(work, size));
  return traderOf(runtime, size);
}

/** Builds a made-up chain from its first day through the product's own commands, or brings one that exists up to now. */
export async function growChain(runtime: Runtime, size: ChainSize): Promise<void> {
  const trader = await founded(runtime, size);
  await tradeUntilNow(trader, firstDayOf(trader), true);
  await keepBackOffice(trader);
}

/** Gives a chain its sales up to now. A new one gets only this month's, and at least a week's. */
export async function openChain(runtime: Runtime, size: ChainSize): Promise<void> {
  const trader = await founded(runtime, size);
  const today = todayOf(trader);
  const [first] = [startOfMonth(today), addDays(today, -7)].sort();
  await tradeUntilNow(trader, first!, await hasHistory(trader));
}

/** Gives an open chain what it lacks: its history, or else the latest sales and back office. */
export async function completeChain(
  runtime: Runtime,
  size: ChainSize,
  { giveWay, stop }: Pick<Trader, 'giveWay'> & { stop?: AbortSignal } = {},
): Promise<void> {
  const trader = { ...(await traderOf(runtime, size)), giveWay };
  await ((await hasHistory(trader)) ? growChain(runtime, size) : fillHistory(trader, stop));
}

/** Gets the sample ready to serve, and gives the way in. */
export async function prepareSample(runtime: Runtime, options: { randomPassword: boolean }): Promise<Credentials> {
  const { cpf } = SAMPLE_CREDENTIALS;
  const senha = options.randomPassword ? randomBytes(9).toString('base64url') : SAMPLE_CREDENTIALS.senha;
  const [passwordHash] = await Promise.all([hashPassword(senha, 4), openChain(runtime, SAMPLE_SIZE)]);
  await transact(runtime, await operator(runtime.database, GENERATOR), (work) => setPassword(work, cpf, passwordHash));
  return { cpf, senha };
}

/** Fills in the sample's history and keeps its tills ringing, until the function that it gives is called. */
export function keepSelling(runtime: Runtime, giveWay: Trader['giveWay']): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const selling = (async () => {
    while (!signal.aborted) {
      await completeChain(runtime, SAMPLE_SIZE, { giveWay, stop: signal }).catch((error: unknown) =>
        console.error('A rede de exemplo não pôde vender:', error),
      );
      await sleep(SELLING_INTERVAL, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => (stopping.abort(), selling);
}
