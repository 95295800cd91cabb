import { formatMonth, monthOf, shiftMonth } from '@webgestor/core';
import { invoice, item, receipt } from '../support/documents.ts';
import { expect, inDays, test } from './panel.ts';

const MONTH = shiftMonth(monthOf(inDays(0)), -1);
const NAME = formatMonth(MONTH);

const sale = (number, units) =>
  receipt(number, [item(1, units, '100.00', { ncm: '96190000', cfop: '5405' })], {
    issuedAt: `${MONTH}-1${number}T10:00:00-03:00`,
  });

test('from XML alone to a closed month, which a late receipt then changes', async ({ page, panel }) => {
  const figure = (line) => panel.row(line).first().locator('[col-id="valores.0"]');
  await panel.open('Resultado (DRE)');
  await expect(page.getByText('Não há vendas nem despesas nestes meses')).toBeVisible();
  await panel.open('Importar Arquivos');
  await page.getByLabel('como histórico').check();
  await panel.upload([invoice(1, [item(1, 50, '60.00')], { issuedAt: `${MONTH}-02T08:00:00-03:00` }), sale(1, 10)]);
  await expect(panel.row('cupom-1.xml')).toContainText('Venda registrada');

  await test.step('the statement says what it lacks, and leads to the regime', async () => {
    await panel.open('Resultado (DRE)');
    await expect(figure('Impostos')).toHaveText('–');
    await panel.look('result-gaps');
    await page.getByRole('status').getByRole('link', { name: 'Informar' }).click();
    await panel.press('Informar o regime');
    await panel.choose('Regime', 'Simples Nacional');
    await panel.fill({ 'Vale desde': NAME });
    await page.keyboard.press('Tab');
    await panel.look('result-regime');
    await panel.save();
    await panel.press('Fechar');
    await expect(page.getByText('Hoje está em Simples Nacional.')).toBeVisible();
  });

  await test.step('twelve typed months give the rate, with its arithmetic', async () => {
    await panel.open('Simples Nacional');
    await expect(page.getByText('A alíquota depende da receita de 12 meses')).toBeVisible();
    await panel.press('Informar receitas anteriores');
    for (const revenue of ['2.000', ...Array.from({ length: 11 }, () => '218.000')]) {
      await page.keyboard.type(revenue);
      await page.keyboard.press('Tab');
    }
    await panel.look('result-revenues');
    await panel.press('Salvar');
    await expect(page.getByRole('dialog').last()).toContainText('A receita costuma ser de');
    await page.getByRole('dialog').last().getByRole('button').last().click();
    // R$ 1.000,00 under ST, at 10,6625% less the 33,5% of ICMS.
    await expect(panel.row(NAME)).toContainText(/70,91\s*35,72\s*106,63/);
    await panel.row(NAME).dblclick();
    await expect(page.getByRole('dialog')).toContainText(
      '(2.400.000,00 × 14,30% − 87.300,00) ÷ 2.400.000,00 = 10,6625%',
    );
    await panel.look('result-arithmetic');
    await page.keyboard.press('Escape');
  });

  await test.step('a figure opens its records, and those their own screen', async () => {
    await panel.open('Resultado (DRE)');
    await expect(figure('Resultado operacional')).toHaveText('329,09');
    await figure('Custo das vendas').click();
    await expect(page.getByRole('dialog')).toContainText(/Total: -R\$\s600,00/);
    await panel.look('result-records');
    await panel.press('Ver na sua tela');
    await expect(page.locator('main h1')).toHaveText('Vendas');
    await page.goBack();
    await panel.press('Fechar');
  });

  await test.step('the month is closed, and then shows the receipt that came late', async () => {
    await panel.press('Fechamento');
    await page.getByRole('menuitem', { name: `${NAME} aberto` }).click();
    await panel.press('Encerrar o mês');
    await expect(page.getByRole('dialog').last()).toContainText('Nenhuma despesa');
    await page.getByRole('dialog').last().getByRole('button').last().click();
    await expect(page.getByText(`${NAME} fechado.`)).toBeVisible();
    await panel.open('Importar Arquivos');
    await panel.upload([sale(2, 1)]);
    await expect(panel.row('cupom-2.xml')).toContainText('Venda registrada');
    await panel.open('Resultado (DRE)');
    await page.getByRole('link', { name: 'Ver o que mudou' }).click();
    await expect(page.getByRole('dialog')).toContainText('1 venda do mês chegou depois do fechamento: cupom 2.');
    await expect(panel.row('Matriz').first()).toContainText(/362,00\s*329,09/);
    await panel.look('result-changes');
    await panel.press('Reabrir o mês');
    await panel.press('Reabrir');
    await expect(page.getByRole('button', { name: 'Encerrar o mês' })).toBeVisible();
    await panel.press('Fechar');
  });

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(figure('Vendas, menos')).toBeInViewport({ ratio: 1 });
  await panel.look('result-phone');
});
