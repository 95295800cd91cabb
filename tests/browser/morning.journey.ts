import { monthOf } from '@webgestor/core';
import { invoice, item, receipt } from '../support/documents.ts';
import { expect, inDays, test } from './panel.ts';

// Two days back is over in every store, whatever the hour.
const DAY = inDays(-2);
const MONTH = monthOf(DAY);

test('an owner sets goals, and reads the morning on a phone', async ({ page, panel }) => {
  await panel.open('Importar Arquivos');
  await page.getByLabel('como histórico').check();
  await panel.upload([
    invoice(1, [item(1, 200, '6.00')], { issuedAt: `${DAY}T08:00:00-03:00` }),
    receipt(1, [item(1, 95, '10.00')], { issuedAt: `${DAY}T10:00:00-03:00` }),
  ]);
  await expect(panel.row('cupom-1.xml')).toContainText('Venda registrada');

  await test.step('an invoice and a receipt leave steps to do, each with what it costs', async () => {
    await panel.open('Principal');
    await page.getByRole('link', { name: 'Faltam 9 passos para os números certos' }).click();
    await expect(panel.figure('Informe o estoque inicial')).toContainText('Sem isso, o estoque fica negativo');
    await expect(panel.figure('Importe as vendas')).toContainText('Falta em Filial Manaus.');
    await panel.look('first-steps');
    await page.getByRole('link', { name: 'Informar taxas' }).click();
    await expect(page.locator('main h1')).toContainText('Taxas de Cartão');
  });

  await test.step('a goal is typed, changed and removed', async () => {
    await panel.visit(`admin/metas?mes=${MONTH}`);
    for (const [typed, shown] of [
      ['38.000', /2,50%.*950,00.*38\.000,00/],
      ['', /Matriz–950,00–/],
      ['19000,00', /5,00%.*950,00.*19\.000,00/],
    ]) {
      await panel.row('Matriz').dblclick();
      await panel.fill({ 'Meta da loja': typed });
      await panel.save();
      await expect(panel.row('Matriz')).toContainText(shown);
    }
    await panel.press('Definir metas');
    await page.getByRole('menuitem', { name: 'Filial Manaus' }).click();
    await panel.fill({ 'Meta da loja': '777' });
    await page.goBack();
    await panel.press('Descartar');
    await expect(panel.row('Filial Manaus')).not.toContainText('777');
    const download = page.waitForEvent('download');
    await panel.press('Exportar');
    await page.getByRole('menuitem').first().click();
    expect((await download).suggestedFilename()).toMatch(new RegExp(`${MONTH.slice(5)}.?${MONTH.slice(0, 4)}`));
    await panel.look('goals');
    await panel.fits();
  });

  await test.step('the dashboard fits a phone', async () => {
    await panel.open('Principal');
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(panel.figure('Margem e dinheiro')).toContainText('Nenhum caixa foi conferido');
    await expect(page.getByRole('region', { name: 'Vendas por loja' })).toContainText('Filial Manaus');
    await panel.look('morning-phone');
    await panel.fits();
  });
});
