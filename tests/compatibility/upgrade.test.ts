import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MIGRATIONS } from '@webgestor/app/server';
import { expect, onTestFinished, test } from 'vitest';
import { installed } from '../faults/served.ts';
import { SERVER_URL } from '../support/postgres.ts';

/** A copy of the built program with one more migration. It lies inside the checkout, to find the same libraries. */
function nextRelease() {
  const folder = fileURLToPath(new URL(`../../.cache/next-release-${process.pid}`, import.meta.url));
  cpSync(fileURLToPath(new URL('../../dist', import.meta.url)), join(folder, 'dist'), { recursive: true });
  for (const { path } of MIGRATIONS) cpSync(path, join(folder, path.slice(path.lastIndexOf('domains'))));
  writeFileSync(join(folder, 'domains/stores/migrations/999-next.sql'), 'alter table rede add lema text;');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'dist', 'webgestor.js');
}

test.skipIf(SERVER_URL)(
  'the embedded database is backed up before an upgrade, and the older program then refuses it',
  async () => {
    const program = await (await installed()).setUp();
    expect(await program.run(['check'], {}, nextRelease())).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('Backup antes da atualização'),
    });
    expect(readdirSync(join(program.folder, 'dados', 'backups'))).toEqual([
      expect.stringMatching(/^antes-da-atualizacao-.*wgbackup$/),
    ]);
    expect(await program.run(['check'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('versão mais nova do WebGestor'),
    });
  },
);
