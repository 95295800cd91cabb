import type { FastifyInstance, FastifyRequest } from 'fastify';
import { refusal } from '../endpoints/refusal.ts';

const MAX_FIELDS = 100;

/** Each field has this header, so counting it needs no parsing. */
function hasTooManyFields(body: Buffer): boolean {
  const headers = body.toString('latin1').matchAll(/^content-disposition\s*:/gim);
  for (let count = 0; !headers.next().done; count += 1) if (count === MAX_FIELDS) return true;
  return false;
}

/** Reads a form upload into the shape of a JSON body, with each file as base64. */
export function acceptMultipart(server: FastifyInstance): void {
  server.addContentTypeParser(
    'multipart/form-data',
    { parseAs: 'buffer' },
    async (request: FastifyRequest, body: Buffer) => {
      if (hasTooManyFields(body))
        throw refusal('too-large', `O formulário passa do limite de ${MAX_FIELDS} campos.`, { status: 413 });
      const upload = new Response(new Uint8Array(body), {
        headers: { 'content-type': request.headers['content-type'] ?? '' },
      });
      const form = await upload.formData().catch(() => {
        throw refusal('invalid-input', 'O envio do arquivo veio incompleto. Tente de novo.');
      });
      const fields: [string, string][] = [];
      for (const [name, value] of form)
        fields.push([
          name,
          typeof value === 'string' ? value : Buffer.from(await value.arrayBuffer()).toString('base64'),
        ]);
      return { dados: Object.fromEntries(fields) };
    },
  );
}
