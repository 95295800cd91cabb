import { barcode } from '../support/documents.ts';
import { csv } from '../support/sheets.ts';
import { expect, test } from './panel.ts';

const EXPORT = csv(
  'ID;Código (SKU);Descrição;GTIN/EAN;Preço;PMC;Situação;Estoque;Preço de custo;NCM (Classificação fiscal);Lista;Peso',
  `1;5001;Clonazepam 2mg;${barcode(1)};12,00;15,00;Ativo;4;5,00;3004.90.64;B1;0,1`,
  '2;5002;Clonazepam genérico;;11,00;;Ativo;2;5,00;0;;0,1',
  '3;5003;Meia elástica;;39,90;;Ativo;3;20,00;61;;0,2',
  '4;5003;Luva;;2,00;;Inativo;9;1,00;;;0,2',
  'Total: 4 produtos',
);

test('an old export is imported, edited in bulk and merged, and a Histórico tells it all', async ({ page, panel }) => {
  await panel.visit('admin/produtos?importar=produtos');
  await panel.upload([{ name: 'produtos.csv', bytes: EXPORT }]);
  await expect(panel.figure('Avisos')).toContainText('Colunas que ficaram de fora: ID; Peso.');
  await expect(panel.row('Luva')).toContainText('O código 5003 já está na linha 4');
  await expect(panel.row('Meia')).toContainText('célula ignorada em NCM');
  await panel.look('sheet-warnings');
  const desk = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('gridcell', { name: 'Recusado' })).toBeInViewport({ ratio: 0.9 });
  await panel.look('sheet-warnings-phone');
  await page.setViewportSize(desk);
  await panel.press('Importar');
  await expect(page.getByText('Planilha importada.')).toBeVisible();
  await panel.press('Fechar');

  await page.getByRole('checkbox', { name: 'Marcar 1' }).check();
  await page.getByRole('checkbox', { name: 'Marcar 3' }).check();
  await panel.press('Alterar marcados');
  await panel.tab('Medicamento');
  await panel.choose('Uso contínuo', 'Sim');
  await panel.tab('Fiscal');
  await page.getByLabel('NCM').pressSequentially('6115.10.11');
  await expect(panel.row('61151011')).toContainText('30049064 (1)');
  await panel.look('products-bulk');
  await panel.press('Alterar 2 produtos');

  await page.getByRole('checkbox', { name: 'Marcar 1' }).check();
  await panel.press('Unificar a outro produto');
  await page.getByRole('combobox', { name: 'Produto que fica' }).pressSequentially('clonazepam gen');
  await page.getByRole('option', { name: /genérico/ }).click();
  await expect(panel.row('Preço de venda')).toContainText('É descartado');
  await panel.look('merge-conflicts');
  await panel.press('Unificar');
  await expect(page.getByText('2 registros')).toBeVisible();

  await panel.row('Meia').dblclick();
  await page.getByLabel(/^Apresentação/).pressSequentially('Tamanho M');
  await panel.save();
  await panel.visit('admin/produtos?registro=2');
  await panel.tab('Histórico de Preços');
  await expect(panel.row('No duplicado 1')).toContainText('12,00');
  await page.getByRole('link', { name: 'Histórico' }).click();
  await panel.row('Importar').last().dblclick();
  await expect(panel.row('Lista de controle')).toContainText('B1');
  await panel.look('history-of-a-sheet');
});
