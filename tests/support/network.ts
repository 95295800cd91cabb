import { signInContract } from '@webgestor/access/contract';
import { authenticate, createUser, hashPassword } from '@webgestor/access/server';
import { allRoutes, checkBooks, createNetwork } from '@webgestor/app/server';
import { createClient } from '@webgestor/contract';
import { completeTaxId } from '@webgestor/core';
import { importFiles } from '@webgestor/integration/server';
import { keepCopyFresh } from '@webgestor/sales/server';
import { createServer, transact } from '@webgestor/server';
import { addStore, issueStoreKey, operator } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { contentsOf, emptyDatabase } from './database.ts';
import { ADMINISTRATOR, BRANCH, HEAD_OFFICE } from './documents.ts';
import { testRuntime } from './runtime.ts';
import { snapshotOf } from './snapshot.ts';

const passwordHash = hashPassword(ADMINISTRATOR.senha, 8);

/** Hands the client's requests straight to the server, with no socket. */
export function fetchFrom(server) {
  return async (request) => {
    const { pathname, search } = new URL(request.url);
    const reply = await server.inject({
      method: request.method,
      url: pathname + search,
      headers: Object.fromEntries(request.headers),
      payload: await request.text(),
    });
    return new Response(reply.body, { status: reply.statusCode });
  };
}

async function serverWith(moreRoutes) {
  const [runtime, logs] = [{}, []];
  const logger = { stream: { write: (line) => logs.push(line) } };
  return {
    runtime,
    logs,
    server: await createServer({ runtime, routes: [...allRoutes(), ...moreRoutes], authenticate, logger }),
  };
}

/** Mounting every route takes longer than most tests, so those that give no `moreRoutes` share one server. */
let usualServer;

/** Founding and signing in take longer than most tests, so a worker does that once and restores the rows from then on. */
let usualNetwork;

async function foundTestNetwork(work, sample) {
  await createNetwork(work, {
    network: { rede: 'Rede Modelo', demonstracao: sample },
    store: { fantasia: HEAD_OFFICE.tradeName, cnpj: HEAD_OFFICE.cnpj, estado: HEAD_OFFICE.uf },
    administrator: { usuario: 'Dona', cpf: ADMINISTRATOR.cpf, email: 'dona@example.com' },
    passwordHash: await passwordHash,
  });
  await addStore(work, { fantasia: BRANCH.tradeName, cnpj: BRANCH.cnpj, estado: BRANCH.uf });
}

/**
 * A new network behind the real HTTP server: the head office is store 1, the branch store 2, and `api` is signed in as
 * its administrator. The clock stands at noon of 10 March 2026 in São Paulo until a test moves it. `found` may
 * build another network in its place.
 */
export async function startNetwork({ sample = false, moreRoutes, settings = {}, found } = {}) {
  const isUsual = !found && !sample;
  const ready = isUsual ? usualNetwork : undefined;
  const database = await emptyDatabase(ready?.snapshot);
  const clock = {
    now: new Date('2026-03-10T15:00:00Z'),
    pass: (minutes) => (clock.now = new Date(clock.now.getTime() + minutes * 60_000)),
  };
  const statements = [];
  const counting = database.withPlugin({
    transformQuery: ({ node }) => (statements.push(node), node),
    transformResult: async ({ result }) => result,
  });
  const fresh = testRuntime(counting, settings, () => clock.now);
  const run = async (command) => transact(fresh, await operator(database), command);
  if (found) {
    await found(fresh);
    await database
      .updateTable('usuarios')
      .set({ cpf: ADMINISTRATOR.cpf, senha_hash: await passwordHash })
      .where('usuario_id', '=', 1)
      .execute();
  } else if (!ready) await run((work) => foundTestNetwork(work, sample));

  const served = await (moreRoutes ? serverWith(moreRoutes) : (usualServer ??= serverWith([])));
  const { server, logs } = served;
  const runtime = Object.assign(served.runtime, fresh);
  logs.length = 0;
  const connection = { origin: 'http://localhost', fetch: fetchFrom(server) };
  const clientWith = (token) =>
    createClient({
      ...connection,
      token: async () => token,
      onExpired: () => {
        throw new Error('expired');
      },
    });
  const signIn = async (credentials) => {
    const session = await clientWith('')(signInContract.signIn, credentials);
    return { ...session, api: clientWith(session.token) };
  };
  const { token } = ready ?? (await signIn(ADMINISTRATOR));
  if (isUsual) usualNetwork ??= { token, snapshot: await snapshotOf(database) };
  const api = clientWith(token);
  let users = 0;

  return {
    api,
    visitor: clientWith(''),
    token,
    server,
    connection,
    runtime,
    database,
    clock,
    statements,
    logs,
    run,
    signIn,
    rows: async (query) => (await sql.raw(query).execute(database)).rows,
    load: async (files, options = {}) => importFiles(runtime, await operator(database), files, options),

    /** Signs in as a new user with a seeded profile's name, or with a list of permissions. */
    async userWith(profile, storeIds = [1, 2]) {
      const cpf = completeTaxId(String(200_000_000 + (users += 1)));
      const { perfil_id } = await (
        Array.isArray(profile)
          ? database
              .insertInto('perfis')
              .values({ nome_perfil: `Perfil ${users}`, permissoes: profile })
              .returning('perfil_id')
          : database.selectFrom('perfis').select('perfil_id').where('nome_perfil', '=', profile)
      ).executeTakeFirstOrThrow();
      const user = { usuario: `Usuário ${users}`, cpf, email: `u${users}@example.com`, perfil_id };
      await run(async (work) => createUser(work, user, { passwordHash: await passwordHash, storeIds }));
      return { ...(await signIn({ cpf, senha: ADMINISTRATOR.senha })), ...user };
    },

    /** Issues a store's key, and gives it with a client that calls as that store's system. */
    async till(storeId = 1) {
      const key = await run((work) => issueStoreKey(work, storeId));
      return { key, api: clientWith(key) };
    },

    /** The totals of `check`, which must find no difference. The next one also finds a change that marked no day. */
    async books() {
      const { differences, totals } = await checkBooks(runtime);
      expect(differences).toEqual([]);
      await keepCopyFresh(runtime);
      return totals;
    },

    /** The refusal that `attempt` ends in, which must have changed nothing. */
    async refusalOf(attempt) {
      const before = await contentsOf(database);
      const error = await attempt().then(
        () => null,
        (thrown) => thrown,
      );
      expect(error?.name).toBe('Refusal');
      expect(await contentsOf(database)).toEqual(before);
      return error;
    },
  };
}
