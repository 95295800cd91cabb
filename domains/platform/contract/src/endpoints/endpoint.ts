import type { z } from 'zod';

export const API_PREFIX = '/webgestor/api/';
export const PANEL_PREFIX = '/painelwebgestor';

/**
 * Who may call an endpoint. With `scope: 'store'`, its data belongs to stores: a `filial_id` in the input must be one of
 * the caller's, and the handler keeps to `actor.storeIds`. With `storeKey` the caller is a store's own system, and the
 * handler keeps to `callingStore(actor)`.
 */
export type Access = 'public' | 'storeKey' | { permission: string | null; scope: 'store' | 'network' };

/** For what every screen needs, such as the names that fill a select. */
export const SIGNED_IN: Access = { permission: null, scope: 'network' };

export interface Endpoint<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under the API prefix. `:name` takes that field of the input. */
  path: string;
  summary: string;
  access: Access;
  input: Input;
  output: Output;
  /** A `query` only reads. A `posting` moves money or stock, or would add a record twice, so it honours an Idempotency-Key. */
  kind: 'query' | 'command' | 'posting';
  /** The body is the input itself, not wrapped in `dados`. */
  bareBody?: boolean;
  /** It answers with a file, and not with JSON. */
  download?: boolean;
  /** In bytes, for an endpoint that takes files. */
  bodyLimit?: number;
}

export type InputOf<Declared extends Endpoint> = z.output<Declared['input']>;
export type OutputOf<Declared extends Endpoint> = z.output<Declared['output']>;

/** The one declaration from which the route, its validation, the client and the OpenAPI document come. */
export function endpoint<Input extends z.ZodObject, Output extends z.ZodObject>(
  declaration: Endpoint<Input, Output>,
): Endpoint<Input, Output> {
  return declaration;
}

export function hasBody({ method }: Endpoint): boolean {
  return method === 'POST' || method === 'PUT';
}

export function pathFields({ path }: Endpoint): string[] {
  return [...path.matchAll(/:(\w+)/g)].map(([, name]) => name!);
}
