import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ADMINISTRATOR, BRANCH, HEAD_OFFICE } from './documents.ts';
import { copyFounded, keepFounded } from './founded.ts';
import { administer, createPostgresDatabase, SERVER_URL } from './postgres.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/webgestor.js', import.meta.url));

/** Optimising the embedded database's WebAssembly costs a short command more than it saves. Benchmarks leave it on. */
const NODE_FLAGS = process.env.VITEST && process.env.FAULTS !== 'full' ? ['--liftoff-only'] : [];

export const SETUP = [
  'setup',
  '--network',
  'Rede Modelo',
  '--store',
  HEAD_OFFICE.tradeName,
  '--cnpj',
  HEAD_OFFICE.cnpj,
  '--uf',
  HEAD_OFFICE.uf,
  '--name',
  'Dona',
  '--cpf',
  ADMINISTRATOR.cpf,
  '--email',
  'dona@example.com',
];

/** The built program, with a data folder of its own and, when tests run on PostgreSQL, a database of its own. */
export async function install({ embedded = !SERVER_URL, path = PROGRAM, node = process.execPath } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'webgestor-'));
  const database = embedded ? null : await createPostgresDatabase();
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    WEBGESTOR_DATA: join(folder, 'dados'),
    WEBGESTOR_OFFLINE: '1',
    WEBGESTOR_LOG: 'warn',
    WEBGESTOR_PASSWORD: ADMINISTRATOR.senha,
    DATABASE_URL: database?.url,
  };
  const children = new Set();

  const installation = {
    folder,
    databaseUrl: database?.url,
    sql: (statement) => administer(statement, database.url),
    run: (args, moreEnv = {}, program = path) =>
      new Promise((resolve) => {
        execFile(
          node,
          [...NODE_FLAGS, program, ...args],
          { cwd: folder, env: { ...env, ...moreEnv }, maxBuffer: 1 << 28 },
          (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
        );
      }),

    async setUp() {
      if (path === PROGRAM && (await copyFounded(env.WEBGESTOR_DATA, database))) return installation;
      for (const args of [
        SETUP,
        ['store', 'add', '--name', BRANCH.tradeName, '--cnpj', BRANCH.cnpj, '--uf', BRANCH.uf],
      ]) {
        const { code, stderr } = await installation.run(args);
        if (code !== 0) throw new Error(stderr);
      }
      if (path === PROGRAM) await keepFounded(env.WEBGESTOR_DATA, database);
      return installation;
    },

    write(files, subfolder = '.') {
      return files.map(({ name, bytes }) => {
        const path = join(folder, subfolder, name);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, bytes);
        return path;
      });
    },

    start(args, moreEnv = {}) {
      const child = spawn(node, [...NODE_FLAGS, path, ...args], { cwd: folder, env: { ...env, ...moreEnv } });
      const started = {
        child,
        stdout: '',
        stderr: '',
        exited: once(child, 'exit').then(() => children.delete(started)),
      };
      started.stop = (signal = 'SIGTERM') => (child.kill(signal), started.exited);
      for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (started[stream] += text));
      children.add(started);
      return started;
    },

    async serve(args = ['serve'], moreEnv = {}) {
      const server = installation.start(args, moreEnv);
      await Promise.race([
        once(server.child.stdout, 'data'),
        server.exited.then(() => Promise.reject(new Error(server.stderr))),
      ]);
      return Object.assign(server, { url: /http\S+/.exec(server.stdout)[0] });
    },

    async remove() {
      await Promise.all([...children].map((child) => child.stop('SIGKILL')));
      await database?.drop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return installation;
}
