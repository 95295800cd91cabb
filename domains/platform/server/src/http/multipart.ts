import multipart from '@fastify/multipart';
import { refusal } from '@webgestor/contract';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';

const MAX_FIELDS = 100;

async function fieldsOf(request: FastifyRequest): Promise<Record<string, unknown>> {
  const limits = { parts: MAX_FIELDS, files: 1, fileSize: request.routeOptions.bodyLimit, fieldSize: 10_000 };
  const fields: [string, unknown][] = [];
  for await (const part of request.parts({ limits }))
    fields.push([part.fieldname, part.type === 'file' ? (await part.toBuffer()).toString('base64') : part.value]);
  return Object.fromEntries(fields);
}

function refuseUpload(error: FastifyError): never {
  if (error.code === 'FST_PARTS_LIMIT')
    throw refusal('too-large', `O formulário passa do limite de ${MAX_FIELDS} campos.`, { status: 413 });
  throw error.statusCode ? error : refusal('invalid-input', 'O envio do arquivo veio incompleto. Tente de novo.');
}

/** Reads a form upload into the shape of a JSON body, with its file as base64. */
export async function acceptMultipart(server: FastifyInstance): Promise<void> {
  await server.register(multipart);
  server.addHook('preValidation', async (request) => {
    if (request.isMultipart()) request.body = { dados: await fieldsOf(request).catch(refuseUpload) };
  });
}
