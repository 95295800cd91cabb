import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { importContract } from '@webgestor/integration/contract';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { item, receipt } from '../support/documents.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { LONG } from './depth.ts';
import { booksOf, health, installed, signedIn, uploadOf } from './served.ts';

const receipts = (first, count) =>
  Array.from({ length: count }, (_, index) => receipt(first + index, [item(first + index, 1, '2.00')]));

describe.skipIf(SERVER_URL)('on the embedded database', () => {
  test(
    'commands run through the server, one that dies leaves it free, and a second server is turned away',
    LONG,
    async () => {
      const program = await (await installed()).setUp();
      const server = await program.serve();
      expect(await program.run(['serve'])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('está em uso por outro processo'),
      });
      expect((await program.run(['import', ...program.write(receipts(1, 2))])).code).toBe(0);

      program.write(receipts(10, 1500), 'cupons');
      const rehearsal = program.start(['import', 'cupons', '--dry-run']);
      await Promise.race([once(rehearsal.child.stderr, 'data'), rehearsal.exited]);
      await rehearsal.stop('SIGKILL');
      expect(await booksOf(program)).toMatchObject({ sales: 2 });

      await server.stop();
      expect(server.child.exitCode).toBe(0);
    },
  );

  test.each(['SIGHUP', 'SIGBREAK'])('it stops in good order on %s, as a Windows console sends', async (signal) => {
    const program = await (await installed()).setUp();
    // Only Windows has SIGBREAK, so the process raises the event by itself.
    const relay = `data:text/javascript,process.once('SIGUSR2',()=>process.emit('${signal}'))`;
    const server = await program.serve(['serve'], { NODE_OPTIONS: `--import=${relay}` });
    await health(new URL(server.url).origin);
    void server.stop(signal === 'SIGHUP' ? signal : 'SIGUSR2');
    await vi.waitFor(() => expect(server.child.exitCode).toBe(0), { timeout: 60_000 });
  });

  test('a port in use and a wrong setting are named', async () => {
    const program = await installed();
    const squatter = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    onTestFinished(() => squatter.close());
    const { port } = squatter.address();
    for (const [env, message] of [
      [{ PORT: String(port) }, `A porta ${port} já está em uso`],
      [
        { DATABASE_URL: `postgres://ninguem@127.0.0.1:${port}/nada` },
        'Não foi possível conectar ao PostgreSQL de DATABASE_URL',
      ],
      [{ DATABASE_URL: 'meu banco' }, 'O valor da variável DATABASE_URL não é válido'],
      [{ WEBGESTOR_TRUST_PROXY: 'localhost' }, 'O valor da variável WEBGESTOR_TRUST_PROXY não é válido'],
    ])
      expect(await program.run(['serve'], env)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });

  test('a full disk is named, loses nothing, and the server goes on once there is room', LONG, async ({ skip }) => {
    const program = await installed();
    const disk = join(program.folder, 'dados');
    mkdirSync(disk);
    skip(
      spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=120m', 'tmpfs', disk]).status !== 0,
      'It needs the right to mount a small disk',
    );
    onTestFinished(() => execFileSync('umount', ['--lazy', disk]));
    const { api, origin } = await signedIn((await (await program.setUp()).serve()).url);

    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(join(disk, 'lastro'), Buffer.alloc(bavail * bsize));
    let [stored, failure] = [0, undefined];
    for (let batch = 0; !failure && batch < 50; batch += 1)
      await api(importContract.load, uploadOf(...receipts(1 + 100 * batch, 100))).then(
        () => (stored += 100),
        (error) => (failure = error),
      );
    expect(failure).toMatchObject({
      status: 507,
      message: expect.stringContaining('disco do banco de dados está cheio'),
    });

    rmSync(join(disk, 'lastro'));
    await vi.waitFor(async () => expect(await health(origin)).toBe(200), { timeout: 60_000 });
    await api(importContract.load, uploadOf(...receipts(9000, 1)));
    expect(await booksOf(program)).toMatchObject({ sales: stored + 1 });
  });
});
