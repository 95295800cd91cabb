import { readFileSync, statSync, utimesSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HEAD_OFFICE, item, receipt } from '../support/documents.ts';
import { install } from '../support/installation.ts';

const RECEIPTS = 800;

test('the agent and the server are killed in mid-transfer, and every receipt still arrives exactly once', async () => {
  const program = await (await install()).setUp();
  onTestFinished(program.remove);
  const [key] = /wg_\w+/.exec((await program.run(['store', 'key', HEAD_OFFICE.cnpj])).stdout);
  const files = Array.from({ length: RECEIPTS }, (_, index) => receipt(index + 1, [item(index % 20, 1, '10.00')]));
  const paths = program.write(files, 'caixa');
  for (const path of paths) utimesSync(path, 1000, 1000);

  let server = await program.serve();
  const { origin, port } = new URL(server.url);
  const command = ['agent', 'caixa', '--url', origin, '--key', key];
  const agent = program.start(command);
  // The agent sends its next batch as soon as it has told of one.
  await vi.waitFor(() => expect(agent.stdout).toContain('Enviados'), { timeout: 60_000, interval: 30 });
  await Promise.all([server.stop('SIGKILL'), agent.stop('SIGKILL')]);
  expect(agent.stdout.match(/Enviados/g).length).toBeLessThan(RECEIPTS / 100);

  server = await program.serve(['serve'], { PORT: port });
  const again = await program.run([...command, '--once']);
  expect(again).toMatchObject({ code: 0, stdout: expect.not.stringContaining('Recusado') });
  expect(again.stdout.match(/Enviados/g).length).toBeLessThan(RECEIPTS / 100);
  await server.stop();

  expect(JSON.parse((await program.run(['check', '--json'])).stdout)).toMatchObject({
    ok: true,
    totals: { sales: RECEIPTS, salesAmount: `${RECEIPTS * 10}.00` },
  });
  expect(paths.map((path) => [readFileSync(path, 'utf8'), statSync(path).mtimeMs])).toEqual(
    files.map(({ xml }) => [xml, 1_000_000]),
  );
});
