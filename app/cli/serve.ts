import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { authenticate, type Founding, foundingLink } from '@webgestor/access/server';
import { PANEL_PREFIX, refusal } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import { describeFault } from '@webgestor/database';
import { createServer, keepJobsRunning, type Route, type Runtime } from '@webgestor/server';
import { findNetwork } from '@webgestor/stores/server';
import { exampleRoute, exampleStatementRoute, keepSelling, prepareSample, watchVisitors } from '../demo/index.ts';
import { foundIn } from '../server/create-network.ts';
import { allRoutes } from '../server/routes.ts';
import { closeRuntime, hasNetworkDatabase, openNetwork, openSample } from '../server/runtime.ts';
import { isOpenToOthers, readSettings, type Settings } from '../server/settings.ts';
import { stopSignal } from './stop-signal.ts';

/** How long requests and jobs that are under way get to finish. */
const SHUTDOWN_MS = 30_000;

function refuseAddress(error: NodeJS.ErrnoException, { HOST, PORT }: Settings): never {
  if (error.code === 'EADDRINUSE')
    throw refusal('port-in-use', `A porta ${PORT} já está em uso. Escolha outra na variável PORT.`);
  // Windows reserves ranges of ports, such as for Hyper-V, and answers so for them too.
  if (error.code === 'EACCES')
    throw refusal('port-denied', `O sistema não permite usar a porta ${PORT}. Escolha outra na variável PORT.`);
  throw refusal('cannot-listen', `Não foi possível atender em ${HOST}:${PORT} (${error.code}).`);
}

/** Serves until the process is told to stop. */
async function listen(
  settings: Settings,
  runtime: Runtime,
  routes: Route[],
  tell: { note?: string; hasNetwork: boolean },
): Promise<void> {
  const server = await createServer({
    runtime,
    routes,
    authenticate,
    panelFolder: fileURLToPath(new URL('./panel', import.meta.url)),
    trustProxy: settings.WEBGESTOR_TRUST_PROXY,
    logger: { level: settings.WEBGESTOR_LOG ?? (process.stderr.isTTY ? 'warn' : 'info'), stream: process.stderr },
  });
  // Node would print the whole error, with whatever values it carries.
  process.on('uncaughtException', (error) => {
    console.error(describeFault(error));
    process.exit(1);
  });
  const address = await server
    .listen({ host: settings.HOST, port: settings.PORT })
    .catch((error: Error) => refuseAddress(error, settings));
  const surroundings = Object.assign(runtime.surroundings, { origin: settings.WEBGESTOR_PUBLIC_URL ?? address });
  const lines = [
    `WebGestor em ${surroundings.origin}${PANEL_PREFIX}/`,
    tell.note,
    !tell.hasNetwork && `Para criar a sua rede: ${foundingLink(surroundings)}`,
  ];
  console.log(lines.filter(Boolean).join('\n'));
  const report = (error: unknown): void => server.log.error({ err: error }, 'background work failed');
  const stopJobs = keepJobsRunning(runtime, report);

  await once(stopSignal(), 'abort');
  // Whatever is cut short here is a transaction that never committed.
  setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
  await Promise.all([server.close(), stopJobs()]);
}

async function serveSample(settings: Settings, hasNetwork: boolean): Promise<void> {
  console.error('Preparando a rede de exemplo…');
  const sample = await openSample(settings);
  const served = { ...sample };
  try {
    const isOpen = isOpenToOthers(settings);
    const credentials = await prepareSample(sample, { randomPassword: isOpen });
    const { watched, giveWay } = watchVisitors();
    const stopSelling = keepSelling(sample, giveWay);

    /** The real network gets its own database, which is served from then on. The sample's stays on disk. */
    async function found(_runtime: Runtime, founding: Founding): Promise<void> {
      if (served.database !== sample.database) return foundIn(served, founding);
      const network = await openNetwork(settings, 'server');
      await foundIn(network, founding).catch(async (error: unknown) => {
        await network.database.destroy();
        throw error;
      });
      await stopSelling();
      served.database = network.database;
      served.surroundings = { ...served.surroundings, salesCopy: network.surroundings.salesCopy };
    }

    const routes = [
      ...allRoutes({ shown: isOpen ? null : credentials, hasNetwork, found }),
      exampleRoute,
      exampleStatementRoute,
    ];
    const note = `Rede de exemplo. CPF: ${formatTaxId(credentials.cpf)}  Senha: ${credentials.senha}`;
    await listen(settings, served, routes.map(watched), { note, hasNetwork }).finally(stopSelling);
  } finally {
    await closeRuntime(sample);
    if (served.database !== sample.database) await closeRuntime(served);
  }
}

/** Tells whether it served. */
async function serveNetwork(settings: Settings, { evenIfNone }: { evenIfNone: boolean }): Promise<boolean> {
  if (!evenIfNone && !hasNetworkDatabase(settings)) return false;
  const runtime = await openNetwork(settings, 'server');
  try {
    const hasNetwork = (await findNetwork(runtime.database)) !== undefined;
    if (!hasNetwork && !evenIfNone) return false;
    await listen(settings, runtime, allRoutes(), { hasNetwork });
    return true;
  } finally {
    await closeRuntime(runtime);
  }
}

/** A database that cannot be opened may hold a network, so no second one is offered. */
async function networkExists(settings: Settings): Promise<boolean> {
  if (!hasNetworkDatabase(settings)) return false;
  const runtime = await openNetwork(settings, 'command').catch(() => null);
  return !runtime || (await findNetwork(runtime.database).finally(() => runtime.database.destroy())) !== undefined;
}

export async function serve(what: 'network' | 'sample' | 'sample until there is a network'): Promise<void> {
  const settings = readSettings();
  if (what === 'sample') return serveSample(settings, await networkExists(settings));
  const evenIfNone = what === 'network' || settings.DATABASE_URL !== undefined;
  if (!(await serveNetwork(settings, { evenIfNone }))) await serveSample(settings, false);
}
