import { join } from 'node:path';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { MIGRATIONS } from '@webgestor/app/server';
import { migrate, openPostgres } from '@webgestor/database';
import { loadBulkChain, openDataFolder } from '../bench/bulk-chain.ts';
import { testRuntime } from '../support/runtime.ts';
import { drive, expect, test, typeInto } from './panel.ts';

async function seed({ databaseUrl, folder }) {
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openDataFolder(join(folder, 'dados')));
  await migrate(database, MIGRATIONS);
  await loadBulkChain(testRuntime(database), { stores: 3, products: 120, months: 13, lines: 6000, clients: 5100 });
  await database.destroy();
}

const MONEY = /\d[\d.]*,\d\d/;

async function open(page, panel, screen, title = screen) {
  await panel.open(screen);
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
}

async function choosePeriod(page, panel, button) {
  await panel.press('Períodos usuais');
  await page.getByRole('menuitem', { name: 'Últimos 90 dias' }).click();
  await panel.press(button);
  await expect(page).toHaveURL(/de=/);
  await expect(page.locator('[aria-busy=true], .mantine-Skeleton-root')).toHaveCount(0);
}

const totalsRow = (page) =>
  page
    .getByRole('row')
    .filter({ hasText: /^Total/ })
    .or(page.locator('.ag-row-pinned'))
    .last();

async function download(page, panel, button, within) {
  const downloaded = page.waitForEvent('download');
  await panel.press(button, within);
  return (await downloaded).suggestedFilename();
}

/** Gives the revenue of the last 90 days, which every other view must repeat. */
async function lookAtCharts(page, panel) {
  await open(page, panel, 'Gráfico de Vendas');
  await choosePeriod(page, panel, 'Pesquisar');
  // The month's figures stay until the period's arrive. The address alone gives the period's.
  await page.reload();
  await page.getByRole('button', { name: /^Domingo/ }).hover();
  await expect(page.getByRole('heading', { name: 'Pico de atendimento diário: Domingo' })).toBeVisible();
  const [revenue] = MONEY.exec(await page.getByText('Total do período').textContent());
  await panel.look('chart-week');

  for (const type of ['Vendas por loja, mês a mês', 'Vendas por hora', 'Vendas por CMV', 'Vendas por categoria']) {
    await panel.choose('Tipo de gráfico', type);
    await expect(page.getByRole('img', { name: type })).toBeVisible();
    await expect(totalsRow(page)).toContainText(revenue);
  }
  await page.getByText('Gráfico Pizza').click();
  await panel.look('chart-pie');

  await open(page, panel, 'Gráfico Atendimentos', 'Gráfico de Atendimentos');
  await panel.fill({ 'Data inicial': '01/01/2001', 'Data final': '31/01/2001' });
  await panel.press('Pesquisar');
  await expect(page.getByText('Sem movimento')).toBeVisible();
  await choosePeriod(page, panel, 'Pesquisar');
  await expect(totalsRow(page)).toContainText(revenue);

  await open(page, panel, 'Gráfico de Estatística');
  await choosePeriod(page, panel, 'Pesquisar');
  await panel.choose('Agrupar por', 'Por Tabloide');
  await expect(panel.row('Fora de tabloide')).toContainText(revenue);
  return revenue;
}

async function readProfit(page, panel, revenue) {
  await open(page, panel, 'Lucro');
  await panel.fill({ 'Data final': '31/02/2026' });
  await page.keyboard.press('Enter');
  await expect(panel.dialog('Atenção')).toContainText('Por favor digite uma data válida!');
  await panel.press('OK');
  await choosePeriod(page, panel, 'Gerar');
  await expect(panel.figure('Venda')).toContainText(revenue);
  await panel.press('Próxima página');
  await expect(page.getByText(/^21–40 de/)).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.getByRole('columnheader', { name: 'Markup' }).click();
  await expect(page.getByText(/^1–20 de/)).toBeVisible();
  await expect(page).toHaveURL(/ordem=-markup/);
  await panel.look('profit');

  await page.getByText('Totalizado').click();
  await expect(page.locator('[row-index="0"] [col-id="atendimentos"]')).toHaveText(/^\d/);
  await expect(totalsRow(page)).toContainText(revenue);
  await panel.press('Imprimir');
  await panel.press('Fechar', panel.dialog('Estatística de Lucro Totalizada'));
  await panel.fill({ Percentual: '99' });
  await panel.press('Gerar');
  await expect(page.getByText('Nenhum registro encontrado')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Imprimir' })).toBeDisabled();
}

async function readTheOthers(page, panel, revenue) {
  await open(page, panel, 'Curva ABC');
  await choosePeriod(page, panel, 'Gerar');
  await expect(totalsRow(page)).toContainText(revenue);
  await panel.press('Personalizar');
  await panel.fill({ 'Porcentagem da curva 1': '70' });
  await panel.press('Salvar');
  await expect(page.getByText('As porcentagens das curvas devem somar 100%.')).toBeVisible();
  await panel.fill({ 'Porcentagem da curva 2': '10' });
  await panel.press('Salvar');
  await expect(panel.figure('Classe A')).toContainText(/7\d,\d\d%/);
  await page.getByRole('switch', { name: 'Mostrar a classe A' }).press('Space');
  await expect(page.locator('[row-index="0"] [col-id="curva_classe"]')).toHaveText('B');
  await panel.look('abc');

  for (const [screen, card] of [
    ['Atendimento', 'Total vendido'],
    ['Desconto', 'Com Desconto'],
    ['Venda', 'Vendas'],
    ['Delivery', 'Total'],
  ]) {
    await open(page, panel, screen);
    await choosePeriod(page, panel, 'Gerar');
    await expect(panel.figure(card)).toContainText(revenue);
  }
  expect(await download(page, panel, 'Planilha')).toBe('estatistica-de-delivery.xlsx');

  await open(page, panel, 'Projeção');
  await expect(panel.figure('Projeção')).toHaveText([MONEY, MONEY, MONEY]);
  await panel.look('projection');
}

async function makeReports(page, panel, revenue) {
  await open(page, panel, 'Relatórios');
  await panel.press('Gerar');
  await expect(panel.dialog('Atenção')).toContainText('Por favor selecione um relatório!');
  await panel.press('OK');
  await panel.press('Vendas por produto');
  await choosePeriod(page, panel, 'Ver na tela');
  await expect(totalsRow(page)).toContainText(revenue);
  await panel.press('Fechar');
  await panel.look('reports');
  await typeInto(page.getByRole('combobox', { name: 'Produto' }), 'losartana');
  await page.getByRole('option').first().click();
  await panel.press('Gerar');
  await panel.press('Fechar', panel.dialog('Vendas por produto'));
  await panel.press('Ver na tela');
  await expect(page.getByText('1 registro', { exact: true })).toBeVisible();
  await panel.press('Fechar');

  await typeInto(page.getByRole('searchbox', { name: 'Buscar relatório' }), 'CADASTRO');
  await expect(page.getByRole('button', { name: 'Pesquisa' })).toBeVisible();
  await panel.press('Cadastro de clientes');
  await expect(page.getByRole('heading', { name: 'Cadastro de clientes' })).toBeVisible();
  await panel.press('Gerar');
  expect(await download(page, panel, 'Baixar a planilha', panel.dialog('Grande demais para um PDF'))).toBe(
    'cadastro-de-clientes.xlsx',
  );
}

test('every chart, statistic and report shows the same revenue', async ({ page, program }) => {
  await seed(program);
  const panel = drive(page, (await program.serve()).url);
  await panel.visit('/');
  await panel.signIn(SAMPLE_CREDENTIALS);
  const revenue = await test.step('charts', () => lookAtCharts(page, panel));
  await test.step('profit', () => readProfit(page, panel, revenue));
  await test.step('the other statistics', () => readTheOthers(page, panel, revenue));
  await test.step('reports', () => makeReports(page, panel, revenue));
});
