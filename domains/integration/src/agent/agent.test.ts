import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { item, likeWindows, receipt, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { agentRounds } from './agent.server.ts';

let network, root, options, lines, online;

beforeEach(async () => {
  network = await startNetwork();
  root = mkdtempSync(join(tmpdir(), 'agent-'));
  [lines, online] = [[], true];
  mkdirSync(join(root, 'xml', 'março'), { recursive: true });
  options = {
    folder: join(root, 'xml'),
    pricesFolder: join(root, 'precos'),
    dataFolder: root,
    url: network.connection.origin,
    key: (await network.till(1)).key,
    signal: new AbortController().signal,
    clock: () => network.clock.now,
    log: (line) => lines.push(line),
    fetch: async (request) => (online ? network.connection.fetch(request) : new Response('', { status: 404 })),
  };
  return () => rmSync(root, { recursive: true });
});

/** Saves a file as the till would, at this moment of the test's clock. */
function save(name, content) {
  const path = join(options.folder, name);
  writeFileSync(path, content);
  utimesSync(path, network.clock.now, network.clock.now);
}

const sold = (number) => receipt(number, [item(1, 1, '10.00')]).xml;
const sales = async () => (await network.books()).sales;

test('it waits for a file to settle, and sends a half-written one again once it is whole', async () => {
  const round = agentRounds(options);
  save('março/1.xml', sold(1));
  save('2.xml', sold(2).slice(0, 300));
  await round();
  expect(await sales()).toBe(0);
  network.clock.pass(1);
  await round();
  expect(await sales()).toBe(1);
  expect(lines).toContainEqual(expect.stringMatching(/^Recusado: 2.xml/));

  save('2.xml', sold(2));
  network.clock.pass(1);
  await round();
  expect(await sales()).toBe(2);
});

test('after a day without the server and a restart, it sends only what is new', async () => {
  const round = agentRounds(options);
  save('1.xml', sold(1));
  network.clock.pass(1);
  await round();
  online = false;
  save('2.xml', sold(2));
  network.clock.pass(24 * 60);
  expect(await round()).toHaveLength(1);

  [lines, online] = [[], true];
  expect(await agentRounds(options)()).toEqual([]);
  expect(lines).toContain('Enviados: 1 (novos: 1, repetidos: 0, recusados: 0).');
  expect(await network.rows('select final_integracao, final_paralela from filiais where filial_id = 1')).toEqual([
    { final_integracao: network.clock.now, final_paralela: network.clock.now },
  ]);
});

test('it writes a file of prices each time that some change, and none while they do not', async () => {
  const round = agentRounds(options);
  await network.load([1, 2].map((product) => receipt(product, [item(product, 1, '10.00')])));
  await round();
  await round();
  await network.rows('update precos set prod_prvenda = 12.5 where produto_id = 2');
  await round();
  const files = readdirSync(options.pricesFolder).map((name) => readFileSync(join(options.pricesFolder, name), 'utf8'));
  expect(files.map((text) => text.match(/\d+,\d\d(?=;0,00)/g))).toEqual([['10,00', '10,00'], ['12,50']]);
});

test("under Windows' rules it names a file that the till holds, sends it once free, and writes prices to a drive's root", async () => {
  mkdirSync(options.pricesFolder);
  const { hold } = likeWindows({ driveRoot: options.pricesFolder });
  const release = hold(/2\.XML$/);
  hold(/\.txt\.tmp$/, 1);
  hold(/\.precos\.tmp$/, 1);
  const round = agentRounds(options);
  save('1.XML', sold(1));
  save('2.XML', sold(2));
  network.clock.pass(1);
  expect([await round(), await round(), await sales()]).toEqual([[], [], 1]);
  expect(lines.filter((line) => line.startsWith('Não foi possível ler 2.XML (EBUSY)'))).toHaveLength(1);
  expect(readdirSync(options.pricesFolder)).toEqual([expect.stringMatching(/^precos-.*csv$/)]);

  release();
  await round();
  expect(await sales()).toBe(2);
});

test('a revoked key is told in words', async () => {
  await network.till(1);
  expect(await agentRounds(options)()).toEqual([expect.stringMatching(/chave/i)]);
});
