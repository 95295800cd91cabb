import { AREAS } from '@webgestor/app/server';
import { mergeProducts, productSheet } from '@webgestor/catalog/contract';
import { clientsContract, clientsSheet, pointsSheet } from '@webgestor/customers/contract';
import { beforeEach, expect, test } from 'vitest';
import { productFormContract } from '../../domains/catalog/src/product-form/product-form.contract.ts';
import { billsSheet } from '../../domains/payables/src/sheet/bills-sheet.contract.ts';
import { addProducts, barcode, csv, startNetwork } from '../support/index.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, {}, {});
});

/** The sheet is refused whole, and its preview says why beforehand. */
async function expectDenied({ api }, kind, input, reason) {
  const [note] = (await api(kind.load, { ...input, simular: true })).avisos;
  expect(note).toContain(`Seu acesso não permite ${reason}`);
  expect(await network.refusalOf(() => api(kind.load, input))).toMatchObject({ status: 403, message: note });
}

const products = (heads, cells, more) => ({
  arquivo: csv(`EAN;Produto;Preço de venda;${heads}`, `${barcode(1)};Produto 1;${cells}`),
  ...more,
});
const EDITOR = ['Custos', 'Produtos', 'Produtos.gravar', 'Produtos.importar'];

test.each([
  ['Apresentação', '9,00;'],
  ['Preço de promoção', '10,00;8,00'],
  ['Pague;Leve', '10,00;1;3'],
  ['PMC', '10,00;12,00'],
])('a product sheet with %s = %s needs the right to change prices', async (heads, cells) => {
  await expectDenied(
    await network.userWith(EDITOR),
    productSheet,
    products(heads, cells),
    'alterar preços e promoções',
  );
});

test('with the prices as they are, it needs only the right to edit products', async () => {
  const sheet = products('Apresentação', '10,00;20 cp');
  const importer = await network.userWith(EDITOR.filter((name) => name !== 'Produtos.gravar'));
  expect((await network.refusalOf(() => importer.api(productSheet.load, sheet))).status).toBe(403);
  expect((await (await network.userWith(EDITOR)).api(productSheet.load, sheet)).totais.alterado).toBe(1);
});

test('a product sheet registers a category only for one who may', async () => {
  const sheet = products('Categoria', '10,00;Bazar');
  await expectDenied(await network.userWith(EDITOR), productSheet, sheet, 'cadastrar categorias novas (Bazar)');
});

test("the chain's PMC is set only by a user of every store, by any door", async () => {
  const manager = await network.userWith('Gerente', [2]);
  const sheet = products('PMC', '10,00;12,00', { filial_id: 2 });
  await expectDenied(manager, productSheet, sheet, 'alterar o PMC');

  const { produto } = await manager.api(productFormContract.read, { produto_id: 1, filial_id: 2 });
  const cmed = AREAS.sheets.find(({ kind }) => kind.name === 'cmed').kind;
  for (const attempt of [
    () => manager.api(productFormContract.update, { produto: { ...produto, padrao_comissao_id: 1, pmc: '12.00' } }),
    () => manager.api(cmed.load, { arquivo: csv('PRODUTO;EAN 1;PMC 18%', `Produto 1;${barcode(1)};12,00`) }),
    () => manager.api(mergeProducts, { duplicado_id: 2, produto_id: 1 }),
  ])
    expect((await network.refusalOf(attempt)).message).toContain('Só quem tem acesso a todas as lojas');

  expect((await (await network.userWith('Gerente')).api(productSheet.load, sheet)).totais.alterado).toBe(1);
});

test('a client sheet unblocks a client, or registers an agreement, only for one who may', async () => {
  await network.api(clientsContract.create, { cliente: 'Amora', cli_cpf: '12345678909', cli_bloqueado: true });
  const clerk = await network.userWith(['DadosClientes', 'Clientes', 'Clientes.gravar']);
  const sheet = (head, cell) => ({ arquivo: csv(`Nome;CPF;${head}`, `Amora Exemplo;12345678909;${cell}`) });
  await expectDenied(clerk, clientsSheet, sheet('Bloqueado', 'Não'), 'bloquear ou desbloquear clientes');
  await expectDenied(clerk, clientsSheet, sheet('Convênio', 'Prefeitura'), 'cadastrar convênios');
  expect((await clerk.api(clientsSheet.load, sheet('Bloqueado', 'Sim'))).totais.alterado).toBe(1);
});

test('a sheet of bills registers an account or a payee only for one who may', async () => {
  const clerk = await network.userWith(['ContasApagar', 'ContasApagar.gravar']);
  const arquivo = csv(
    'Fornecedor;Nº Doc;Valor;Vencimento;Plano de contas',
    'Imobiliária Sol;3;900,00;22/04/2026;Seguros',
  );
  await expectDenied(clerk, billsSheet, { filial_id: 1, arquivo }, 'cadastrar planos de contas; cadastrar favorecidos');
});

test("a sheet finds clients by CPF only for one who may see clients' documents", async () => {
  const { api } = await network.userWith(['CartaoFidelidade', 'CartaoFidelidade.ajustar']);
  const preview = () => api(pointsSheet.load, { arquivo: csv('CPF;Pontos', '12345678909;10'), simular: true });
  expect((await network.refusalOf(preview)).message).toContain('Documentos, endereço e salário');
});
