import { randomBytes } from 'node:crypto';
import { type Credentials, hashPassword, setPassword } from '@webgestor/access/server';
import { type Runtime, transact } from '@webgestor/server';
import { findNetwork, operator } from '@webgestor/stores/server';
import { keepBackOffice } from './back-office.ts';
import { type ChainSize, loadChain, SAMPLE_SIZE } from './chain.ts';
import { foundChain, SAMPLE_CREDENTIALS } from './found-chain.ts';
import { type OnProgress, tradeUntilNow } from './trade.ts';

const GENERATOR = 'Rede de exemplo';
const SELLING_INTERVAL = 60_000;

/** Builds a made-up chain through the product's own commands, or brings one that exists up to now. */
export async function growChain(runtime: Runtime, size: ChainSize, onProgress?: OnProgress): Promise<void> {
  const { database } = runtime;
  if (!(await findNetwork(database)))
    await transact(runtime, await operator(database, GENERATOR), (work) => foundChain(work, size));
  const [actor, chain] = [await operator(database, GENERATOR), await loadChain(database, size)];
  await tradeUntilNow(runtime, actor, chain, onProgress);
  await keepBackOffice(runtime, actor, chain);
}

/** Gets the sample ready to serve, and gives the way in. */
export async function prepareSample(
  runtime: Runtime,
  options: { randomPassword: boolean; onProgress: OnProgress },
): Promise<Credentials> {
  await growChain(runtime, SAMPLE_SIZE, options.onProgress);
  const { cpf } = SAMPLE_CREDENTIALS;
  const senha = options.randomPassword ? randomBytes(9).toString('base64url') : SAMPLE_CREDENTIALS.senha;
  const passwordHash = await hashPassword(senha, 4);
  await transact(runtime, await operator(runtime.database, GENERATOR), (work) => setPassword(work, cpf, passwordHash));
  return { cpf, senha };
}

/** Keeps the sample's tills ringing, until the function that it gives is called. */
export function keepSelling(runtime: Runtime): () => Promise<void> {
  let selling = Promise.resolve();
  const timer = setInterval(() => {
    selling = selling
      .then(() => growChain(runtime, SAMPLE_SIZE))
      .catch((error: unknown) => console.error('A rede de exemplo não pôde vender:', error));
  }, SELLING_INTERVAL);
  return () => {
    clearInterval(timer);
    return selling;
  };
}
