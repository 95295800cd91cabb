import { signInContract } from '@webgestor/access/contract';
import { authenticate } from '@webgestor/access/server';
import { allRoutes } from '@webgestor/app/server';
import { createClient } from '@webgestor/contract';
import { openPostgres } from '@webgestor/database';
import { createServer } from '@webgestor/server';
import { ADMINISTRATOR } from '../support/documents.ts';
import { testRuntime } from '../support/runtime.ts';
import { timed } from './measure.ts';

/** Serves a database from this process, so that `measure` can count the SQL statements of a call besides timing it. */
export async function countingServer(databaseUrl, credentials = ADMINISTRATOR) {
  let statements = 0;
  const database = await openPostgres(databaseUrl);
  const counting = database.withPlugin({
    transformQuery: ({ node }) => ((statements += 1), node),
    transformResult: async ({ result }) => result,
  });
  const server = await createServer({
    runtime: testRuntime(counting),
    routes: allRoutes(),
    authenticate,
    logger: false,
  });
  const origin = await server.listen({ host: '127.0.0.1', port: 0 });
  const { token } = await createClient({ origin })(signInContract.signIn, credentials);
  return {
    database,
    api: createClient({ origin, token: async () => token }),
    async measure(call) {
      statements = 0;
      return { time: await timed(call), statements };
    },
    async close() {
      await server.close();
      await database.destroy();
    },
  };
}
