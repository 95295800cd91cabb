import {
  API_PREFIX,
  BACKGROUND_HEADER,
  decodeInput,
  type Endpoint,
  EXPIRED,
  refusal,
  SUCCESS,
} from '@webgestor/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Actor, callingStore, NOBODY, requirePermission, requireStore } from '../work/actor.ts';
import type { Runtime } from '../work/work.ts';
import { callerAddress } from './caller-address.ts';
import { Download, type Route } from './route.ts';
import { sendDownload } from './send-download.ts';

/** Finds who holds a token; null when it is not, or no longer, good. */
export type Authenticate = (runtime: Runtime, token: string, options: { background: boolean }) => Promise<Actor | null>;

export interface Api {
  runtime: Runtime;
  routes: readonly Route[];
  authenticate: Authenticate;
}

function header(request: FastifyRequest, name: string): string | undefined {
  return request.headers[name]?.toString();
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function rawInput({ bareBody }: Endpoint, { query, body, params }: FastifyRequest): Record<string, unknown> {
  const given = Object.entries(fieldsOf(query)).filter(([, value]) => value !== '');
  return { ...Object.fromEntries(given), ...fieldsOf(bareBody ? body : fieldsOf(body).dados), ...fieldsOf(params) };
}

async function identify({ runtime, authenticate }: Api, { access }: Endpoint, request: FastifyRequest): Promise<Actor> {
  if (access === 'public') return NOBODY;
  const token = header(request, 'authentication');
  if (access === 'storeKey') {
    const store = token && (await runtime.callbacks.storeKeys.identify(runtime, token));
    if (store) return store;
    throw refusal('invalid-key', 'A chave da loja não foi informada, não existe ou foi revogada.', { status: 401 });
  }
  const actor = token && (await authenticate(runtime, token, { background: BACKGROUND_HEADER in request.headers }));
  if (!actor) throw refusal(EXPIRED, 'Sessão ou login expirado', { status: 401 });
  if (access.permission !== null) requirePermission(actor, access.permission);
  return actor;
}

function checkStores({ access }: Endpoint, input: Record<string, unknown>, actor: Actor): void {
  if (access === 'public' || (access !== 'storeKey' && access.scope !== 'store')) return;
  for (const storeId of [input.filial_id].flat())
    if (typeof storeId === 'number' && storeId > 0) requireStore(actor, storeId);
}

/** Validates a call that one endpoint makes to another on the actor's behalf, as if it had come over the wire. */
export function admit(endpoint: Endpoint, body: Record<string, unknown>, actor: Actor): Record<string, unknown> {
  const { access } = endpoint;
  if (typeof access === 'object' && access.permission !== null) requirePermission(actor, access.permission);
  const input = decodeInput(endpoint.input, body);
  checkStores(endpoint, input, actor);
  return input;
}

export function mountApi(server: FastifyInstance, api: Api): void {
  const actors = new WeakMap<FastifyRequest, Actor>();
  for (const route of api.routes) {
    const { endpoint } = route;
    server.route({
      method: endpoint.method,
      url: API_PREFIX + endpoint.path,
      bodyLimit: endpoint.bodyLimit,
      // A HEAD would use up a download that works once.
      ...(endpoint.download && { exposeHeadRoute: false }),
      // Before the body is read, so that a stranger cannot make the server parse a large one.
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        actors.set(request, await identify(api, endpoint, request));
      },
      async handler(request, reply) {
        const actor = actors.get(request) ?? NOBODY;
        const body = rawInput(endpoint, request);
        const input = decodeInput(endpoint.input, body);
        checkStores(endpoint, input, actor);
        const key = header(request, 'idempotency-key');
        const output = await route.answer(input, {
          runtime: api.runtime,
          actor,
          token: header(request, 'authentication'),
          address: callerAddress(request.ip),
          report: (error) => request.log.error({ err: error }, 'background work failed'),
          idempotency: key ? { key, body } : undefined,
        });
        if (endpoint.access === 'storeKey') {
          const direction = endpoint.kind === 'query' ? 'pull' : 'push';
          await api.runtime.callbacks.storeKeys.noteContact(api.runtime, callingStore(actor), direction);
        }
        return output instanceof Download ? sendDownload(reply, output) : { ...SUCCESS, ...output };
      },
    });
  }
}
