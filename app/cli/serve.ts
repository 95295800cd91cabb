import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { authenticate } from '@webgestor/access/server';
import { formatTaxId } from '@webgestor/core';
import { PANEL_PREFIX, refusal } from '@webgestor/platform/contract';
import { createServer, type Route, type Runtime } from '@webgestor/platform/server';
import { findNetwork } from '@webgestor/stores/server';
import { exampleRoute, keepSelling, prepareSample } from '../demo/index.ts';
import { allRoutes } from '../server/areas.ts';
import { hasNetworkDatabase, openNetwork, openSample } from '../server/runtime.ts';
import { isOpenToOthers, readSettings, type Settings } from '../server/settings.ts';
import { withProgress } from './progress.ts';

const SETUP_HINT = `Para criar a sua rede:
  npm start -- setup --network "Minha Rede" --store "Matriz" --cnpj CNPJ --uf UF --name "Seu nome" --cpf CPF --email EMAIL`;

function refuseAddress(error: NodeJS.ErrnoException, { HOST, PORT }: Settings): never {
  if (error.code === 'EADDRINUSE')
    throw refusal('port-in-use', `A porta ${PORT} já está em uso. Escolha outra na variável PORT.`);
  throw refusal('cannot-listen', `Não foi possível atender em ${HOST}:${PORT} (${error.code}).`);
}

/** Serves until the process is told to stop. */
async function listen(settings: Settings, runtime: Runtime, routes: Route[], notes: string[]): Promise<void> {
  const server = await createServer({
    runtime,
    routes,
    authenticate,
    panelFolder: fileURLToPath(new URL('./panel', import.meta.url)),
    trustProxy: settings.WEBGESTOR_TRUST_PROXY,
    logger: { level: settings.WEBGESTOR_LOG ?? (process.stderr.isTTY ? 'warn' : 'info'), stream: process.stderr },
  });
  const address = await server
    .listen({ host: settings.HOST, port: settings.PORT })
    .catch((error: Error) => refuseAddress(error, settings));
  console.log(
    [`WebGestor em ${new URL(`${PANEL_PREFIX}/`, settings.WEBGESTOR_PUBLIC_URL ?? address).href}`, ...notes].join('\n'),
  );
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await server.close();
}

async function serveSample(settings: Settings): Promise<void> {
  const runtime = await openSample(settings);
  try {
    const isOpen = isOpenToOthers(settings);
    const credentials = await withProgress('Preparando a rede de exemplo', (onProgress) =>
      prepareSample(runtime, { randomPassword: isOpen, onProgress }),
    );
    const notes = [`Rede de exemplo. CPF: ${formatTaxId(credentials.cpf)}  Senha: ${credentials.senha}`, SETUP_HINT];
    const stopSelling = keepSelling(runtime);
    await listen(settings, runtime, [...allRoutes(isOpen ? null : credentials), exampleRoute], notes).finally(
      stopSelling,
    );
  } finally {
    await runtime.database.destroy();
  }
}

/** Tells whether it served. */
async function serveNetwork(settings: Settings, { evenIfNone }: { evenIfNone: boolean }): Promise<boolean> {
  if (!evenIfNone && !hasNetworkDatabase(settings)) return false;
  const runtime = await openNetwork(settings);
  try {
    const network = await findNetwork(runtime.database);
    if (!network && !evenIfNone) return false;
    await listen(settings, runtime, allRoutes(), network ? [] : [SETUP_HINT]);
    return true;
  } finally {
    await runtime.database.destroy();
  }
}

export async function serve(what: 'network' | 'sample' | 'sample until there is a network'): Promise<void> {
  const settings = readSettings();
  const evenIfNone = what === 'network' || settings.DATABASE_URL !== undefined;
  if (what === 'sample' || !(await serveNetwork(settings, { evenIfNone }))) await serveSample(settings);
}
