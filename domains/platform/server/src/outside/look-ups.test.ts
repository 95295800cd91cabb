import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createLookUps } from './look-ups.ts';

const ADDRESS = { logradouro: 'Rua das Flores', bairro: 'Centro', localidade: 'Santos', uf: 'SP' };
const json =
  (body, status = 200) =>
  (response) =>
    response.writeHead(status).end(JSON.stringify(body));
const REPLIES = {
  '/11010000/json/': json(ADDRESS),
  '/00000001/json/': json({ erro: true }),
  '/00000002/json/': json({ erro: 'true' }),
  '/00000003/json/': (response) => response.end('<html>Erro</html>'),
  '/00000004/json/': json({}, 500),
  '/00000005/json/': (response) => response.write('{'),
  '/44555666000181': json({ razao_social: 'Horizonte Ltda', numero: 12, municipio: 'Bauru', uf: 'SP', cep: 1701000 }),
};

const asked = [];
const mock = createServer(({ url, headers }, response) => {
  asked.push(url);
  const isNamed = !/^(node|undici|$)/.test(headers['user-agent'] ?? '');
  (isNamed ? (REPLIES[url] ?? json({}, 404)) : json({}, 403))(response);
});
let base, lookUps;

beforeAll(async () => {
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  base = `http://127.0.0.1:${mock.address().port}`;
  lookUps = createLookUps({ cepUrl: base, cnpjUrl: base, timeoutMs: 30_000 });
});
afterAll(() => (mock.closeAllConnections(), mock.close()));

test('an address is asked for once', async () => {
  expect([await lookUps.address('11010000'), await lookUps.address('11010000')]).toEqual([ADDRESS, ADDRESS]);
  expect(asked).toEqual(['/11010000/json/']);
});

test.each([
  ['00000001', 'não encontrado'],
  ['00000002', 'não encontrado'],
  ['00000003', 'indisponível'],
  ['00000004', 'indisponível'],
])('the CEP %s is %s, and is typed by hand', async (cep, cause) => {
  await expect(lookUps.address(cep)).rejects.toThrow(new RegExp(`${cause}.*à mão`));
});

test('a reply that never ends is given up', async () => {
  await expect(createLookUps({ cepUrl: base, timeoutMs: 50 }).address('00000005')).rejects.toThrow('indisponível');
});

test('a company comes with its figures as text, and an unknown one is not found', async () => {
  expect(await lookUps.company('44555666000181')).toMatchObject({
    razao_social: 'Horizonte Ltda',
    numero: '12',
    bairro: '',
  });
  await expect(lookUps.company('11222333000181')).rejects.toThrow('CNPJ não encontrado');
});

test("the services turn away Node's own name, so ours is sent", async () => {
  expect((await fetch(`${base}/44555666000181`)).status).toBe(403);
  expect((await createLookUps({ cnpjUrl: base, timeoutMs: 30_000 }).company('44555666000181')).uf).toBe('SP');
});

test('a service with no address is never called', async () => {
  await expect(createLookUps({ timeoutMs: 50 }).company('44555666000181')).rejects.toThrow('indisponível');
});
