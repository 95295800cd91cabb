import { API_PREFIX } from '@webgestor/contract';
import { completeTaxId } from '@webgestor/core';
import { contentsOf, openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { privacyContract } from '../privacy/privacy.contract.ts';
import { clientsSheet } from '../sheets/sheets.contract.ts';
import { clientsContract } from './clients.contract.ts';

const CPF = completeTaxId('300400500');
const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

let network, api;
beforeEach(async () => {
  network = await startNetwork();
  api = network.api;
});

const create = async (client) =>
  (await api(clientsContract.create, { cliente: 'Amora Exemplo', ...client })).cliente_id;
const read = async (id) => (await api(clientsContract.read, { id })).lista[0];
const download = async ({ path }) => (await network.server.inject(path)).rawPayload;
const names = async (filter) => (await api(clientsContract.search, filter)).lista.map(({ cliente }) => cliente);

test('a client is saved with photo and dependants, and a field that is left out keeps its value', async () => {
  const cliente_id = await create({
    cli_cpf: CPF,
    cli_limite: '500',
    cli_foto: PIXEL,
    cli_senha: '1234',
    dependentes: [{ dependente: 'Um' }, { dependente: 'Dois' }],
  });
  const [first, second] = (await read(cliente_id)).dependentes;
  const dependentes = [
    { ...first, tipo: 'delete' },
    { ...second, dependente: 'Segundo', tipo: 'update' },
    { dependente: 'Três', tipo: 'add' },
  ];
  await api(clientsContract.update, { cliente_id, versao: 1, cliente: 'Amora Modelo', dependentes });

  const saved = await read(cliente_id);
  expect(saved).toMatchObject({
    cliente: 'Amora Modelo',
    cli_cpf: CPF,
    cli_limite: '500.00',
    cli_foto: PIXEL,
    cli_data_cadastro: '2026-03-10',
  });
  expect(saved.dependentes.map(({ dependente }) => dependente)).toEqual(['Segundo', 'Três']);
  expect(JSON.stringify([saved, await network.rows('select * from auditoria')])).not.toContain('argon2');
  expect((await download(await api(clientsContract.recordCard, { cliente_id }))).subarray(0, 5).toString()).toBe(
    '%PDF-',
  );
  expect(
    await network.refusalOf(() => api(clientsContract.update, { cliente_id, versao: 1, cliente: 'Atrasada' })),
  ).toMatchObject({ code: 'stale-version' });
});

test('a wrong or repeated tax id and a bad photo are named at their field', async () => {
  await create({ cli_cpf: CPF, cli_cartao: '77' });
  for (const [client, field, message] of [
    [{ cli_cpf: '111.111.111-12' }, 'cli_cpf', 'Por favor digite um CPF válido!'],
    [{ pessoa: 'J', cli_cpf: '12.ABC.345/01DE-36' }, 'cli_cpf', 'Por favor digite um CNPJ válido!'],
    [{ cli_cpf: CPF }, 'cli_cpf', 'Este CPF já é de Amora Exemplo (código 1).'],
    [{ cli_cartao: '77' }, 'cli_cartao', 'Este cartão já é de Amora Exemplo (código 1).'],
    [
      { cli_foto: `data:image/png;base64,${btoa('<svg onload="alert(1)"/>')}` },
      'cli_foto',
      'A foto deve ser uma imagem JPEG ou PNG.',
    ],
    [{ cli_foto: PIXEL.slice(0, -30) }, 'cli_foto', 'A foto deve ser uma imagem JPEG ou PNG.'],
    [{ cli_foto: PIXEL.replace(/=+$/, '') + 'A'.repeat(700_000) }, 'cli_foto', 'A foto passa do limite de 500 kB.'],
  ])
    expect(await network.refusalOf(() => create(client))).toMatchObject({ field, message });
  expect(await read(await create({ cli_cpf: '12.ABC.345/01DE-35' }))).toMatchObject({
    pessoa: 'J',
    cli_cpf: '12ABC34501DE35',
  });
});

test('an observation keeps its emphasis and lists, and nothing that could run or load', async () => {
  const cli_observacao =
    '<p onclick="x()">A <b>1 &lt; 2</b><script>alert(1)</script><img src=x onerror=y()></p><ul><li><a href="javascript:z()">B</a></li></ul>';
  expect(await read(await create({ cli_observacao }))).toMatchObject({
    cli_observacao: '<p>A <b>1 &lt; 2</b></p><ul><li>B</li></ul>',
    cli_observacao_limpo: 'A 1 < 2\n• B',
  });
});

test('a search ignores case and accents, and finds an exact code, tax id or card', async () => {
  await create({ cliente: 'Tâmara Modelo', cli_cpf: CPF });
  await create({ cliente: 'Romã Modelo', cli_cartao: '9001' });
  expect(await names({ searchText: 'modelo' })).toEqual(['Romã Modelo', 'Tâmara Modelo']);
  for (const searchText of ['TAMARA', '1', CPF.replace(/(...)(...)(...)/, '$1.$2.$3-')])
    expect(await names({ searchText })).toEqual(['Tâmara Modelo']);
  expect(await names({ searchText: '9001' })).toEqual(['Romã Modelo']);
  expect(await api(clientsContract.search, { page: 2, porPagina: 1 })).toMatchObject({
    total: 2,
    lista: [{ cliente_id: 1 }],
  });
});

test('blocking takes an array, and needs its own permission even through the form', async () => {
  const cliente_id = await create();
  const reply = await network.server.inject({
    method: 'POST',
    url: `${API_PREFIX}customers/ativar.php`,
    headers: { authentication: network.token },
    payload: { dados: [{ cliente_id, cliente: 'Amora Exemplo', ativo: 'N' }] },
  });
  expect(reply.json()).toMatchObject({ success: 'S', msg: 'Cliente Amora Exemplo, bloqueado com sucesso!' });
  const clerk = await network.userWith(['DadosClientes', 'Clientes', 'Clientes.gravar']);
  expect(
    await network.refusalOf(() =>
      clerk.api(clientsContract.update, { cliente_id, cliente: 'Amora', cli_bloqueado: false }),
    ),
  ).toMatchObject({ status: 403 });
});

test('a sheet creates and completes clients once, and names each row that it refuses', async () => {
  await create({ cli_cpf: CPF, cli_email: 'amora@example.com' });
  const rows = [
    'Nome;CPF;Código;Convênio;Limite;E-mail;Celular',
    `Amora Nova;${CPF};;;R$ 1.200,00;;`,
    'Caju;;7;Fábrica Sol;50;;(19) 90000-0001',
    'Umbu;;7;;;;',
    'Pequi;123.456.789-00;;;;;',
    'Cajá;;;;;sem arroba;',
  ];
  const load = () => api(clientsSheet.load, { arquivo: Buffer.from(rows.join('\n')) });
  expect((await load()).linhas.map(({ situacao, coluna }) => coluna ?? situacao)).toEqual([
    'alterado',
    'criado',
    'recusado',
    'criado',
    'criado',
  ]);
  expect((await load()).totais).toMatchObject({ criado: 0, alterado: 0, igual: 4 });
  expect(await read(1)).toMatchObject({ cliente: 'Amora Nova', cli_limite: '1200.00', cli_email: 'amora@example.com' });
  expect((await api(clientsContract.list, {})).lista[2]).toMatchObject({
    convenio: 'Fábrica Sol',
    cli_telefone: '19900000001',
  });
});

test('all that is held is exported, and anonymising waits for the debt and keeps the figures', async () => {
  const cliente_id = await create({
    cli_cpf: CPF,
    cli_foto: PIXEL,
    cli_email: 'amora@example.com',
    dependentes: [{ dependente: 'Amora Júnior' }],
  });
  const till = await openTill(network);
  const onCredit = { cliente_id, cpf_cupom: CPF, cliente_cupom: 'AMORA', fpagtos: [{ forma: '05', valor: '20.00' }] };
  await till.send(
    'sales',
    pushedSale(1, [soldItem(1, 2, '10.00')], '20.00', onCredit),
    pushedSale(2, [soldItem(1, 1, '10.00')], '10.00', { cpf_cupom: CPF }),
  );

  const held = JSON.parse(await download(await api(privacyContract.export, { cliente_id })));
  expect(held).toMatchObject({
    cadastro: { cli_cpf: CPF },
    compras: [{ receita: '20.00' }, { receita: '10.00' }],
    debitos: [{ saldo: '20.00' }],
  });
  expect((await network.refusalOf(() => api(privacyContract.anonymise, { cliente_id }))).message).toContain('deve R$');
  expect((await network.refusalOf(() => api(clientsContract.remove, { cliente_id }))).status).toBe(409);

  await till.send('cancellations', { venda_nota_id: 1 });
  const before = await network.books();
  await api(privacyContract.anonymise, { cliente_id });
  expect(await network.books()).toEqual(before);
  const { arquivos_gerados: _export, ...stored } = await contentsOf(network.database);
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`amora|${CPF}|iVBOR`, 'i'));
  expect((await network.refusalOf(() => api(clientsContract.update, { cliente_id, cliente: 'De volta' }))).code).toBe(
    'anonymised',
  );
});

test('a state registration fits with its punctuation, and a phone loses only its dialling prefix', async () => {
  const id = await create({
    pessoa: 'J',
    cli_rg: '110.042.490.114',
    cli_telefone: '(011) 3333-4444',
    cli_celular: '+55 11 98888-7777',
  });
  expect(await read(id)).toMatchObject({
    cli_rg: '110.042.490.114',
    cli_telefone: '1133334444',
    cli_celular: '11988887777',
  });
});
