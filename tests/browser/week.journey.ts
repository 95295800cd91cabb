import { usersContract } from '@webgestor/access/contract';
import { createClient } from '@webgestor/contract';
import { completeTaxId, formatDate } from '@webgestor/core';
import { barcode, invoice, item, receipt } from '../support/documents.ts';
import { csv } from '../support/sheets.ts';
import { drive, expect, inDays, test, typeInto } from './panel.ts';

const MANAGER = { cpf: completeTaxId('300000002'), senha: 'senha da gerência' };

const daysAgo = (days) => ({ issuedAt: `${inDays(-days)}T00:00:00-03:00` });

function medicine(product, description, quantity, number, daysLeft) {
  const batches = [{ number, quantity: String(quantity), madeOn: inDays(-400), expiresOn: inDays(daysLeft) }];
  return item(product, quantity, '4.00', { description, pmc: '12.00', batches });
}

/** 75 of a product that sells and 3 of one that expired, all at 4,00. Earlier months sold 45 at 10,00, and today 28. */
async function openForBusiness(program) {
  await program.setUp();
  const goods = [medicine(1, 'DIPIRONA 500MG', 75, 'A1', 300), medicine(2, 'LOSARTANA 50MG', 3, 'X9', -2)];
  const today = formatDate(inDays(0));
  const imports = {
    products: csv('EAN;Produto;Preço;Categoria', `${barcode(1)};DIPIRONA 500MG;10,00;Genéricos`),
    customers: csv('Nome;Código;Convênio;Chapa;Limite', 'Amora Exemplo;1;Fábrica Sol;0042;900'),
    debts: csv('Código;Valor;Vencimento;Descrição', '1;45,90;10/02/2026;Xarope'),
    bills: csv('Credor;Documento;Valor;Emissão;Vencimento', `Companhia de Luz;881;50,00;${today};${today}`),
  };
  for (const [kind, bytes] of Object.entries(imports))
    expect(await program.run(['import', ...program.write([{ name: 'a.csv', bytes }]), '--as', kind])).toMatchObject({
      code: 0,
    });
  const sell = (quantity, days) => receipt(days + 1, [item(1, quantity, '10.00')], daysAgo(days));
  program.write([invoice(1, goods, daysAgo(100)), sell(15, 65), sell(15, 50), sell(15, 35), sell(28, 0)], 'xml');
  expect(await program.run(['import', 'xml', '--launch', '--paid-before', inDays(0)])).toMatchObject({ code: 0 });
}

async function hireManager(page, panel, origin) {
  await panel.visit('/');
  await panel.signIn();
  await expect(page).toHaveURL(/admin\/principal$/);
  const token = await page.evaluate(() => sessionStorage.token);
  await createClient({ origin, token: async () => token })(usersContract.create, {
    ...MANAGER,
    confirma_senha: MANAGER.senha,
    usuario: 'Gerência da Matriz',
    email: 'gerencia@example.com',
    perfil_id: 2,
    lojas: { 1: true },
  });
  await panel.userMenu('Sair');
  await panel.signIn(MANAGER);
}

const WEEK = {
  async 'the cash is checked'(page, { open, row, press, fill, save, dialog }) {
    await open('Caixas');
    await row('280,00').dblclick();
    await press('Conferir');
    await fill({ Dinheiro: '278' });
    await save();
    await expect(dialog('Caixa')).toContainText(/Falta de R\$\s2,00/);
    await press('Fechar');
  },

  async 'what sold is ordered'(page, { open, press, choose, row }) {
    await open('Assistente de Pedidos');
    await press('Nova sessão');
    await press('Ações');
    await page.getByRole('menuitem', { name: 'Analisar', exact: true }).click();
    await press('Analisar');
    await page.locator('[row-id^="1/"] [col-id="pedido_qtpedido"]').click();
    await page.keyboard.type('20\n', { delay: 60 });
    await expect(page.getByRole('status', { name: 'Valor do pedido' })).toContainText('80,00');
    await press('Confirmar Pedido');
    await choose('Fornecedor', 'Horizonte');
    await press('Confirmar');
    await open('Pedidos de Compra');
    await expect(row('Horizonte')).toContainText('80,00');
  },

  async 'the goods are received'(page, { open, upload, press }) {
    await open('Entrada de NF-e');
    await expect(page.getByRole('heading', { name: 'Entrada de NF-e' })).toBeVisible();
    await upload([invoice(2, [medicine(1, 'DIPIRONA 500MG', 20, 'A2', 400)], daysAgo(0))]);
    await press('Lançar');
    await expect(page.getByText('lançada com sucesso!')).toBeVisible();
  },

  async 'a category is repriced'(page, { open, choose, press, row, save, tab }) {
    await open('Precificações');
    await choose('Filtrar por', /^Categoria/);
    await choose('Categoria', 'Genéricos');
    await page.keyboard.press('Escape');
    await press('Filtrar');
    await press('Marcar todos (1)');
    await row('DIPIRONA').locator('[col-id="prod_prvenda"]').dblclick();
    await typeInto(page.locator('.ag-cell-inline-editing input'), '10,9');
    await page.keyboard.press('Enter');
    await save();
    await tab('Histórico');
    await expect(row('Gerência da Matriz')).toBeVisible();
  },

  async 'a flyer is built'(page, { open, press, fill, choose, tab, dialog, row }) {
    await open('Tabloides');
    await expect(page.getByRole('heading', { name: 'Tabloides' })).toBeVisible();
    await press('Cadastrar');
    await fill({ Início: formatDate(inDays(1)), Término: formatDate(inDays(8)), Nome: 'Ofertas da semana' });
    await choose('Estado', 'SP');
    await page.getByRole('checkbox', { name: 'Todas as lojas' }).check();
    await tab('Produtos');
    await press('Salvar', dialog('Deseja salvar ?'));
    await expect(page.getByRole('button', { name: 'Imprimir' })).toBeVisible();
    await tab('Produtos');
    await typeInto(page.getByRole('combobox', { name: 'Produto', exact: true }), 'dipi');
    await page.getByRole('option', { name: 'DIPIRONA' }).click();
    await fill({ 'Preço promocional': '8,99' });
    await press('Adicionar');
    await expect(row('DIPIRONA')).toContainText('8,99');
    await press('Fechar');
  },

  async 'an agreement is closed and received'(page, { open, row, press }) {
    await open('Fechamento de Convênio');
    await row('Fábrica Sol').dblclick();
    await typeInto(page.getByLabel('Data vencimento'), formatDate(inDays(10)));
    await page.keyboard.press('Enter');
    await press('Gerar');
    await press('Efetuar Recebimento');
    await page.getByRole('button', { name: /^Receber R\$\s45,90/ }).click();
    await expect(page.getByRole('button', { name: 'Recibo' })).toBeVisible();
    await press('Fechar janela');
  },

  async 'the bills are paid'(page, { open, press, choose, row }) {
    await open('Contas a Pagar');
    await page.getByRole('button', { name: /^Vencem em 7 dias: 2/ }).click();
    await expect(page.getByText('2 registros')).toBeVisible();
    await page.getByRole('columnheader', { name: 'Pagar' }).getByRole('switch').click();
    await press('Pagar [ 2 ] Conta(s)');
    await choose('Banco', 'CARTEIRA');
    await page.getByRole('button', { name: /^Pagar R\$\s130,00/ }).click();
    await expect(row('Aberto')).toHaveCount(0);
  },

  async 'what expired is written off'(page, { open, press, row, save }) {
    await open('Principal');
    await page.getByRole('link', { name: /1 lote vence sem vender/ }).click();
    await press('Dar baixa', row('X9'));
    await save();
    await expect(row('X9')).toHaveCount(0);
  },

  async 'the month made 280,00 less 112,00 of goods, 12,00 of losses and 50,00 of light'(page, panel) {
    await panel.open('Relatórios');
    await typeInto(page.getByRole('searchbox', { name: 'Buscar relatório' }), 'resultado');
    await page.getByRole('button', { name: /resultado/i }).click();
    await panel.press('Ver na tela');
    await expect(panel.row(formatDate(inDays(0)).slice(3))).toContainText(/280,00.*112,00.*12,00.*50,00.*106,00/);
    await panel.look('week-result');
  },
};

test("a store's manager gets through a week with no administrator", async ({ page, program }) => {
  await openForBusiness(program);
  const { url } = await program.serve();
  const panel = drive(page, url);
  await hireManager(page, panel, url);
  for (const [name, step] of Object.entries(WEEK)) await test.step(name, () => step(page, panel));
  expect(await program.run(['check'])).toMatchObject({ code: 0 });
});
