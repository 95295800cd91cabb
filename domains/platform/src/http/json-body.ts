import type { FastifyInstance } from 'fastify';
import { refusal } from '../endpoints/refusal.ts';

const MAX_DEPTH = 32;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** Some clients name JSON as the type of a body that they leave empty. One that nests without end would overflow the stack later. */
export function acceptJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    void parse(request, body || '{}', (error, value) =>
      error || !isTooDeep(value)
        ? done(error, value)
        : done(refusal('bad-request', 'O JSON enviado tem níveis demais.')),
    );
  });
}
