import { readFileSync } from 'node:fs';
import { invoice, item, voiding } from '../support/documents.ts';
import { numbered, openPackage } from '../support/month.ts';
import { expect, inDays, test } from './panel.ts';

const issuedAt = `${inDays(-40)}T10:00:00-03:00`;

test("gaps go from the dashboard to their remedy, and the month to the accountant's package", async ({
  page,
  panel,
}) => {
  await panel.open('Mês do Contador');
  await expect(page.getByText('Não há documentos em')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Baixar pacote' })).toBeDisabled();
  await panel.look('month-empty');
  await page.getByRole('main').getByRole('link', { name: 'Importar arquivos' }).click();
  await expect(page.getByRole('heading', { name: 'Importar Arquivos' })).toBeVisible();
  await panel.upload([...numbered([1, 3, 7], { issuedAt }), invoice(1, [item(1, 5, '4.00')], { issuedAt })]);
  await expect(panel.row('cupom-7.xml')).toContainText('Venda registrada');

  await test.step('an inutilização closes one gap, and a reason takes the other off the dashboard', async () => {
    await panel.open('Principal');
    await page.getByRole('link', { name: /2 falhas na numeração fiscal/ }).click();
    await expect(panel.row('NFC-e')).toHaveCount(2);
    await panel.look('month-gaps');
    await page.getByRole('link', { name: 'Importar XML' }).click();
    await expect(page.getByRole('heading', { name: 'Importar Arquivos' })).toBeVisible();
    await panel.upload([voiding(2, 2, { at: issuedAt })]);
    await expect(panel.row('inutiliza-2.xml')).toContainText('Inutilização registrada');

    await panel.open('Números Faltantes');
    await expect(panel.row('NFC-e')).toHaveCount(1);
    await panel.row('NFC-e').dblclick();
    await panel.fill({ Justificativa: 'Caixa trocado' });
    await panel.look('month-explain');
    await page.keyboard.press('Enter');
    await expect(page.getByText('não há número pendente')).toBeVisible();
  });

  await test.step('the package downloads, and the screen says that it cannot be mailed', async () => {
    await panel.open('Mês do Contador');
    await expect(page.getByRole('region', { name: 'Receita segregada' })).toContainText('30,00');
    await expect(page.getByRole('region', { name: 'Envio ao contador' })).toContainText('não envia e-mail');
    await expect(page.getByRole('button', { name: 'Enviar ao contador' })).toBeDisabled();
    await panel.look('month-package');
    const [download] = await Promise.all([page.waitForEvent('download'), panel.press('Baixar pacote')]);
    const { files, sheet } = openPackage(readFileSync(await download.path()));
    expect(Object.keys(files).filter((name) => name.endsWith('.xml'))).toHaveLength(5);
    expect(sheet('numeros-faltantes')).toMatchObject([
      { 'Do número': 4, 'Ao número': 6, Justificativa: 'Caixa trocado' },
    ]);
  });

  await page.setViewportSize({ width: 390, height: 844 });
  await panel.look('month-package-phone');
  await page.getByRole('link', { name: 'Ver os números' }).click();
  await expect(panel.row('Matriz').first()).toBeVisible();
  await panel.look('month-gaps-phone');
});
