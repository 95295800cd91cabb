import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { ADMINISTRATOR, barcode, invoice, item, STRANGER } from '../support/documents.ts';
import { workbook } from '../support/sheets.ts';
import { drive, expect, test, typeInto } from './panel.ts';

const MESSY = workbook([
  ['SISTEMA ANTIGO - Posição de estoque'],
  [],
  ['Cód.', 'EAN', 'XPROD', 'Grupo', 'Laboratório', 'Pr. Venda', 'Custo Médio', 'Qtde'],
  [1, Number(barcode(1)), 'Dipirona 500mg', 'Genéricos', 'Jatobá', 'R$ 6,90', 3.1, 24],
  [],
  [2, barcode(2), '=1+1', 'Bazar', 'Jatobá', 12, '5,00', 3],
  [3, barcode(3), '<b>x</b>', 'Bazar', 'Jatobá', '1.234,56', 900, 1],
  [4, '7,89E+12', 'Gaze', 'Bazar', 'Jatobá', 2, 1, 5],
]);

test('a messy spreadsheet becomes products with stock and cost, which are tidied and exported', async ({
  page,
  panel,
}) => {
  await panel.open('Importar Planilhas');
  await expect(page.getByRole('region', { name: 'Estoque inicial' })).toBeVisible();
  await panel.look('sheets');
  await page.getByRole('link', { name: 'Importar Produtos e preços' }).click();
  const template = page.waitForEvent('download');
  await panel.press('Baixar modelo');
  expect((await template).suggestedFilename()).toMatch(/^modelo-produtos.*xlsx$/);
  await panel.upload([{ name: 'antigo.xlsx', bytes: MESSY }]);
  await expect(page.getByText('Indique a coluna')).toBeVisible();
  await panel
    .dialog(/Importar planilha/)
    .getByRole('combobox', { name: /^Produto/ })
    .click();
  await page.getByRole('option', { name: 'XPROD' }).click();
  await expect(panel.row('Gaze')).toContainText('notação científica');
  await panel.look('sheet-dry-run');
  await panel.press('Importar');
  await expect(page.getByText('Planilha importada.')).toBeVisible();
  await panel.press('Fechar');

  await panel.open('Estoque Inicial');
  await panel.press('Importar planilha');
  await panel.upload([{ name: 'antigo.xlsx', bytes: MESSY }]);
  await panel.press('Importar');
  await expect(page.getByText('Planilha importada.')).toBeVisible();
  await panel.press('Fechar');
  await expect(panel.row('Matriz')).toContainText('989,40');
  await panel.look('opening-stock');

  await panel.open('Produtos');
  await panel.row('Dipirona').getByText('Jatobá').click();
  await expect(panel.figure('Matriz')).toContainText(/3,10.*24/);
  await expect(page.getByRole('gridcell', { name: '<b>x</b>' })).toBeVisible();
  await page.getByRole('checkbox', { name: 'Marcar 3' }).check();
  await panel.look('products-ticked');
  await panel.press('Unificar a outro produto');
  await page.keyboard.type('dipi');
  await page.getByRole('option', { name: /Dipirona/ }).click();
  await panel.look('product-merge');
  await panel.press('Unificar');
  await expect(page.getByText('2 registros')).toBeVisible();
  await panel.row('Dipirona').getByText('Jatobá').click();
  await expect(panel.figure('Matriz')).toContainText('25');

  await page.getByRole('checkbox', { name: 'Marcar 2' }).check();
  await panel.press('Alterar todos os 2 do filtro');
  await panel.choose('Categoria', 'Infantil');
  await panel.press('Alterar 2 produtos');
  const exported = page.waitForEvent('download');
  await panel.press('Exportar');
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  expect(readFileSync(await (await exported).path(), 'utf8')).toMatch(/\t=1\+1.*12,00.*Infantil/);
});

test('a supplier, a category and a product are registered and edited through every tab', async ({ page, program }) => {
  const registry = createServer((request, response) =>
    response.end(
      JSON.stringify({
        razao_social: STRANGER.name,
        logradouro: request.url.includes('json') ? 'Rua do CEP' : 'Rua A',
        numero: '10',
        bairro: 'Centro',
        municipio: 'Uberaba',
        localidade: 'Uberaba',
        uf: 'MG',
        cep: '38010000',
      }),
    ),
  );
  await once(registry.listen(0, '127.0.0.1').unref(), 'listening');
  const mock = `http://127.0.0.1:${registry.address().port}`;
  await program.setUp();
  const batches = [{ number: 'L42', quantity: '6', madeOn: '2026-01-01', expiresOn: '2029-01-01' }];
  await program.run(['import', '--launch', ...program.write([invoice(1, [item(1, 6, '4.00', { batches })])])]);
  const panel = drive(
    page,
    (await program.serve(['serve'], { WEBGESTOR_CEP_URL: mock, WEBGESTOR_CNPJ_URL: mock })).url,
  );
  await panel.visit('admin/fornecedores?registro=novo');
  await panel.signIn(ADMINISTRATOR);

  await page.getByLabel('CNPJ ou CPF').pressSequentially(`${STRANGER.cnpj}`);
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Endereço')).toHaveValue('Rua A');
  await panel.press('Salvar');
  await expect(panel.dialog('Atenção')).toContainText('Campos obrigatórios não preenchidos!');
  await panel.press('OK');
  await panel.fill({ 'Inscrição estadual': 'isento', CEP: '38020000' });
  await expect(page.getByLabel('Endereço')).toHaveValue('Rua do CEP');
  await panel.save();
  await panel.fill({ 'Desconto máximo': '7' });
  await page.keyboard.press('Shift+Tab');
  await panel.look('supplier-question');
  await panel.press('Cancelar');
  await expect(page.getByLabel('Desconto máximo')).toHaveValue('0,00%');
  await panel.look('supplier');
  await panel.press('Fechar');
  await panel.look('suppliers');

  for (const [screen, fields] of Object.entries({
    Subcategorias: { Nome: 'Xaropes' },
    Substâncias: { Nome: 'Codeína' },
    'Padrões de Comissão': { Nome: 'Especial', Percentual: '7' },
    'Grupos de Compras': { Nome: 'Hospitalar' },
    Tributações: { Nome: 'Diferido' },
    Benefícios: { Nome: 'Vale Saúde' },
    'Unidades de Medida': { Sigla: 'ENV', Descrição: 'Envelope' },
    'Classes de Medicamento': { Nome: 'Manipulado' },
  })) {
    await panel.open(screen);
    await expect(page.getByRole('heading', { name: screen.replace(/^Subcategorias$/, 'Subcategoria') })).toBeVisible();
    await panel.press('Cadastrar');
    await panel.fill(fields);
    await panel.save();
    await panel.press('Fechar');
    await expect(panel.row(Object.values(fields)[0]).first()).toBeVisible();
  }

  await panel.open('Produtos');
  await expect(panel.row('PRODUTO 1')).toBeVisible();
  await panel.press('Cadastrar');
  await typeInto(page.getByLabel(/^Código de barras/), barcode(1));
  await page.keyboard.press('Tab');
  await expect(panel.dialog('Atenção')).toContainText('Código de barras já cadastrado!');
  await panel.press('OK');
  await panel.tab('Detalhes/Promoção');
  await expect(panel.dialog('Atenção')).toContainText('Produto ainda não cadastrado na central!');
  await panel.press('OK');
  await panel.fill({
    'Código de barras': barcode(2),
    Produto: 'Xarope de Codeína',
    'Preço de compra': '10',
    PMC: '14',
    Markup: '50',
  });
  await page.keyboard.press('Tab');
  await panel.press('Sim');
  await panel
    .dialog('Novo produto')
    .getByRole('combobox', { name: /^Categoria/ })
    .click();
  await page.getByRole('option', { name: 'Genéricos' }).click();
  await panel.choose('Fornecedor', STRANGER.name);
  await panel.choose('Tributação', 'Diferido');
  await panel.look('product-new');
  await panel.press('Limitar ao PMC');
  await panel.save();
  await expect(panel.row('Xarope')).toContainText('14,00');

  await panel.open('Categorias');
  await panel.row('Genéricos').dblclick();
  await panel.fill({ 'Desconto máximo': '12' });
  await panel.look('category');
  await page.keyboard.press('Enter');
  await panel.press('Salvar', panel.dialog('Deseja salvar ?'));
  await panel.press('Sim', panel.dialog('Atualizar os produtos?'));
  await expect(page.getByText('Salvo!').last()).toBeVisible();
  await panel.press('Fechar');
  await expect(panel.row('Genéricos')).toContainText('12,00%');

  await panel.visit('admin/produtos?registro=2');
  await expect(page.getByLabel('Desconto máximo')).toHaveValue('12,00%');
  await panel.look('product');
  await panel.tab('Classificação Fiscal');
  await panel.fill({ NCM: '3004.90.99' });
  await panel.look('product-fiscal');
  await panel.tab('Detalhes/Promoção');
  await panel.fill({ Quantidade: '3', 'Valor do pacote': '39' });
  await page.keyboard.press('Enter');
  await expect(panel.row('39,00')).toContainText('13,00');
  await page.getByRole('gridcell', { name: 'Filial Manaus' }).click();
  await panel.fill({ Promoção: '12,5', 'Início da promoção': '01/01/2030' });
  await panel.tab('Informações Técnicas');
  await panel.choose('Tipo de controle', 'Antimicrobiano');
  await panel.choose('Unidade do SNGPC', 'Frasco');
  await page.getByLabel('Registro MS').pressSequentially('1234567890123');
  await panel.choose('Substância', 'Codeína');
  await panel.press('Adicionar');
  await expect(page.getByRole('gridcell', { name: 'Codeína', exact: true })).toBeVisible();
  await panel.look('product-technical');
  await panel.press('Salvar');
  await expect(panel.dialog('Atenção')).toContainText('Preencha a data de término da promoção');
  await panel.press('OK');
  await panel.fill({ 'Término da promoção': '31/01/2030' });
  await page.keyboard.press('Tab');
  await panel.save();
  await expect(panel.row('Filial Manaus')).toContainText(/12,50\s*Sim/);
  await panel.look('product-promotion');
  await panel.tab('Produtos Relacionados');
  await typeInto(page.getByRole('combobox', { name: 'Produto relacionado' }), barcode(1));
  await page.getByRole('option', { name: /PRODUTO 1/ }).click();
  await panel.press('Adicionar');
  await expect(page.getByRole('gridcell', { name: barcode(1) })).toBeVisible();
  await panel.look('product-related');
  await panel.tab('Histórico de Preços');
  await expect(panel.row('Preço de Promoção')).toContainText('Filial Manaus');
  await panel.look('product-history');

  await panel.visit('admin/produtos?registro=1');
  await panel.tab('Últimas Compras');
  await expect(panel.row('L42')).toContainText('01/01/2029');
  await panel.look('product-purchases');
  registry.close();
});
