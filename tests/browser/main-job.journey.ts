import { formatDate } from '@webgestor/core';
import { zipSync } from 'fflate';
import { BRANCH, cancellation, invoice, item, receipt, STRANGER, xmlFile } from '../support/documents.ts';
import { expect, inDays, test, typeInto } from './panel.ts';

const cell = (page, line, column) => page.locator(`[row-id="${line}"] [col-id="${column}"]`);

async function type(page, line, column, text) {
  await cell(page, line, column).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test('an owner launches an invoice, imports receipts and sees true figures', async ({ page, panel, program }) => {
  const now = new Date().toISOString();
  const due = inDays(28);
  const postponed = formatDate(inDays(33));
  const medicine = item(1, 10, '8.00', { description: 'DIPIRONA 500MG 20 COMP', pmc: '14.90' });
  const soap = item(2, 2, '30.00', { description: 'SABONETE NEUTRO CAIXA' });
  const bought = invoice(1, [medicine, soap], {
    issuedAt: now,
    instalments: [{ dueDate: due, amount: '140.00' }],
  });

  await test.step('a new network starts at zero', async () => {
    await expect(panel.figure('Vendas')).toContainText('R$ 0,00');
    await panel.look('dashboard-empty');
    await panel.open('Produtos');
    await expect(page.getByText('Importe a planilha do seu sistema antigo')).toBeVisible();
  });

  await test.step('a bad file is explained, and a good one is reviewed', async () => {
    await panel.open('Entrada de NF-e');
    await expect(page.getByRole('heading', { name: 'Entrada de NF-e' })).toBeVisible();
    await panel.upload([xmlFile('nota.xml', bought.xml.slice(0, 700))]);
    await expect(page.getByRole('alert')).toContainText('cortado antes do fim');
    await panel.look('invoice-picker');
    await panel.upload([bought]);
    await expect(page.getByRole('button', { name: 'Lançar', exact: true })).toBeDisabled();
    await page.getByRole('button', { name: /^Fornecedor/ }).click();
    await panel.look('invoice-unregistered');
  });

  await test.step('one product is registered by hand, and the rest at once', async () => {
    await panel.press('Cadastrar', cell(page, 2, 'name'));
    await panel.choose('Categoria', 'Higiene pessoal');
    await typeInto(page.getByLabel('Fator'), '12');
    await page.getByLabel('Markup').pressSequentially('60');
    await expect(page.getByLabel('Preço de venda')).toHaveValue('R$ 4,00');
    await panel.look('invoice-new-product');
    await panel.press('Cadastrar', panel.dialog('Produto do item 2'));
    await expect(cell(page, 2, 'unitCost')).toHaveText('2,50');

    await panel.press('Cadastrar todos');
    await panel.choose('Categoria', 'Genéricos');
    await typeInto(page.getByLabel('Markup'), '40');
    await panel.press('Cadastrar 1');
    await expect(cell(page, 1, 'price')).toHaveText('14,90');
  });

  await test.step('a price, a batch and an instalment are edited', async () => {
    await type(page, 1, 'cfop', '12');
    await panel.press('OK', panel.dialog('Atenção'));
    await expect(cell(page, 1, 'cfop')).toHaveText('1102');
    await type(page, 1, 'price', '13,5');
    await expect(cell(page, 1, 'price')).toHaveText('▼ 13,50');

    await panel.press('Lotes do item 1');
    await panel.press('Adicionar lote');
    await expect(page.getByRole('textbox', { name: 'Lote', exact: true })).toBeFocused();
    for (const text of ['A7', '10', '01012026']) await page.keyboard.type(text).then(() => page.keyboard.press('Tab'));
    await page.keyboard.type('01012030');
    await expect(page.getByLabel('Lote 2')).toBeVisible();
    await panel.look('invoice-batches');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Lote A7 · 10 un. · validade 01/01/2030')).toBeVisible();

    await panel.row(formatDate(due)).dblclick();
    await typeInto(panel.dialog('Parcela').getByLabel('Vencimento'), postponed);
    await page.keyboard.press('Tab');
    await panel.press('Aplicar');
    await expect(panel.row(postponed)).toBeVisible();
    await panel.look('invoice-review');
  });

  await test.step('the launch asks for the reference, and moves stock and price', async () => {
    await panel.press('Lançar');
    await expect(
      panel.dialog('Referência de Contas a Pagar').getByRole('combobox', { name: 'Plano de contas' }),
    ).toHaveValue('Compra de mercadorias');
    await panel.look('invoice-reference');
    await panel.press('Salvar');
    await expect(page.getByText('Nota 1 lançada com sucesso!')).toBeVisible();
    await panel.look('invoice-launched');
    await panel.press('Lançar outra nota');
    await panel.upload([bought]);
    await expect(page.getByText('Nota Fiscal já lançada!')).toBeVisible();

    await panel.open('Produtos');
    await expect(panel.row('DIPIRONA')).toContainText('8,0013,50');
    await panel.row('SABONETE').click();
    await expect(panel.figure('Matriz')).toContainText('Custo médio R$ 2,5024');
    await panel.look('products');
  });

  await test.step('receipts move the dashboard by their exact total', async () => {
    const sold = (number, items, more) => receipt(number, items, { issuedAt: new Date().toISOString(), ...more });
    const undone = sold(3, [item(1, 1, '13.50')]);
    const zip = zipSync({
      '1.xml': sold(1, [item(1, 2, '13.50', { discount: '0.37' })]).bytes,
      '2.xml': sold(2, [item(2, 3, '4.00')]).bytes,
      '3.xml': undone.bytes,
    });
    await panel.open('Importar Arquivos');
    await expect(page.getByRole('heading', { name: 'Importar Arquivos' })).toBeVisible();
    await panel.look('import-picker');
    await panel.upload([
      { name: 'hoje.zip', bytes: zip },
      cancellation(undone),
      xmlFile('frete.xml', '<cteProc/>'),
      sold(4, [item(1, 1, '1.00')], { issuer: STRANGER }),
    ]);
    await expect(panel.figure('Carregados')).toContainText('4');
    await expect(panel.row('frete.xml')).toContainText('CT-e');
    await panel.look('import-results');

    await panel.open('Principal');
    await expect(panel.figure('Vendas')).toContainText('R$ 38,63');
    await expect(panel.figure('Ticket Médio')).toContainText('R$ 19,32');
    await expect(panel.figure('Compras')).toContainText('R$ 140,00');
    await expect(page.getByRole('region', { name: 'Vendas Diárias', exact: true })).toContainText('Matriz38,63100,0%');
  });

  await page.close();
  await panel.server.stop();
  expect(JSON.parse((await program.run(['check', '--json'])).stdout)).toMatchObject({
    ok: true,
    totals: {
      sales: 2,
      invoices: 1,
      salesAmount: '38.63',
      costOfSales: '23.50',
      payablesAmount: '140.00',
      stockQuantity: '29.0000',
      stockValue: '116.50',
    },
  });
});

test('a 990-line invoice is edited, linked to another product and launched at a branch', async ({ page, panel }) => {
  const items = Array.from({ length: 990 }, (_, index) => item(index + 1, 1, '5.00', { pmc: '9.00' }));
  await panel.open('Importar Arquivos');
  await page.getByLabel('Lançar como histórico').check();
  await panel.upload([invoice(1, items)]);
  await expect(panel.row('nota-1.xml')).toContainText('Produtos cadastrados para revisão: 990');

  await panel.open('Entrada de NF-e');
  await expect(page.getByRole('heading', { name: 'Entrada de NF-e' })).toBeVisible();
  await panel.upload([invoice(2, items, { recipient: BRANCH, cStat: null })]);
  await type(page, 1, 'price', '8,50');
  await panel.press('Trocar o produto', cell(page, 2, 'name'));
  await typeInto(page.getByRole('combobox', { name: 'Produto cadastrado' }), 'produto 777');
  await page.getByRole('option', { name: 'PRODUTO 777' }).click();
  await panel.press('Vincular');
  await expect(cell(page, 2, 'name')).toContainText('PRODUTO 777');
  expect(await page.getByRole('row').count()).toBeLessThan(100);

  await panel.open('Produtos');
  await panel.press('Continuar editando');
  // The history gave the supplier its reference, so the launch does not ask for one.
  await panel.press('Lançar');
  await panel.press('Lançar mesmo assim');
  await expect(panel.dialog('Atualizar o preço de venda na matriz?')).toContainText(
    'PRODUTO 1: de R$ 9,00 para R$ 8,50',
  );
  await panel.look('invoice-central-prices');
  await panel.press('Sim');
  await expect(page.getByText('Preços atualizados com sucesso na matriz')).toBeVisible();
});
