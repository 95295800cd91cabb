import { readFileSync } from 'node:fs';
import { barcode, invoice, item, receipt, STRANGER } from '../support/documents.ts';
import { startSmartPed } from '../support/smartped.ts';
import { drive, expect, keepPdf, test, typeInto } from './panel.ts';

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

const NAMES = ['AMOXICILINA 500MG 21 CAPS', 'DIPIRONA 500MG 20 COMP', 'SABONETE NEUTRO 90G', 'XAROPE DE GUACO 120ML'];
const line = (product, quantity, price) => item(product, quantity, price, { description: NAMES[product - 1] });

/** The first three products each sold 45 of their 50 units, which for 15 more days is 8 wanted and 3 to order. */
function history() {
  const bought = { issuedAt: daysAgo(100) };
  return [
    invoice(1, [line(1, 50, '10.00'), line(2, 50, '4.00'), line(3, 50, '2.00')], bought),
    invoice(2, [line(4, 5, '7.00')], { ...bought, issuer: STRANGER }),
    ...[5, 35, 65].map((days) =>
      receipt(days, [line(1, 15, '20.00'), line(2, 15, '9.00'), line(3, 15, '3.00')], { issuedAt: daysAgo(days) }),
    ),
  ];
}

test('an order goes from analysis through a quotation to the invoice that fills it', async ({
  page,
  context,
  program,
}) => {
  await program.setUp();
  expect((await program.run(['import', '--launch', ...program.write(history())])).code).toBe(0);
  const smartPed = await startSmartPed();
  const panel = drive(page, (await program.serve(['serve'], { WEBGESTOR_SMARTPED_URLS: smartPed.url })).url);
  const menu = async (name, entry) => (
    await panel.press(name),
    page.getByRole('menuitem', { name: entry, exact: true }).click()
  );
  const quantity = (product) => page.locator(`[row-id^="${product}/"] [col-id="pedido_qtpedido"]`);
  const [value, arithmetic] = ['Valor do pedido', 'Conta da sugestão'].map((name) =>
    page.getByRole('status', { name }),
  );
  const analyse = async () => (
    await menu('Ações', 'Analisar'),
    await panel.press('Analisar'),
    expect(page.getByRole('dialog')).toHaveCount(0)
  );
  async function pickSuppliers(...names) {
    for (const name of names)
      await page
        .getByRole('combobox', { name: 'Fornecedores' })
        .pressSequentially(name)
        .then(() => page.getByRole('option', { name }).click());
    await page.getByRole('heading').last().click();
  }
  async function downloaded(start) {
    const [file] = await Promise.all([page.waitForEvent('download'), start()]);
    return readFileSync(await file.path(), 'latin1');
  }
  await panel.visit('/');
  await panel.signIn();

  await test.step('a shortage is noted, and the settings choose the plain method', async () => {
    await panel.open('Caderno de Faltas');
    await panel.press('Anotar falta');
    await typeInto(page.getByRole('combobox', { name: 'Produto' }), 'guaco');
    await page.getByRole('option', { name: 'GUACO' }).click();
    await panel.press('Anotar');
    await expect(panel.row('GUACO')).toContainText('Pendente');
    await panel.look('shortages');

    await panel.open('Assistente de Pedidos');
    await panel.press('Nova sessão');
    await menu('Ferramentas', 'Configurar');
    await panel.choose('Método de sugestão', 'Média diária');
    await panel.look('order-settings');
    await panel.tab('Colunas');
    await page.getByRole('checkbox', { name: 'Lucro obtido' }).uncheck();
    await panel.tab('SmartPed');
    await panel.fill({ Token: 'chave' });
    await panel.press('Salvar');
  });

  await test.step('the suggestion is explained, and changed by keyboard', async () => {
    await analyse();
    await expect(value).toContainText('3 produtos · 9 unidades R$ 48,00');
    await expect(page.getByRole('columnheader', { name: 'Lucro obtido' })).toHaveCount(0);
    await quantity(1).click();
    await expect(arithmetic).toContainText(
      'Vendeu 45 em 90 dias. Nessa média, 15 dias pedem 8. Tem 5 em estoque. 8 − 5 = 3: pedir 3.',
    );
    await page.keyboard.type('12345\n');
    await expect(page.locator('.data-grid').getByRole('alert')).toContainText('Informe um número inteiro de 0 a 9999');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('10\n20', { delay: 60 });
    await page.keyboard.press('ArrowDown');
    await expect(value).toContainText('R$ 186,00');
    await page.route('**/pedidos/quantidade', (route) => route.fulfill({ status: 429, body: '' }), { times: 1 });
    await page.keyboard.type('7\n', { delay: 60 });
    await panel.press('OK', panel.dialog('Erro na atualização da quantidade!'));
    await expect(quantity(3)).toHaveText('3');

    await menu('Ações', 'Importar Faltas');
    await expect(quantity(4)).toHaveText('1');
    await page.getByRole('switch', { name: 'Movimentação' }).locator('..').click();
    await page.getByRole('gridcell', { name: 'DIPIRONA' }).click();
    await expect(page.getByRole('table', { name: 'Últimos anos' })).toContainText('45');
    await panel.look('assistant');
    await panel.fits();
    await panel.press('Filtros');
    await panel.choose('Último fornecedor', 'Drogaria Alheia');
    await panel.press('Fechar janela');
    await expect(value).toContainText('1 produto ·');
    await page.getByRole('button', { name: 'Tirar o filtro' }).click();
    await expect(value).toContainText('4 produtos');
  });

  await test.step('files are previewed and made', async () => {
    await menu('Ferramentas', 'Gerar Remessa');
    await panel.choose(/^Distribuidora/, 'Horizonte');
    await panel.fill({ 'Código da farmácia': '77' });
    await panel.press('Editar layout');
    await panel.fill({ 'Linha de produto': '{ean:14}{quantidade:4}' });
    await panel.look('order-layout');
    await panel.press('Salvar');
    await expect(page.getByRole('status', { name: 'Prévia do arquivo' })).toHaveCount(1);
    expect(await downloaded(() => panel.press('Gerar arquivo'))).toContain(`\r\n0${barcode(2)}0020\r\n`);
    await panel.press('Agora não');
    await menu('Ferramentas', 'Cotefácil');
    expect(await downloaded(() => panel.press('Gerar arquivo'))).toMatch(/\r\n9;6\r\n$/);
    await keepPdf(page, () => menu('Ferramentas', 'Imprimir'), 'order-draft');
  });

  await test.step('SmartPed fails, and then answers', async () => {
    const itens = [{ CodBarra: barcode(1), Condicoes: [{ CodDist: 4, Pliquido: '59.40', PliquidoUni: '9.90' }] }];
    smartPed.replies.push(
      { Retorno: { NumPedido: 1 } },
      { Mensagem: 'Serviço em manutenção' },
      {
        Retorno: { itens, dists: [{ CodDist: 4, NomeDist: 'HZ [SP]' }] },
      },
    );
    await menu('Ferramentas', 'SmartPed');
    await pickSuppliers('HORIZONTE');
    await panel.press('Cotar');
    await panel.press('SIM');
    await expect(page.getByText('O SmartPed respondeu: "Serviço em manutenção".')).toBeVisible();
    await panel.press('Tentar de novo');
    // The 10 units take two packs of 6.
    await expect(page.getByRole('status', { name: 'Total da cotação' })).toContainText('R$ 118,80');
    await panel.look('smartped');
    await panel.press('Fechar');
    smartPed.close();
  });

  await test.step('two suppliers answer our quotation, and the choices are confirmed', async () => {
    await menu('Ferramentas', 'Cotação Digifarma');
    await expect(page.getByText('Nada será enviado')).toBeVisible();
    await panel.fill({ 'Nome da cotação': 'semana', Responsável: 'dona' });
    await pickSuppliers('HORIZONTE', 'ALHEIA');
    await panel.press('Enviar');
    await panel.press('SIM');
    await panel.press('Ver o link', panel.figure('Distribuidora Horizonte'));
    const supplier = await context.newPage();
    await supplier.goto(await page.getByRole('textbox', { name: 'Link do fornecedor' }).inputValue());
    await supplier.setViewportSize({ width: 390, height: 844 });
    for (const name of ['produto', 'quantidade', 'preco'])
      await expect(supplier.locator(`[row-id="1"] [col-id="${name}"]`)).toBeInViewport({ ratio: 1 });
    await supplier.locator('[row-id="1"] [col-id="preco"]').click();
    await supplier.keyboard.type('9,50\n4,10\n1,80\n', { delay: 60 });
    await drive(supplier).look('supplier-reply');
    await drive(supplier).press('Enviar preços');
    await expect(supplier.getByText('Preços enviados')).toBeVisible();
    await supplier.close();
    await page.keyboard.press('Escape');

    await panel.press('Importar planilha', panel.figure('Drogaria Alheia Ltda'));
    await panel.upload([{ name: 'precos.csv', bytes: `EAN;Preço\n${barcode(2)};4,05\n${barcode(4)};6,00` }]);
    await panel.press('Importar');
    await expect(page.getByRole('gridcell', { name: '✓ 4,05' })).toBeAttached();
    await panel.press('Fechar', panel.dialog(/Importar planilha/));
    await page.getByRole('gridcell', { name: '4,10' }).dblclick();
    await expect(page.getByRole('status', { name: 'Total da cotação' })).toContainText(
      'Total R$ 188,40 · Economia sobre a última compra R$ 4,60',
    );
    await panel.look('comparison');
    await keepPdf(page, () => panel.press('Imprimir'), 'quotation');
    await panel.press('Confirmar pedidos');
    await panel.press('SIM');
    await expect(page.getByText('2 pedidos confirmados')).toBeVisible();
  });

  await test.step('the same goods are not suggested again, and the invoice fills the order', async () => {
    await analyse();
    await expect(page.getByText('Não há o que pedir')).toBeVisible();
    await menu('Ações', 'Incluir Produto');
    await typeInto(page.getByRole('combobox', { name: 'Produto' }), 'sabonete');
    await page.getByRole('option', { name: 'SABONETE' }).click();
    await panel.press('Incluir');
    await expect(page.getByText('Produto Incluído com Sucesso!')).toBeVisible();
    await panel.press('Fechar');
    await panel.choose('Loja do pedido', 'TODAS');
    await page.getByRole('button', { name: /^Lojas de SABONETE/ }).click();
    await expect(panel.row('Matriz')).toBeVisible();
    await panel.press('Confirmar Pedido');
    await panel.look('order-confirmation');
    await panel.press('Fechar');

    await panel.visit('admin/entrada-nfe');
    await panel.upload([
      invoice(3, [line(1, 10, '9.80'), line(2, 20, '4.10'), line(3, 4, '1.80')], { issuedAt: daysAgo(0) }),
    ]);
    await panel.press('Lançar');
    await expect(page.getByText('atendido, com diferença de quantidade ou preço em 2 produtos')).toBeVisible();
    await panel.open('Pedidos de Compra');
    await panel.row('Atendido').dblclick();
    await expect(panel.row('AMOXICILINA')).toContainText('R$ 0,30 mais caro');
    await expect(panel.row('SABONETE')).toContainText('1 a mais');
    await panel.look('purchase-order');
    await keepPdf(page, () => panel.press('Imprimir'), 'purchase-order');
  });
});
