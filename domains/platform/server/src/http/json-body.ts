import { type Refusal, refusal } from '@webgestor/contract';
import type { FastifyInstance } from 'fastify';

const MAX_DEPTH = 32;

/** A value takes many times its bytes once parsed. Repricing 50,000 products sends up to 550,000. */
const MAX_VALUES = 600_000;

/** Where the string that opens at `start` closes. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end >= 0; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === '\\') backslashes += 1;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}

/** Looks at the text, since parsing is itself what would use up the memory. */
function shapeRefusal(json: string): Refusal | null {
  let [depth, values] = [0, 0];
  for (let at = 0; at < json.length; at += 1) {
    const character = json[at];
    const opens = character === '{' || character === '[';
    if (character === '"') at = endOfString(json, at);
    if (character === '}' || character === ']') depth -= 1;
    if (opens && depth++ > MAX_DEPTH) return refusal('bad-request', 'O JSON enviado tem níveis demais.');
    if ((opens || character === ',') && ++values > MAX_VALUES)
      return refusal('too-large', 'O JSON enviado tem valores demais. Envie-o em partes.', { status: 413 });
  }
  return null;
}

/** Some clients name JSON as the type of a body that they leave empty. */
export function acceptJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    const refused = shapeRefusal(body);
    if (refused) done(refused);
    else void parse(request, body || '{}', done);
  });
}
