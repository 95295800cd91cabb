import type { Readable } from 'node:stream';
import { convertAnswer, type DownloadEndpoint, type Endpoint, type InputOf, type OutputOf } from '@webgestor/contract';
import type { Actor } from '../work/actor.ts';
import { browse, inspect, type Runtime, transact, type Work } from '../work/work.ts';
import { onlyOnce } from './idempotency.ts';
import { withholding } from './withhold.ts';

/** A request that has passed its endpoint's access rule and validation. */
export interface Call {
  runtime: Runtime;
  actor: Actor;
  token: string | undefined;
  /** Null when the caller cannot be told from the others by it. */
  address: string | null;
  /** Logs the failure of work that goes on after the answer. */
  report: (error: unknown) => void;
  idempotency: { key: string; body: Record<string, unknown> } | undefined;
}

export interface Route {
  endpoint: Endpoint;
  /** Gives the output in its wire form. */
  answer(input: Record<string, unknown>, call: Call): Promise<object>;
}

/** Turns a handler's output into the wire form that an actor may see. A store's system has no profile, and gets it all. */
function encoderOf({ access, output }: Endpoint): (answer: Record<string, unknown>, actor: Actor) => object {
  const withhold = access === 'storeKey' ? null : withholding(output);
  return (answer, actor) => convertAnswer(output, 'encode', withhold ? (withhold(answer, actor) as object) : answer);
}

/** Serves an endpoint in one transaction. */
export function handle<Declared extends Endpoint>(
  endpoint: Declared,
  handler: (input: InputOf<Declared>, work: Work) => Promise<OutputOf<Declared>>,
): Route {
  const encode = encoderOf(endpoint);
  return {
    endpoint,
    answer(input: InputOf<Declared>, { runtime, actor, idempotency }) {
      const run = async (work: Work): Promise<object> => encode(await handler(input, work), actor);
      if (endpoint.kind === 'query') return inspect(runtime, actor, run);
      const keyed = endpoint.kind === 'posting' ? idempotency : undefined;
      return transact(runtime, actor, (work) => (keyed ? onlyOnce(work, endpoint, keyed, run) : run(work)));
    },
  };
}

/** As `handle`, with slow work that needs no database, such as reading a file, done before the transaction begins. */
export function handlePrepared<Declared extends Endpoint, Prepared>(
  endpoint: Declared,
  prepare: (input: InputOf<Declared>, runtime: Runtime) => Promise<Prepared>,
  handler: (input: InputOf<Declared>, work: Work, prepared: Prepared) => Promise<OutputOf<Declared>>,
): Route {
  return {
    endpoint,
    async answer(input: InputOf<Declared>, call) {
      const prepared = await prepare(input, call.runtime);
      return handle(endpoint, (_input, work) => handler(input, work, prepared)).answer(input, call);
    },
  };
}

/** Serves an endpoint that opens its own transactions: to commit part of its work, or to do slow work between them. */
export function handleInSteps<Declared extends Endpoint>(
  endpoint: Declared,
  handler: (input: InputOf<Declared>, call: Call) => Promise<OutputOf<Declared>>,
): Route {
  const encode = encoderOf(endpoint);
  return {
    endpoint,
    answer: async (input: InputOf<Declared>, call) => encode(await handler(input, call), call.actor),
  };
}

/** Serves a query with no transaction, as one that waits for the sales figures must be. */
export function handleBrowsing<Declared extends Endpoint>(
  endpoint: Declared,
  handler: (input: InputOf<Declared>, work: Work) => Promise<OutputOf<Declared>>,
): Route {
  return handleInSteps(endpoint, (input, { runtime, actor }) => browse(runtime, actor, (work) => handler(input, work)));
}

/** What a download endpoint answers in place of JSON. */
export class Download {
  constructor(
    readonly name: string,
    readonly body: Uint8Array | Readable,
  ) {}
}

export function handleDownload(
  endpoint: DownloadEndpoint,
  handler: (input: InputOf<DownloadEndpoint>, runtime: Runtime) => Promise<Pick<Download, 'name' | 'body'>>,
): Route {
  return {
    endpoint,
    async answer(input: InputOf<DownloadEndpoint>, { runtime }) {
      const { name, body } = await handler(input, runtime);
      return new Download(name, body);
    },
  };
}
