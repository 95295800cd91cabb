import { readFileSync } from 'node:fs';
import { formatDate } from '@webgestor/core';
import { invoice, item, receipt } from '../support/documents.ts';
import { expect, inDays, test } from './panel.ts';

const on = (day) => ({ issuedAt: `${day}T10:00:00-03:00` });
const LOSARTAN = { description: 'LOSARTANA POTÁSSICA 50MG 30 COMPRIMIDOS' };

const filesOf = (boughtOn, soldOn) => [
  invoice(
    1,
    [item(1, 30, '10.00', { ...LOSARTAN, taxClass: '200032' }), item(2, 3, '2.00'), item(3, 9, '1.00')],
    on(boughtOn),
  ),
  receipt(
    1,
    [
      item(1, 5, '30.00', { ...LOSARTAN, code: '1004', pisCst: '49' }),
      item(2, 4, '5.00', { cfop: '5102', icmsCst: '102' }),
      item(3, 1, '8.00'),
    ],
    on(soldOn),
  ),
];

async function importFiles(page, panel, files) {
  await panel.open('Importar Arquivos');
  await page.getByLabel('como histórico').check();
  await panel.upload(files);
  await expect(panel.row('cupom-1.xml')).toContainText('Venda registrada');
}

test('a tax fault is found from XML alone, and put right in the catalogue', async ({ page, panel }) => {
  const card = (name) => page.getByRole('radio', { name });
  await panel.open('Divergências Fiscais');
  await expect(page.getByText('Não há vendas neste período')).toBeVisible();
  // The monofásico ends with 2026, so these days are fixed.
  const june = 'admin/divergencias-fiscais?de=2026-06-01&ate=2026-06-30';
  await importFiles(page, panel, filesOf('2026-06-03', '2026-06-09'));
  await panel.visit('admin/divergencias-fiscais?de=2026-12-02&ate=2027-01-01');
  await expect(card('ICMS-ST')).toBeChecked();
  await panel.visit(june);
  await expect(panel.row('LOSARTANA')).toContainText('CST 49');
  await expect(card('PIS e COFINS')).toContainText('150,00');
  await panel.look('tax-faults');

  await test.step('a row opens with its remedy', async () => {
    await panel.press('Abrir', panel.row('LOSARTANA'));
    await expect(panel.field('CST PIS')).toHaveValue('04');
    await expect(panel.row('CST COFINS')).toContainText('Em branco');
    await panel.look('tax-faults-remedy');
    await panel.press('Alterar 1 produto');
    await expect(panel.row('LOSARTANA')).toContainText('O cadastro já está assim');
  });

  await test.step('cClassTrib is set for the ticked rows', async () => {
    await card('Sem cClassTrib').click();
    await expect(panel.row('PRODUTO 3')).toBeVisible();
    await page.getByRole('checkbox', { name: 'Marcar todos desta página' }).check();
    await panel.press('Corrigir marcados');
    await panel.fill({ cClassTrib: '000001' });
    await expect(panel.row('000001')).toContainText('Em branco');
    await panel.press('Alterar 2 produtos');
    await expect(page.getByText('Nenhuma divergência nas vendas conferidas')).toBeVisible();
  });

  await test.step("the product's form tells where its code came from", async () => {
    await panel.visit('admin/produtos?registro=1');
    await panel.tab('Classificação Fiscal');
    await expect(page.getByText('vale o das notas dos fornecedores: 200032')).toBeVisible();
    await panel.fill({ 'cClassTrib \\(IBS e CBS\\)': '200009' });
    await expect(page.getByText('As notas dizem 200032')).toBeVisible();
    await panel.look('product-tax-class');
    await panel.save();
  });

  await page.setViewportSize({ width: 390, height: 844 });
  await panel.visit(`${june}&ver=classe`);
  await expect(card('em conflito')).toContainText('150,00');
  await panel.look('tax-faults-phone');
});

test("a past day's inventory goes out as a sheet and as block H", async ({ page, panel }) => {
  async function download(button) {
    const started = page.waitForEvent('download');
    await panel.press(button);
    return started;
  }
  await importFiles(page, panel, filesOf(inDays(-9), inDays(-3)));
  await panel.open('Inventário');
  await expect(panel.row('LOSARTANA')).toContainText('250,00');
  await expect(panel.figure('Totais')).toContainText('256,00');
  await panel.look('inventory');

  await panel.fill({ Dia: formatDate(inDays(-10)) });
  await expect(page.getByText(`Não havia estoque em ${formatDate(inDays(-10))}`)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Bloco H' })).toBeDisabled();
  await panel.look('inventory-empty');

  await panel.fill({ Dia: formatDate(inDays(-4)) });
  await expect(panel.row('LOSARTANA')).toContainText('300,00');
  expect((await download('Planilha')).suggestedFilename()).toBe(`inventario-${inDays(-4)}.xlsx`);
  await panel.press('Bloco H');
  await panel.look('inventory-block-h');
  const block = readFileSync(await (await download('Baixar')).path(), 'latin1');
  expect(block).toContain('|0200|1004|LOSARTANA POTÁSSICA');
  expect(block).toContain('|315,00|01|');

  await page.setViewportSize({ width: 390, height: 844 });
  await panel.visit('admin/inventario?ver=negativo');
  await expect(panel.row('PRODUTO 2')).toBeVisible();
  await panel.look('inventory-phone');
});
