import { randomBytes } from 'node:crypto';
import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import {
  API_PREFIX,
  asRefusal,
  endpoint,
  notFound,
  nothing,
  type Refusal,
  refusal,
  toFailure,
  VERSION,
} from '@webgestor/contract';
import { databaseOutage, isMissingReference, valueOutOfRange } from '@webgestor/database';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { z } from 'zod';
import { type Api, mountApi } from './api.ts';
import { acceptJson } from './json-body.ts';
import { logOptions, type LogSettings } from './log.ts';
import { acceptMultipart } from './multipart.ts';
import { openApiDocument } from './openapi.ts';
import { mountPanel } from './panel.ts';
import { handle } from './route.ts';

const health = handle(
  endpoint({
    method: 'GET',
    path: 'saude',
    summary: 'Whether the server and its database answer',
    kind: 'query',
    access: 'public',
    input: nothing,
    output: z.object({ versao: z.string() }),
  }),
  async (_input, { tx }) => {
    await sql`select 1`.execute(tx);
    return { versao: VERSION };
  },
);

const POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  fontSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** The refusal for a request that Fastify turned away before any handler saw it. */
function malformedRequest({ statusCode = 500 }: FastifyError): Refusal | null {
  if (statusCode === 413)
    return refusal('too-large', 'O conteúdo enviado passa do limite de tamanho.', { status: 413 });
  return statusCode < 500 ? refusal('bad-request', 'A requisição não pôde ser lida. Envie um JSON válido.') : null;
}

const MISSING_REFERENCE = refusal(
  'missing-reference',
  'Um dos cadastros escolhidos não existe mais. Confira e tente de novo.',
  { status: 409 },
);

interface ServerOptions extends Api {
  /** The built browser app; without it only the API is served. */
  panelFolder?: string;
  logger?: LogSettings;
  /** The proxies whose `X-Forwarded-For` is believed. By default, one on this machine. */
  trustProxy?: string;
}

export async function createServer({
  panelFolder,
  logger,
  trustProxy = 'loopback',
  ...api
}: ServerOptions): Promise<FastifyInstance> {
  let isClosing = false;
  const server = Fastify({
    logger: logger && logOptions(logger),
    trustProxy,
    // The time to send a whole request, and the time that a connection may pass with no byte going either way.
    requestTimeout: 5 * 60_000,
    connectionTimeout: 10 * 60_000,
    genReqId: () => randomBytes(4).toString('hex').toUpperCase(),
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (_error, _request, reply: FastifyReply) =>
      void reply.status(400).send(toFailure(refusal('bad-request', 'O endereço da requisição não é válido.'))),
  });
  await server.register(helmet, {
    enableCSPNonces: true,
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
  });
  await server.register(compress, { encodings: ['gzip'], globalDecompression: false, zlibOptions: { level: 3 } });

  acceptJson(server);
  await acceptMultipart(server);
  server.addHook('onRequest', (request, reply, done) => (reply.header('x-request-id', request.id), done()));

  // A connection that was busy when the server began to close would otherwise be kept alive, and hold it open.
  server.addHook('onResponse', (request, _reply, done) => {
    if (isClosing) request.raw.socket.end();
    done();
  });
  server.addHook('preClose', (done) => ((isClosing = true), done()));

  server.setNotFoundHandler(() => Promise.reject(notFound('Endereço não encontrado.')));
  server.setErrorHandler((error: FastifyError, request, reply) => {
    const outage = databaseOutage(error);
    const known =
      asRefusal(error) ??
      outage ??
      valueOutOfRange(error) ??
      (isMissingReference(error) ? MISSING_REFERENCE : malformedRequest(error));
    if (!known || outage) request.log.error({ err: error }, 'request failed');
    const failure =
      known ??
      refusal('fault', `Ocorreu um erro inesperado. Informe ao suporte a referência ${request.id}.`, { status: 500 });
    return reply.status(failure.status).send(toFailure(failure));
  });

  const routes = [health, ...api.routes];
  mountApi(server, { ...api, routes });

  server.get(`${API_PREFIX}openapi.json`, () =>
    openApiDocument(
      routes.map((route) => route.endpoint),
      VERSION,
    ),
  );
  if (panelFolder) await mountPanel(server, panelFolder);
  return server;
}
