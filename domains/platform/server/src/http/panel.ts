import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { PANEL_PREFIX } from '@webgestor/contract';
import type { FastifyInstance } from 'fastify';

/** Where the build marks the tags that need the response's nonce. */
const NONCE_PLACEHOLDER = '__CSP_NONCE__';

/** Serves the built browser app. Its assets have hashed names, and every other path under it is the app's page. */
export async function mountPanel(server: FastifyInstance, folder: string): Promise<void> {
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  await server.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: `${PANEL_PREFIX}/assets/`,
    immutable: true,
    maxAge: '1y',
  });

  server.get('/', (_request, reply) => reply.redirect(`${PANEL_PREFIX}/`));
  for (const path of [PANEL_PREFIX, `${PANEL_PREFIX}/*`]) {
    server.get(path, (_request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .send(page.replaceAll(NONCE_PLACEHOLDER, reply.cspNonce.style)),
    );
  }
}
