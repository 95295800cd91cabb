import { gzipSync } from 'node:zlib';
import { install, SETUP } from '../support/installation.ts';
import { drive, expect, test } from './panel.ts';

test('the login page loads under 280 kB of gzipped script', async ({ page, program }) => {
  const scripts = [];
  page.on('response', (reply) => reply.request().resourceType() === 'script' && scripts.push(reply.body()));
  await page.goto((await (await program.setUp()).serve()).url, { waitUntil: 'networkidle' });
  await expect(page.getByRole('textbox', { name: 'CPF' })).toBeVisible();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(280_000);
});

test('a week without a copy of the backup shows on the dashboard, until one is downloaded', async ({
  page,
  program,
}) => {
  const nineDaysAgo = `globalThis.Date = class extends Date {
    constructor(...given) { super(...(given.length > 0 ? given : [Date.now() - 9 * 86_400_000])); }
  }`;
  await program.run(SETUP, { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(nineDaysAgo)}` });
  const panel = drive(page, (await program.serve()).url);
  await panel.visit('/');
  await panel.signIn();
  const line = page.getByRole('link', { name: '9 dias sem cópia do backup' });
  await expect(line).toBeVisible();
  await panel.look('backup-overdue');

  await line.click();
  await expect(page.getByText('Nenhuma', { exact: true })).toBeVisible();
  await panel.look('backup-never-copied');
  await panel.press('Baixar backup agora');
  await expect(page.getByText('Nenhuma', { exact: true })).toBeHidden();
  await page.goBack();
  await expect(page.getByText('Nada por enquanto.')).toBeVisible();
});

test('a backup downloaded from the panel restores elsewhere', async ({ page, panel }) => {
  await panel.open('Backup');
  await expect(page.getByText('14 backups diários')).toBeVisible();
  await panel.look('backup');
  const [download] = await Promise.all([page.waitForEvent('download'), panel.press('Baixar backup agora')]);
  expect(download.suggestedFilename()).toMatch(/\.wgbackup$/);

  const elsewhere = await install();
  try {
    expect(await elsewhere.run(['restore', await download.path()])).toMatchObject({ code: 0 });
    expect(await elsewhere.run(['check'])).toMatchObject({ code: 0 });
  } finally {
    await elsewhere.remove();
  }
});
