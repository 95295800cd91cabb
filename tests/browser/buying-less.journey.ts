import { barcode, BRANCH, invoice, item, receipt } from '../support/documents.ts';
import { drive, expect, test, typeInto } from './panel.ts';

const daysAgo = (days) => ({ issuedAt: new Date(Date.now() - days * 86_400_000).toISOString() });

const NAMES = ['AMOXICILINA 500MG 21 CAPS', 'DIPIRONA 500MG 20 COMP', 'SABONETE NEUTRO 90G'];
const line = (product, quantity, price) => item(product, quantity, price, { description: NAMES[product - 1] });

/** Every five days the head office sold 5 of each product. It has 0, 5 and 5 left, and the branch has 5 of the first. */
function history() {
  const sold = [line(1, 5, '20.00'), line(2, 5, '9.00'), line(3, 5, '3.00')];
  return [
    invoice(1, [line(1, 140, '10.00'), line(2, 145, '4.00'), line(3, 145, '2.00')], daysAgo(150)),
    invoice(2, [line(1, 5, '10.00')], { ...daysAgo(20), recipient: BRANCH }),
    ...Array.from({ length: 28 }, (_, index) => receipt(index + 1, sold, daysAgo(3 + 5 * index))),
  ];
}

test('what ran out is transferred first, and the rest is bought within a budget', async ({ page, program }) => {
  await program.setUp();
  expect((await program.run(['import', '--launch', ...program.write(history())])).code).toBe(0);
  const panel = drive(page, (await program.serve(['serve'])).url);
  const menu = async (name, entry) => (await panel.press(name), page.getByRole('menuitem', { name: entry }).click());
  const status = (name) => page.getByRole('status', { name });
  async function look(name) {
    const size = page.viewportSize();
    await panel.look(name);
    await page.setViewportSize({ width: 390, height: 800 });
    await panel.look(`${name}-phone`);
    await page.setViewportSize(size);
    await panel.fits();
  }
  await panel.visit('/');
  await panel.signIn();

  await test.step('the settings give each class its level', async () => {
    await panel.open('Assistente de Pedidos');
    await panel.press('Fechar');
    await menu('Ferramentas', 'Configurar');
    await typeInto(page.getByLabel('Chance de não faltar, curva C'), '70');
    await panel.look('order-levels');
    await panel.choose('Método de sugestão', 'Média diária');
    await panel.press('Salvar');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('the line on the dashboard opens that product, which the branch can partly spare', async () => {
    await panel.visit('/');
    await page.getByRole('link', { name: /1 mais vendido em falta/ }).click();
    await expect(status('Total em falta')).toContainText(/1 produto, R\$\s600,00/);
    await look('best-sellers-out');
    await panel.press('Repor');
    await expect(status('Valor do pedido')).toContainText('1 produto · 15 unidades');
    await look('spare-banner');
    await panel.press('Transferir antes de comprar');
    await expect(status('Total a transferir')).toContainText(/1 item, R\$\s40,00/);
    await look('spare');
    await panel.press('Transferir', panel.dialog('Transferir antes de comprar'));
    await expect(status('Valor do pedido')).toContainText('1 produto · 11 unidades');
    await expect(page.getByRole('button', { name: 'Transferir antes de comprar' })).toHaveCount(0);
  });

  await test.step('a budget buys first what earns most', async () => {
    await menu('Ações', 'Analisar');
    await panel.press('Analisar');
    await expect(status('Valor do pedido')).toContainText(/3 produtos · 31 unidades R\$\s170,00/);
    await menu('Ações', 'Ajustar ao orçamento');
    await panel.fill({ 'Quanto pode gastar': '20' });
    await expect(panel.row(/Com R\$\s20,00/)).toBeVisible();
    await look('budget');
    await panel.press('Aplicar');
    await expect(status('Valor do pedido')).toContainText(/1 produto · 5 unidades R\$\s20,00/);
    await page.getByRole('gridcell', { name: 'DIPIRONA' }).click();
    await expect(status('Conta da sugestão')).toContainText('15 − 5 = 10: pedir 10. Pelo orçamento: 5.');
  });

  await test.step('typing the budgeted quantity again keeps it, and only opening its cell does not', async () => {
    const [name, quantity] = [
      page.getByRole('gridcell', { name: 'DIPIRONA' }),
      page.locator('[col-id="pedido_qtpedido"]', { hasText: /^5$/ }),
    ];
    await quantity.click();
    await name.click();
    await expect(status('Conta da sugestão')).toContainText('Pelo orçamento: 5.');
    await quantity.click();
    await page.keyboard.type('5\n');
    await name.click();
    await expect(status('Conta da sugestão')).toContainText('Vale a quantidade informada: 5.');
  });

  await test.step('a product is found by its barcode or its name', async () => {
    const search = page.getByRole('searchbox', { name: 'Nome ou código de barras' });
    await typeInto(search, barcode(3));
    await expect(page.getByRole('gridcell', { name: 'SABONETE' })).toBeVisible();
    await typeInto(search, 'amoxi');
    await expect(page.getByRole('gridcell', { name: 'AMOXICILINA' })).toBeVisible();
    await expect(page.getByRole('gridcell', { name: /SABONETE|DIPIRONA/ })).toHaveCount(0);
  });

  await test.step('the last months are replayed, where there are enough', async () => {
    await menu('Ferramentas', 'Comparar os métodos');
    await expect(status('Resultado')).toContainText('ara vender o mesmo');
    await look('saving');
    await panel.choose(/^Loja$/, BRANCH.tradeName);
    await expect(page.getByText('São precisos 120 dias de vendas, e esta loja tem 0.')).toBeVisible();
  });
});
