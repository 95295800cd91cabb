import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseOutage, openPostgres } from '@webgestor/database';
import { importContract } from '@webgestor/integration/contract';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { embeddedDatabase } from '../../domains/platform/database/src/embedded/dialect.ts';
import { borrowConnection, lendConnection } from '../../domains/platform/database/src/embedded/shared-connection.ts';
import { emptyDatabase } from '../support/database.ts';
import { item, receipt } from '../support/documents.ts';
import { createPostgresDatabase, SERVER_URL } from '../support/postgres.ts';
import { IS_FULL, LONG } from './depth.ts';
import { booksOf, installed, signedIn, uploadOf } from './served.ts';

const mark = (database, key) =>
  sql`insert into notas_canceladas (chave, recebida_em) values (${key.repeat(44)}, now())`.execute(database);
const marks = async (database) =>
  (await sql`select left(chave, 1) as key from notas_canceladas order by 1`.execute(database)).rows;
const messageOf = (work) =>
  work.then(
    () => 'no failure',
    (error) => databaseOutage(error)?.message ?? error,
  );

/** A command goes quiet in a transaction until the server has written the same row, which it can only do after a rollback. */
async function expectQuietCommandUndone(command, server) {
  const quiet = command.transaction().execute(async (tx) => {
    await mark(tx, '1');
    await mark(tx, '2');
    await mark(server, '1');
    await mark(tx, '3');
  });
  expect(await messageOf(quiet)).toContain('ficou parada por tempo demais');
  await mark(command, '4');
  expect(await marks(server)).toEqual([{ key: '1' }, { key: '4' }]);
}

test.skipIf(SERVER_URL)(
  'the embedded server undoes the transaction of a command that goes quiet, and tells it',
  async () => {
    const database = await emptyDatabase();
    const folder = mkdtempSync(join(tmpdir(), 'webgestor-'));
    const lender = createServer((socket) => void lendConnection(database, socket, 1000));
    await once(lender.listen(join(folder, 'socket')), 'listening');
    const command = embeddedDatabase(await borrowConnection(join(folder, 'socket')), { upkeep: false });
    onTestFinished(() => (lender.close(), rmSync(folder, { recursive: true, force: true })));
    await expectQuietCommandUndone(command, database);
    await command.destroy();
  },
);

test.runIf(IS_FULL)(
  'an import that is suspended in a transaction lets a till through, and can be run again',
  LONG,
  async () => {
    const program = await (await installed()).setUp();
    const { api } = await signedIn((await program.serve()).url);
    const sale = (number) => receipt(number, [item(1, 1, '2.00')]);
    program.write(
      Array.from({ length: 2000 }, (_, index) => sale(index + 1)),
      'cupons',
    );
    const command = program.start(['import', 'cupons']);

    // A sale that gets no answer for so long shows that the command stopped inside a transaction.
    let [sold, wasHeld] = [0, false];
    while (!wasHeld && (command.child.exitCode ?? command.child.signalCode) === null) {
      await sleep(200);
      command.child.kill('SIGSTOP');
      const selling = api(importContract.load, uploadOf(sale(9000 + (sold += 1))));
      wasHeld = await Promise.race([selling.then(() => false), sleep(20_000, true, { ref: false })]);
      expect((await selling).lista[0].situacao).toBe('carregado');
      command.child.kill('SIGCONT');
    }
    await command.exited;
    expect([command.child.exitCode ?? command.child.signalCode, command.stderr]).toEqual([
      1,
      expect.stringContaining('ficou parada por tempo demais'),
    ]);
    expect((await program.run(['import', 'cupons'])).code).toBe(0);
    expect(await booksOf(program)).toMatchObject({ sales: 2000 + sold });
  },
);

describe.runIf(SERVER_URL)('on PostgreSQL', () => {
  async function scratchDatabase() {
    const { url, drop } = await createPostgresDatabase();
    onTestFinished(drop);
    await sql`create table notas_canceladas (chave text primary key, recebida_em timestamptz)`.execute(
      await opened(url),
    );
    return url;
  }

  async function opened(url, limits) {
    const database = await openPostgres(url, limits);
    onTestFinished(() => database.destroy());
    return database;
  }

  test('the transaction of a command that goes quiet is undone, and the command is told', async () => {
    const url = await scratchDatabase();
    await expectQuietCommandUndone(await opened(url, { idleMs: 1000 }), await opened(url));
  });

  test('a wait for a lock, and a statement, end with a message', async () => {
    const url = await scratchDatabase();
    const [holder, waiter, hasty] = [
      await opened(url),
      await opened(url, { lockMs: 50 }),
      await opened(url, { statementMs: 500 }),
    ];
    await holder.transaction().execute(async (tx) => {
      await mark(tx, '1');
      expect(await messageOf(waiter.transaction().execute((other) => mark(other, '1')))).toContain(
        'Outra operação demorada',
      );
    });
    expect(await messageOf(hasty.transaction().execute((tx) => sql`select pg_sleep(60)`.execute(tx)))).toContain(
      'demorou demais',
    );
  });

  test('a pooler that takes no start-up options, and forgets a session between transactions, will do', async () => {
    const url = new URL(await scratchDatabase());
    const pooler = createServer((client) =>
      client
        .on('error', () => undefined)
        .once('data', (startUp) => {
          if (/\0(options|\w+_timeout)\0/.test(startUp.toString('latin1'))) return void client.destroy();
          const server = connect(Number(url.port || 5432), url.hostname).on('error', () => client.destroy());
          server.write(startUp);
          client.pipe(server).pipe(client);
        }),
    );
    await once(pooler.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void pooler.close());
    const database = await opened(Object.assign(new URL(url), { host: `127.0.0.1:${pooler.address().port}` }).href);

    const settings = sql`select current_setting('work_mem') as memory, current_setting('jit') as jit, current_setting('TimeZone') as zone`;
    const ours = [{ memory: '64MB', jit: 'off', zone: 'UTC' }];
    expect((await settings.execute(database)).rows).toEqual(ours);
    await sql`reset all`.execute(database);
    expect((await database.transaction().execute((tx) => settings.execute(tx))).rows).toEqual(ours);
  });
});
