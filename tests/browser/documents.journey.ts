import { fileURLToPath } from 'node:url';
import { barcode, invoice, item, receipt, xmlFile } from '../support/documents.ts';
import { pushedSale, soldItem } from '../support/till.ts';
import { drive, expect, keepPdf, test } from './panel.ts';

const MISREAD = fileURLToPath(new URL('../compatibility/released/misread-021.wgbackup', import.meta.url));

test('after an upgrade, an owner compares the old launches and relaunches one', async ({ page, program }) => {
  await program.run(['restore', MISREAD]);
  const panel = drive(page, (await program.serve()).url);
  const { dialog, press, row } = panel;
  await panel.visit('/');
  await panel.signIn();
  await panel.open('Notas a Conferir');
  await expect(page.getByText('9 notas foram lançadas por uma versão anterior')).toBeVisible();
  await press('Comparar com os XMLs');
  await press('OK', dialog('Pronto!'));
  await row('PRODUTO 1: de 60').getByRole('checkbox').click();
  await panel.look('documents/recheck');
  await press('Relançar');
  await panel.look('documents/relaunch');
  await press('Relançar', dialog('Relançar 1 nota?'));
  await expect(page.getByText('1 nota relançada.')).toBeVisible();
  await press('OK', dialog('Pronto!'));
  await expect(row('PRODUTO 1: de 60')).toHaveCount(0);

  await page.setViewportSize({ width: 390, height: 844 });
  await panel.look('documents/recheck-phone');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test('a doubtful invoice waits for a person, and the bills that history paid are reopened', async ({ page, panel }) => {
  const { dialog, press, row } = panel;
  await panel.open('Importar Arquivos');
  await page.getByLabel('Lançar como histórico').check();
  await panel.upload([invoice(1, [item(1, 10, '20.00', { pmc: '30.00' })])]);
  await expect(page.getByText(/R\$\s200,00/)).toBeVisible();
  await panel.look('documents/history');

  await page.getByText('Ver as contas').click();
  await page.getByRole('columnheader', { name: 'Reabrir' }).getByRole('switch').click();
  await panel.look('documents/assumed-bills');
  await press('Reabrir [ 1 ] Conta(s)');
  await press('Reabrir', dialog('Reabrir as contas marcadas?'));
  await expect(row('200,00')).toHaveCount(0);

  const newTaxes = { ibs: '0.48', cbs: '43.20' };
  const shared = item(1, 2, '240.00', { pieces: { barcode: barcode(1), quantity: '24' }, newTaxes });
  await panel.open('Entrada de NF-e');
  await panel.upload([invoice(2, [shared])]);
  await expect(page.getByText('a nota não diz qual das duas a loja vende')).toBeVisible();
  await expect(row('PRODUTO 1')).toContainText('20,00');
  await panel.look('documents/doubtful-invoice');
  await press('Lançar');
  await panel.look('documents/doubtful-invoice-question');
  await press('Lançar mesmo assim');
  await expect(page.getByText('lançada com sucesso!')).toBeVisible();

  await panel.open('Consultar Status NFe');
  await row('523,68').dblclick();
  await keepPdf(page, () => press('DANFE'), 'documents/danfe-new-taxes');
});

test('a store that sends XML has its sellers found, and its loose ends settled', async ({ page, panel, program }) => {
  const { dialog, press, row } = panel;
  const key = (await program.run(['store', 'key', '11222333000181'])).stdout.match(/wg_\S+/)[0];
  const call = (path, dados) =>
    page.request.post(new URL(`/webgestor/api/loja/${path}`, panel.server.url).href, {
      headers: { authentication: key },
      data: { dados },
    });
  const sold = receipt(1, [item(1, 1, '30.00')], { notes: 'Op. 4 Pitanga; Farmácia Popular' });
  const files = [sold, xmlFile('NFCe-2.xml', sold.xml.slice(0, 500))];
  await call('xml', {
    arquivos: files.map(({ name, xml }) => ({ nome: name, conteudo: Buffer.from(xml).toString('base64') })),
  });
  await call('vendas', {
    lista: [pushedSale(501, [soldItem(1, 1, '30.00')], '30.00', { venda_data_hora: '2026-03-10T10:00:00' })],
  });

  await panel.open('Leitura de Cupons');
  const phrases = page.getByLabel('O que vem antes do vendedor');
  await phrases.press('End');
  await phrases.pressSequentially(', Op');
  await expect(row('Op. 4 Pitanga')).toContainText('4 PITANGA');
  await press('Salvar');
  await press('Aplicar às vendas já recebidas');
  await press('Aplicar', page.getByRole('dialog'));
  await press('OK', dialog('Pronto!'));
  await expect(page.getByRole('combobox', { name: '4 PITANGA' })).toBeVisible();
  await panel.look('documents/receipt-rules');

  await panel.open('Pendências das Lojas');
  await row('NFCe-2.xml').getByRole('checkbox').click();
  await press('Tentar de novo');
  await expect(page.getByText('Continuam recusados: 1.')).toBeVisible();
  await panel.look('documents/refused-files');
  await page.getByText('Vendas em dúvida (1)').click();
  await row('501').dblclick();
  await panel.look('documents/doubtful-sale');
  await press('É a mesma', dialog('É a mesma venda?'));
  await expect(page.getByText('Nenhuma venda parece estar em dobro.')).toBeVisible();
});
