import { join } from 'node:path';
import { authenticate } from '@webgestor/access/server';
import { allRoutes } from '@webgestor/app/server';
import { createClient } from '@webgestor/contract';
import { ColumnStore } from '@webgestor/database';
import { SALES_COPY } from '@webgestor/sales/server';
import { createServer, newToken } from '@webgestor/server';
import { fetchFrom } from './network.ts';

/** Another server on a network's database, with a copy of the sales of its own. Two that are given one `folder` share it. */
export async function secondServer(network, folder = join(process.env.TEST_FOLDER, newToken().slice(0, 8))) {
  const salesCopy = new ColumnStore(folder, SALES_COPY);
  const surroundings = { ...network.runtime.surroundings, salesCopy, underWay: new Set() };
  const runtime = { ...network.runtime, surroundings };
  const server = await createServer({ runtime, routes: allRoutes(), authenticate, logger: false });
  const api = createClient({ origin: 'http://localhost', fetch: fetchFrom(server), token: async () => network.token });
  return { api, runtime, folder, closeCopy: () => salesCopy.close() };
}
