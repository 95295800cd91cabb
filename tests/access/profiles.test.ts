import { readFileSync } from 'node:fs';
import { auditContract, menuContract, profiles, usersContract } from '@webgestor/access/contract';
import { allPermissions } from '@webgestor/access/server';
import { statistics } from '@webgestor/analytics/contract';
import { AREAS, MIGRATIONS } from '@webgestor/app/server';
import { productsContract } from '@webgestor/catalog/contract';
import { needsOf, searchEverything } from '@webgestor/contract';
import { agreements, clientsContract } from '@webgestor/customers/contract';
import { accountsContract } from '@webgestor/receivables/contract';
import { reportsContract } from '@webgestor/reports/contract';
import { audit } from '@webgestor/server';
import { storesContract } from '@webgestor/stores/contract';
import { beforeEach, expect, test } from 'vitest';
import { grantable } from '../../domains/access/src/profiles/grantable.server.ts';
import { payees } from '../../domains/payables/src/payees/payees.contract.ts';
import { addProducts, startNetwork, SUPPLIER } from '../support/index.ts';

let network;
beforeEach(async () => (network = await startNetwork()));

const reportsOf = async ({ api }) =>
  (await api(reportsContract.list, {})).lista.flatMap(({ relatorios }) => relatorios.map((each) => each.relatorio_id));
const statusOf = async (attempt) => (await network.refusalOf(attempt)).status;

test('whatever a screen or an action needs is a permission that exists', () => {
  const needed = AREAS.screens.flatMap((screen) => needsOf(screen).flatMap(([, needs]) => needs));
  expect(allPermissions(grantable({ areas: AREAS }))).toEqual(expect.arrayContaining(needed));
});

test('Compras has no report of clients, bills or tills, by the list, by its address or by Ctrl+K', async () => {
  const buyer = await network.userWith('Compras');
  expect(await reportsOf(buyer)).toEqual([
    101, 102, 103, 105, 301, 302, 303, 304, 305, 306, 401, 402, 501, 502, 503, 704,
  ]);
  for (const relatorio of ['cadastro-de-clientes', 'dre'])
    for (const endpoint of [reportsContract.rows, reportsContract.pdf, reportsContract.xlsx])
      expect(await statusOf(() => buyer.api(endpoint, { relatorio, filtros: {} }))).toBe(403);
  expect((await buyer.api(searchEverything, { texto: 'cadastro de clientes' })).lista).toEqual([]);
  expect(await statusOf(() => buyer.api(reportsContract.clients, { cliente: 'a' }))).toBe(403);
  expect(await statusOf(() => buyer.api(statistics.sales.list, { form: {}, filtro: 'cliente' }))).toBe(403);
});

test("Consulta reads products and clients, without costs and without clients' documents", async () => {
  await addProducts(network, {});
  await network.api(clientsContract.create, { cliente: 'Amora', cli_cpf: '12345678909', cli_salario: '3000.00' });
  const { api } = await network.userWith('Consulta');
  expect((await api(productsContract.list, {})).produtos).toMatchObject([
    { prod_prvenda: '10.00', prod_prcompra: null },
  ]);
  expect((await api(clientsContract.read, { id: 1 })).lista).toMatchObject([
    { cliente: 'Amora', cli_cpf: null, cli_salario: null },
  ]);
  const { colunas } = await api(reportsContract.rows, { relatorio: 'lista-de-precos', filtros: {} });
  expect(colunas.map(({ title }) => title).join()).toBe('Loja,Cód. Barras,Produto,Venda,Oferta,PMC,Saldo');
});

test('a screen whose right was taken away leaves the menu, and comes back with it', async () => {
  const { api, perfil_id } = await network.userWith(['Lucro']);
  const profit = () => api(statistics.profit.list, { form: {} });
  expect((await api(menuContract.read, {})).permissoes).not.toContain('Lucro');
  expect(await statusOf(profit)).toBe(403);
  await network.api(profiles.update, { perfil_id, nome_perfil: 'Sócia', permissoes: ['Lucro', 'Custos'] });
  expect((await profit()).registros).toBe(0);
});

test("a select's list gives names, and a record's details only to those who may open it", async () => {
  await network.api(agreements.create, { convenio: 'Prefeitura', conv_cnpj: SUPPLIER.cnpj });
  await network.api(payees.create, { favorecido: 'Diarista', favorecido_documento: '12345678909' });
  const { api } = await network.userWith('Compras');
  expect((await api(agreements.list, {})).lista).toMatchObject([{ convenio: 'Prefeitura', conv_cnpj: null }]);
  expect((await api(payees.list, {})).lista).toMatchObject([{ favorecido: 'Diarista', favorecido_documento: null }]);
  expect(await statusOf(() => api(storesContract.read, { filial_id: 1 }))).toBe(403);
  expect((await network.api(payees.list, {})).lista[0].favorecido_documento).toBe('12345678909');
});

test('the audit trail shows only the records of screens that the user may open', async () => {
  await network.api(clientsContract.create, { cliente: 'Amora' });
  await network.api(payees.create, { favorecido: 'Diarista' });
  const { api } = await network.userWith(['Auditoria', 'Favorecidos']);
  expect((await api(auditContract.list, {})).lista).toMatchObject([{ descricao: 'Diarista' }]);
  expect((await api(auditContract.filters, {})).entidades).toMatchObject([{ entidade: 'favorecidos' }]);
});

test("the trail keeps a client's debts to Crediário, and a command over several stores to those who have them all", async () => {
  await network.api(clientsContract.create, { cliente: 'Amora', cli_limite: '500.00' });
  const purchase = { cliente_id: 1, filial_id: 1, descricao: 'Compra', data_compra: '2026-03-01', valor: '432.10' };
  await network.api(accountsContract.addPurchase, purchase);
  await network.run((work) => audit(work, { action: 'pagar', entity: 'contas_pagar', description: 'R$ 150,00' }));
  const actionsSeenBy = async (screens, stores) =>
    (await (await network.userWith(['Auditoria', ...screens], stores)).api(auditContract.list, {})).lista.map(
      ({ acao }) => acao,
    );

  expect(await actionsSeenBy(['Clientes', 'ContasApagar'], [1])).toEqual(['criar']);
  expect(await actionsSeenBy(['Clientes', 'ContasApagar', 'Crediario'], [1, 2])).toEqual(['pagar', 'lançar', 'criar']);
});

test('a report that did not exist when a user was saved is off until it is granted', async () => {
  const manager = await network.userWith('Gerente');
  await network.rows('update usuarios set relatorios_liberados = array_remove(relatorios_liberados, 101)');
  expect(await reportsOf(manager)).not.toContain(101);
  const [user] = (await network.api(usersContract.read, { usuario_id: manager.usuario_id })).lista;
  expect(user.relatorios).toEqual([101]);
  await network.api(usersContract.update, { ...user, relatorios: [] });
  expect(await reportsOf(manager)).toContain(101);
});

test("a release's profiles keep costs and clients' data where they had them, except Consulta", async () => {
  const migration = MIGRATIONS.find(({ name }) => name.endsWith('data-rights.sql')).path;
  await network.rows(`
    alter table usuarios rename relatorios_liberados to relatorios;
    update usuarios set relatorios = '{101,704}';
    delete from perfis where not administrador;
    insert into perfis (nome_perfil, permissoes) values
      ('Consulta', '{Produtos,Clientes,Lucro,StatusNFe}'), ('Compras', '{Produtos,Relatorios}'),
      ('Balcão', '{Clientes,Clientes.gravar}'), ('Vazio', '{Dashboard}');
    ${readFileSync(migration, 'utf8')}`);
  expect(await network.rows('select permissoes from perfis where not administrador order by perfil_id')).toEqual([
    { permissoes: ['Produtos', 'Clientes'] },
    { permissoes: ['Produtos', 'Relatorios', 'Custos'] },
    { permissoes: ['Clientes', 'Clientes.gravar', 'DadosClientes'] },
    { permissoes: ['Dashboard'] },
  ]);
  // The list is of denied reports, and one that the release lacked is denied until it is granted.
  expect((await network.api(usersContract.read, { usuario_id: 1 })).lista[0].relatorios).toEqual([101, 107, 306, 704]);
});
