import { barcode, invoice, item, receipt } from '../support/documents.ts';
import { boxes, caseBarcode } from '../support/launching.ts';
import { drive, expect, inDays, test } from './panel.ts';

const daysAgo = (days) => ({ issuedAt: new Date(Date.now() - days * 86_400_000).toISOString() });
const NAMES = ['AMOXICILINA 500MG 21 CAPS', 'DIPIRONA 500MG 20 COMP', 'SABONETE NEUTRO 90G'];
const line = (product, quantity, price) => item(product, quantity, price, { description: NAMES[product - 1] });

test('an order is received short by scanner, on a phone, and its credit is found on the bill', async ({
  page,
  program,
}) => {
  const history = [
    invoice(1, [line(1, 90, '10.00'), line(2, 90, '4.00'), line(3, 90, '2.00')], daysAgo(100)),
    ...[5, 35, 65].map((days) => receipt(days, [line(1, 29, '20.00'), line(2, 29, '9.00')], daysAgo(days))),
  ];
  await program.setUp();
  await program.run(['import', '--launch', ...program.write(history)]);
  const panel = drive(page, (await program.serve(['serve'])).url);
  const { press, row, dialog } = panel;
  const scan = (...codes) => page.keyboard.type(codes.map((code) => `${code}\n`).join(''));
  const total = page.getByRole('status', { name: 'Total lido' });
  await panel.visit('/');
  await panel.signIn();

  await test.step('the goods are ordered', async () => {
    await panel.open('Assistente de Pedidos');
    await press('Nova sessão');
    await press('Ações');
    await page.getByRole('menuitem', { name: 'Analisar', exact: true }).click();
    await press('Analisar');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.locator('[row-id^="1/"] [col-id="pedido_qtpedido"]').click();
    await page.keyboard.type('24\n');
    await page.locator('[row-id^="2/"] [col-id="pedido_qtpedido"]').click();
    await page.keyboard.type('10\n');
    await expect(page.getByRole('status', { name: 'Valor do pedido' })).toContainText('280,00');
    await press('Confirmar Pedido');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Confirmar/ })
      .click();
    await expect(page.getByText(/pedido confirmado/i)).toBeVisible();
  });

  const delivery = invoice(2, [boxes(1, 2, 12, '120.00', { description: NAMES[0] }), line(2, 10, '4.20')], {
    ...daysAgo(0),
    instalments: [{ dueDate: inDays(28), amount: '282.00' }],
  });

  await test.step('they are counted blind, through a lost connection and a reload', async () => {
    await panel.open('Buscar NFe');
    await panel.upload([delivery]);
    await expect(row('282,00')).toBeVisible();
    await page.setViewportSize({ width: 390, height: 844 });
    await panel.visit('admin/recebimento');
    await expect(page.getByPlaceholder('Leia a chave do DANFE')).toBeFocused();
    await scan(delivery.key);
    await expect(total).toContainText('0 un.');
    const pack = `010${barcode(1)}2190000117${inDays(60).slice(2).replaceAll('-', '')}10L42`;
    await scan(caseBarcode(1), pack, pack, `8*${barcode(1)}`, barcode(3));
    await expect(page.getByText('A embalagem de série 900001 já foi lida')).toBeVisible();
    await expect(total).toHaveText('22 un. lidas');
    await press('Desfazer a leitura de SABONETE NEUTRO 90G');
    await expect(total).toHaveText('21 un. lidas');

    await page.route('**/recebimentos/ler', (route) => route.fulfill({ status: 429, body: '' }));
    await scan(...Array.from({ length: 5 }, () => barcode(2)));
    await expect(total).toContainText('5 leituras na fila');
    await panel.look('receiving-offline');
    await page.unroute('**/recebimentos/ler');
    page.once('dialog', (leaving) => leaving.accept());
    await page.reload();
    await expect(total).toHaveText('26 un. lidas');

    await press('Sem código');
    await panel.choose('Produto', 'DIPIRONA');
    await panel.fill({ Unidades: '4' });
    await press('Incluir');
    await page.getByText('Avariado', { exact: true }).click();
    await scan(barcode(2));
    await expect(total).toHaveText('31 un. lidas');
    await panel.look('receiving-count');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });

  await test.step('the differences show at the end', async () => {
    await press('Terminar a contagem');
    const differences = page.getByRole('list', { name: 'Diferenças' });
    await expect(differences).toContainText(/Falta3 un\.Validade curtalote L42.*Avaria1 un\.Mais caroR\$\s4,20/);
    // 3 × 10,00 + 4,20
    await expect(page.getByText(/Crédito com o fornecedor: R\$\s34,20/)).toBeVisible();
    await panel.look('receiving-differences');
    await scan(barcode(2));
    await expect(page.getByText('A contagem terminou sem 1 leitura deste aparelho')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Concluir' })).toBeDisabled();
    await panel.look('receiving-late-reading');
    await press('Deixar de fora');
    await press('Concluir');
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.getByRole('link', { name: 'Lançar a nota' }).click();
    await press('Lançar');
    await expect(page.getByText('atendido em parte')).toBeVisible();
    await panel.open('Recebimento');
    await expect(row('NF-e 2')).toContainText('Concluído');
    await panel.look('receivings');
  });

  await test.step('the bill shows the credit, and the way to abate it', async () => {
    await panel.open('Contas a Pagar');
    await expect(row('282,00')).toContainText('34,20');
    await panel.look('bills-with-credit');
    await row('282,00').getByText('282,00').dblclick();
    await expect(dialog('Contas a Pagar')).toContainText(/deve R\$\s34,20/);
    await panel.look('bill-with-credit');
    await page.getByRole('link', { name: 'Abater o crédito' }).click();
    await expect(row('Falta ou avaria conferida')).toContainText('NF-e 2');
    await press('Abater');
    await page.getByRole('dialog').last().getByRole('button', { name: 'Abater' }).click();
    await expect(row('Abatimento em conta')).toBeVisible();
    await panel.visit('admin/contas-a-pagar');
    await expect(row('247,80')).toContainText('Aberto');
  });
});
