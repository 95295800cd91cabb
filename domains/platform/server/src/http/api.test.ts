import { endpoint, refusal, SIGNED_IN } from '@webgestor/contract';
import { ADMINISTRATOR, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import * as field from '../../../contract/src/endpoints/fields.ts';
import { handle } from './route.ts';

const shape = z.object({
  nome: field.requiredText(10),
  ativo: field.flag.optional(),
  dia: field.date.optional(),
  filial_id: field.optionalId,
});
const probe = endpoint({
  method: 'POST',
  path: 'prova',
  summary: 'Probe',
  kind: 'posting',
  access: { ...SIGNED_IN, scope: 'store' },
  input: shape,
  output: shape,
});

const probeRoute = handle(probe, async (input, { tx }) => {
  await tx.insertInto('centros_custo').values({ centro_custo: input.nome }).execute();
  if (input.nome === 'recusa') throw refusal('no', 'Não.', { status: 409, field: 'nome' });
  if (input.nome === 'defeito') throw new TypeError('a secret of the code');
  return input;
});

let network;
beforeEach(async () => {
  network = await startNetwork({ moreRoutes: [probeRoute] });
});

async function post(dados, headers = {}) {
  const reply = await network.server.inject({
    method: 'POST',
    url: '/webgestor/api/prova',
    headers: { authentication: network.token, ...headers },
    payload: { dados },
  });
  return { status: reply.statusCode, ...reply.json() };
}
const stored = async (name) => (await network.rows(`select from centros_custo where centro_custo = '${name}'`)).length;

test('the wire has an envelope, S and N, and takes dd/mm/yyyy', async () => {
  expect(await post({ nome: ' a ', ativo: 'S', dia: '28/02/2026' })).toMatchObject({
    status: 200,
    success: 'S',
    erro: 'nao',
    nome: 'a',
    ativo: 'S',
    dia: '2026-02-28',
  });
  expect(await network.api(probe, { nome: 'b', ativo: false })).toMatchObject({ ativo: false });
});

test.each([
  [{}, 'nome', 'Preenchimento obrigatório'],
  [{ nome: 'comprido demais' }, 'nome', 'Use no máximo 10 caracteres'],
  [{ nome: 'a\0' }, 'nome', 'Texto inválido'],
  [{ nome: 'a\ud800' }, 'nome', 'Texto inválido'],
  [{ nome: 'a', dia: '30/02/2026' }, 'dia', 'Data Inválida!'],
])('%j is refused at its field', async (dados, campo, message) => {
  expect(await post(dados)).toMatchObject({
    status: 400,
    success: 'N',
    erro: 'sim',
    campo,
    msg: expect.stringContaining(message),
  });
});

test('only the header signs a request in', async () => {
  expect(await post({ nome: 'a', authentication: network.token }, { authentication: '' })).toMatchObject({
    status: 401,
    erro: 'sim',
    tipo: 'expirado',
  });
});

test("a store that is not the caller's is refused", async () => {
  const { api } = await network.userWith('Consulta', [2]);
  expect(await network.refusalOf(() => api(probe, { nome: 'a', filial_id: 1 }))).toMatchObject({ status: 403 });
});

test('a refusal undoes what the command had written', async () => {
  expect(await network.refusalOf(() => network.api(probe, { nome: 'recusa' }))).toMatchObject({
    status: 409,
    code: 'no',
    field: 'nome',
  });
});

test('a bug rolls back, and shows only a reference to its log line', async () => {
  const { status, msg } = await post({ nome: 'defeito' });
  const logged = network.logs.map((line) => JSON.parse(line)).find(({ stack }) => stack);
  expect([status, msg, await stored('defeito')]).toEqual([
    500,
    `Ocorreu um erro inesperado. Informe ao suporte a referência ${logged.reqId}.`,
    0,
  ]);
  expect(network.logs.join()).not.toContain(ADMINISTRATOR.senha);
});

test('a repeated Idempotency-Key gets the first answer, even at the same moment, and another body gets 409', async () => {
  const key = { 'idempotency-key': 'k1' };
  const [first, second] = await Promise.all([post({ nome: 'a' }, key), post({ nome: 'a' }, key)]);
  expect([first.status, second, await stored('a')]).toEqual([200, first, 1]);
  expect(await post({ nome: 'b' }, key)).toMatchObject({ status: 409, tipo: 'key-reused' });
  const other = await network.userWith('Consulta');
  expect(await post({ nome: 'b' }, { ...key, authentication: other.token })).toMatchObject({ status: 200 });
});

test('a refusal leaves its Idempotency-Key free', async () => {
  await post({ nome: 'recusa' }, { 'idempotency-key': 'k2' });
  expect(await post({ nome: 'a' }, { 'idempotency-key': 'k2' })).toMatchObject({ status: 200 });
});

test('broken JSON, a huge body and an unknown path get the envelope too', async () => {
  const send = async (url, payload) => {
    const reply = await network.server.inject({
      method: 'POST',
      url,
      payload,
      headers: { authentication: network.token, 'content-type': 'application/json' },
    });
    return [reply.statusCode, reply.json().erro];
  };
  expect(await send('/webgestor/api/prova', '{"dados":')).toEqual([400, 'sim']);
  expect(await send('/webgestor/api/prova', JSON.stringify('x'.repeat(2 ** 21)))).toEqual([413, 'sim']);
  expect(await send('/webgestor/api/nada', '{}')).toEqual([404, 'sim']);
});

test('health and the OpenAPI document need no token', async () => {
  expect((await network.server.inject('/webgestor/api/saude')).json()).toMatchObject({ success: 'S', versao: '1.3.3' });
  const { paths } = (await network.server.inject('/webgestor/api/openapi.json')).json();
  const { properties } =
    paths['/webgestor/api/prova'].post.requestBody.content['application/json'].schema.properties.dados;
  expect(properties.ativo.enum).toEqual(['S', 'N']);
  expect(paths['/webgestor/api/cadastros/planoContas/{plano_contas_id}'].delete.parameters).toMatchObject([
    { in: 'path', required: true },
  ]);
});
