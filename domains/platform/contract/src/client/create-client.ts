import ky from 'ky';
import { convertAnswer } from '../endpoints/answers.ts';
import { API_PREFIX, type Endpoint, hasBody, type InputOf, type OutputOf, pathFields } from '../endpoints/endpoint.ts';
import { BACKGROUND_HEADER, EXPIRED, fromFailure } from '../endpoints/envelope.ts';
import { asRefusal, refusal } from '../endpoints/refusal.ts';
import { encodeInput } from '../endpoints/validation.ts';

interface CallOptions {
  signal?: AbortSignal;
  /** No person asked for this call, so it does not keep the session alive. */
  background?: boolean;
  /** A posting's Idempotency-Key. By default, a new one. */
  key?: string;
}

/** Calls an endpoint. Every failure is thrown as a Refusal. */
export type Api = <Declared extends Endpoint>(
  endpoint: Declared,
  input: InputOf<Declared>,
  options?: CallOptions,
) => Promise<OutputOf<Declared>>;

export interface Connection {
  origin: string;
  fetch?: typeof fetch;
  /** Resolves once there is a token; while the session is locked, it waits. */
  token(): Promise<string>;
  /** The server no longer accepts this token. The call is sent again with the next one. */
  onExpired(token: string): void;
  /** A call changed something on the server. */
  onChanged?(): void;
}

// `crypto.randomUUID` is missing on plain HTTP, which is how a store's network may reach us.
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

const OFFLINE = 'Não foi possível falar com o servidor. Verifique a conexão e tente de novo.';
const MAY_BE_STORED =
  'A operação pode ter sido gravada: se você a repetir aqui, sem alterar nada, ela não será duplicada.';

/** The server may or may not have done the work. */
export function isUnanswered(error: unknown): boolean {
  return ['offline', 'bad-answer'].includes(asRefusal(error)?.code ?? '');
}

function urlOf(endpoint: Endpoint, fields: Record<string, unknown>, origin: string): URL {
  const url = new URL(
    API_PREFIX + endpoint.path.replace(/:(\w+)/g, (_match, name: string) => encodeURIComponent(String(fields[name]))),
    origin,
  );
  for (const [name, value] of hasBody(endpoint) ? [] : Object.entries(fields)) {
    if ((typeof value === 'string' || typeof value === 'number') && !pathFields(endpoint).includes(name))
      url.searchParams.set(name, String(value));
  }
  return url;
}

function bodyOf(endpoint: Endpoint, fields: object, authentication: string | undefined): object | undefined {
  if (endpoint.method === 'GET') return undefined;
  if (endpoint.bareBody) return fields;
  return hasBody(endpoint) ? { authentication, dados: fields } : { authentication };
}

export function createClient(connection: Connection): Api {
  async function send(
    endpoint: Endpoint,
    fields: Record<string, unknown>,
    key: string | undefined,
    options: CallOptions,
  ): Promise<object> {
    const token = endpoint.access === 'public' ? undefined : await connection.token();
    const response = await ky(urlOf(endpoint, fields, connection.origin), {
      method: endpoint.method,
      headers: {
        authentication: token,
        'idempotency-key': key,
        [BACKGROUND_HEADER]: options.background ? '1' : undefined,
      },
      json: bodyOf(endpoint, fields, token),
      // A lost answer is only asked for again when that cannot do the work twice.
      retry: { limit: endpoint.kind === 'command' ? 0 : 2, methods: ['get', 'post', 'put', 'delete'] },
      throwHttpErrors: false,
      timeout: false,
      signal: options.signal,
      ...(connection.fetch && { fetch: connection.fetch }),
    }).catch(() => {
      throw refusal('offline', key ? `${OFFLINE} ${MAY_BE_STORED}` : OFFLINE, { status: 0 });
    });
    const body: unknown = await response.json().catch(() => null);
    if (response.ok && body) return body;

    const failure = fromFailure(body, response.status);
    if (failure.code !== EXPIRED || token === undefined) throw failure;
    connection.onExpired(token);
    return send(endpoint, fields, key, options);
  }

  return async <Declared extends Endpoint>(endpoint: Declared, input: InputOf<Declared>, options: CallOptions = {}) => {
    const body = await send(
      endpoint,
      encodeInput(endpoint.input, input),
      endpoint.kind === 'posting' ? (options.key ?? randomKey()) : undefined,
      options,
    );
    if (endpoint.kind !== 'query') connection.onChanged?.();
    return convertAnswer(endpoint.output, 'decode', body) as OutputOf<Declared>;
  };
}
