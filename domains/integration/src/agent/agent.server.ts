import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, asRefusal, createClient, refusal } from '@webgestor/contract';
import { keysContract } from '@webgestor/stores/contract';
import { Journal } from './journal.server.ts';
import { sendFolder } from './send-folder.server.ts';
import { writePrices } from './write-prices.server.ts';

const PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 60_000;
const CALL_TIMEOUT_MS = 120_000;

export interface AgentOptions {
  /** Where the till saves its XML. */
  folder: string;
  url: string;
  key: string;
  pricesFolder?: string;
  /** Where the agent keeps its journal. */
  dataFolder: string;
  signal: AbortSignal;
  clock: () => Date;
  log: (line: string) => void;
  fetch?: typeof fetch;
}

/** A connection that hangs would stop the agent for good, so every call has an end. */
function connect({ url, key, signal, fetch }: AgentOptions): Api {
  const client = createClient({
    origin: url,
    fetch,
    token: () => Promise.resolve(key),
    onExpired() {
      throw refusal('wrong-server', 'Este endereço não é o da API das lojas.');
    },
  });
  return async (endpoint, input) => {
    const call = new AbortController();
    const abort = (): void => call.abort();
    const timer = setTimeout(abort, CALL_TIMEOUT_MS);
    signal.addEventListener('abort', abort);
    try {
      signal.throwIfAborted();
      return await client(endpoint, input, { signal: call.signal });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  };
}

function causeOf(error: unknown): string {
  if (error instanceof Error && 'path' in error && 'code' in error)
    return `Não foi possível usar ${String(error.path)} (${String(error.code)}).`;
  return asRefusal(error)?.message ?? String(error);
}

/** Gives a function that does one round of the agent's work, and tells what went wrong in it. */
export function agentRounds(options: AgentOptions): () => Promise<string[]> {
  const { folder, pricesFolder, url, dataFolder, clock, log } = options;
  const api = connect(options);
  const unreadable = new Set<string>();
  let journal: Journal | undefined;

  // Another server, store or folder starts a journal afresh, and so gets every file.
  async function openJournal(): Promise<Journal> {
    const { fantasia, cnpj } = await api(keysContract.heartbeat, {});
    log(`Conectado como ${fantasia}.`);
    const name = createHash('sha256')
      .update([new URL(url).origin, cnpj, resolve(folder)].join())
      .digest('hex');
    return Journal.open(join(dataFolder, 'agente', `${name.slice(0, 16)}.txt`));
  }

  return async () => {
    const faults = new Set<string>();
    const note = (error: unknown): void => void faults.add(causeOf(error));
    try {
      const sending = { api, journal: (journal ??= await openJournal()), folder, clock, log, unreadable };
      // A folder that cannot be read gets no heartbeat, so the panel warns that the store has stopped.
      await sendFolder(sending)
        .then(() => api(keysContract.heartbeat, {}))
        .catch(note);
      if (pricesFolder) await writePrices(sending, pricesFolder);
    } catch (error) {
      note(error);
    }
    return [...faults];
  };
}

/** Works until the signal says to stop. No fault ends it: it says so once, and tries again more and more slowly. */
export async function runAgent(options: AgentOptions): Promise<void> {
  const { signal, log } = options;
  const round = agentRounds(options);
  let [told, pause] = ['', PAUSE_MS];
  while (!signal.aborted) {
    const faults = (await round()).join(' ');
    if (faults !== told && !signal.aborted)
      log(faults ? `${faults} O agente continua tentando.` : 'Tudo em ordem de novo.');
    pause = faults && told ? Math.min(2 * pause, LONGEST_PAUSE_MS) : PAUSE_MS;
    told = faults;
    await sleep(pause, undefined, { signal }).catch(() => undefined);
  }
}
