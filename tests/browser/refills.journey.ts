import { formatDate } from '@webgestor/core';
import { item, receipt } from '../support/documents.ts';
import { expect, inDays, test } from './panel.ts';

const CPF = '12345678909';

test('a client is called before their medicine runs out, and each report opens on its own period', async ({
  page,
  panel,
}) => {
  await panel.open('Importar Arquivos');
  await panel.upload([receipt(1, [item(1, 1, '20.00')], { issuedAt: `${inDays(-27)}T09:00:00-03:00`, cpf: CPF })]);
  await expect(panel.row('cupom-1.xml')).toContainText('Venda registrada');

  await test.step('the product says how long it lasts, and the client agrees', async () => {
    await panel.open('Produtos');
    await panel.row('PRODUTO 1').dblclick();
    await page.getByLabel('Uso contínuo').check();
    await panel.fill({ 'Duração \\(dias\\)': '30' });
    await panel.save();
    await panel.press('Fechar');

    await panel.open('Clientes');
    await panel.press('Cadastrar');
    await panel.fill({ Nome: 'Amora Exemplo', CPF, Celular: '19900000001' });
    await panel.tab('Outros Dados');
    await page.getByLabel('Avisos por SMS e WhatsApp').check();
    await panel.save();
    await panel.tab('Compras');
    await expect(panel.row('PRODUTO 1')).toContainText('20,00');
    await panel.look('client-purchases');
    await panel.press('Fechar');
  });

  await test.step('the call is marked, and taken back from the keyboard', async () => {
    await panel.open('Avisos de Recompra');
    await expect(panel.row('Amora Exemplo')).toContainText(formatDate(inDays(3)));
    await expect(page.getByRole('link', { name: /^WhatsApp de Amora/ })).toHaveAttribute(
      'href',
      /^https:\/\/wa\.me\/5519900000001\?text=Ol%C3%A1%2C%20Amora!/,
    );
    const called = page.getByRole('switch', { name: 'Avisado: Amora Exemplo' });
    await called.locator('..').click();
    await expect(called).toBeChecked();
    await panel.look('refills');
    await panel.fits();
    await page.keyboard.press('Space');
    await expect(page.getByText('Por avisar: 1 cliente.')).toBeVisible();
  });

  await test.step('a cost that is unknown is no profit', async () => {
    await panel.visit(`/painelwebgestor/admin/grafico-de-estatistica?de=${inDays(-30)}`);
    await expect(page.getByRole('note')).toContainText('20,00 em vendas ainda não têm custo conhecido');
    await expect(page.getByText('CMV –')).toBeVisible();
    await panel.look('unknown-cost');
  });

  await test.step("a report does not keep the last one's period", async () => {
    await panel.visit('/painelwebgestor/admin/relatorios?registro=vendas-por-dia&de=2025-02-01&ate=2025-02-03');
    await panel.press('Parados e em excesso');
    await expect(panel.field('Data inicial')).toHaveValue(formatDate(inDays(-89)));
  });
});
