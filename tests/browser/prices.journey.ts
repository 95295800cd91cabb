import { writeFileSync } from 'node:fs';
import { barcode, BRANCH, invoice, item } from '../support/documents.ts';
import { csv, workbook } from '../support/sheets.ts';
import { pushedSale, soldItem } from '../support/till.ts';
import { drive, expect, test, typeInto } from './panel.ts';

const NAMES = [
  'Dipirona 500mg',
  'Protetor Solar FPS 50 Pele Sensível Toque Seco',
  'Fralda Infantil M',
  'Vitamina C 1g',
  'Sabonete Líquido',
];

/** A chain with twelve products in stock, each at 20,00 and a cost of 10,00. */
async function stocked(page, program) {
  await program.setUp();
  const rows = Array.from(
    { length: 12 },
    (_, index) =>
      `${barcode(index + 1)};${NAMES[index] ?? `Xarope ${index + 1}`};20,00;10,00;Genéricos;${index === 0 ? '21,00' : ''}`,
  );
  const [sheet, note] = program.write([
    { name: 'produtos.csv', bytes: csv('EAN;Produto;Preço;Custo;Categoria;PMC', ...rows) },
    invoice(
      4821,
      rows.map((_, index) => item(index + 1, 5, '10.00')),
    ),
  ]);
  await program.run(['import', sheet, '--as', 'products']);
  await program.run(['import', note, '--launch']);
  const key = /\S{30,}/.exec((await program.run(['store', 'key', BRANCH.cnpj])).stdout)[0];
  const { url } = await program.serve();
  const panel = drive(page, url);
  await panel.visit('/');
  await panel.signIn();
  const pull = async (feed) =>
    (
      await (
        await fetch(new URL(`/webgestor/api/loja/alteracoes/${feed}`, url), { headers: { authentication: key } })
      ).json()
    ).lista;
  const push = (path, ...lista) =>
    fetch(new URL(`/webgestor/api/loja/${path}`, url), {
      method: 'POST',
      headers: { authentication: key, 'content-type': 'application/json' },
      body: JSON.stringify({ dados: { lista } }),
    });
  return { ...panel, pull, push };
}

async function editCell(page, row, column, text) {
  await row.locator(`[col-id="${column}"]`).dblclick();
  await typeInto(page.locator('.ag-cell-inline-editing input'), text);
  await page.keyboard.press('Enter');
}

test('the central is repriced and a store keeps its own price; then e-commerce and the CMED list', async ({
  page,
  program,
}) => {
  const panel = await stocked(page, program);
  await panel.open('Precificações');
  await panel.press('Filtrar');
  await expect(panel.dialog('Atenção')).toContainText('Selecione uma opção de filtro!');
  await panel.press('OK');

  await page.getByRole('combobox', { name: 'Loja', exact: true }).click();
  await page.getByRole('option', { name: 'Filial Manaus' }).click();
  await panel.choose('Filtrar por', /^Produto/);
  await typeInto(page.getByRole('combobox', { name: 'Produtos' }), 'vitamina');
  await page.getByRole('option', { name: 'Vitamina C' }).click();
  await page.keyboard.press('Escape');
  await panel.press('Filtrar');
  await panel.press('Marcar todos (1)');
  await editCell(page, panel.row('Vitamina C'), 'prod_prvenda', '18,5');
  await expect(panel.row('Vitamina C')).toContainText('85,00%');
  await panel.save();

  await page.getByRole('combobox', { name: 'Loja', exact: true }).click();
  await page.getByRole('option', { name: 'Matriz' }).click();
  await panel.choose('Filtrar por', 'Nota Fiscal');
  await panel.press('Escolher nota');
  await expect(panel.row('4821')).toBeVisible();
  await panel.look('repricing-invoices');
  await panel.row('4821').dblclick();
  await panel.press('Filtrar');
  await panel.press('Marcar todos (12)');
  await panel.look('repricing-filters');
  await panel.tab('Classificação');
  for (const [label, option] of [
    ['Tipo de alteração', 'Incremental'],
    ['Preço a alterar', 'Preço de Venda'],
    ['Tipo de valor', '(%) Porcentagem'],
    ['Preço de origem', 'Preço de Venda'],
    ['Final do preço', ',90'],
  ])
    await panel.choose(label, option);
  await panel.fill({ Valor: '10' });
  await panel.press('Visualizar');
  await expect(panel.row('Dipirona')).toContainText('Acima do PMC');
  await expect(panel.figure('Resumo da precificação')).toContainText('1 loja mantém preço próprio');
  await panel.look('repricing-preview');
  await panel.fits();
  await panel.press('Limitar ao PMC');
  await expect(panel.row('Dipirona')).not.toContainText('Acima do PMC');
  await panel.save();
  expect((await panel.pull('precos')).slice(0, 4).map(({ prod_prvenda }) => prod_prvenda)).toEqual([
    '21.00',
    '22.90',
    '22.90',
    '18.50',
  ]);

  await panel.press('Colunas');
  await page.getByRole('checkbox', { name: 'Crediário' }).uncheck();
  await panel.look('repricing-columns');
  await panel.press('Salvar', panel.dialog('Colunas'));
  await expect(page.getByRole('columnheader', { name: 'Crediário' })).toHaveCount(0);
  const moved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await page.getByRole('columnheader', { name: 'Saldo' }).press('Shift+ArrowLeft');
  await moved;
  await page.reload();
  await expect(page.getByRole('columnheader', { name: 'Saldo' })).toHaveAttribute('aria-colindex', '4');

  await panel.tab('Histórico');
  await panel.row('Nota Fiscal 4821').dblclick();
  await expect(panel.row('Fralda')).toContainText('22,90');
  await panel.look('repricing-history');
  await panel.press('Desfazer');
  await panel.press('Desfazer', panel.dialog('Desfazer a precificação?'));
  await expect(page.getByText('12 preços voltaram ao valor anterior.')).toBeVisible();
  await panel.press('Fechar');

  await panel.open('E-commerce');
  await panel.choose('Tipo de preço', 'Loja virtual');
  await panel.choose('Categoria', 'Genéricos');
  await panel.fill({ 'Adicional %': '-5' });
  await panel.press('Salvar');
  await expect(panel.row('Genéricos')).toContainText('-5,00%');
  await panel.look('ecommerce');
  await panel.press('Por Produto');
  await expect(page.getByText('Busque os produtos')).toBeVisible();
  await panel.choose('Tipo de preço', 'Loja virtual');
  await panel.choose('Categoria', 'Genéricos');
  await panel.press('Buscar');
  await page.getByRole('checkbox', { name: 'Marcar 1', exact: true }).check();
  await panel.fill({ 'Adicional R\\$': '3' });
  await page.getByRole('checkbox', { name: 'Venda' }).check();
  await panel
    .dialog(/por produto/)
    .getByRole('checkbox', { name: 'Regra PMC' })
    .uncheck();
  await panel.press('Visualizar');
  await expect(panel.row('Dipirona')).toContainText(/23,00.*Sim/);
  await panel.look('ecommerce-products');
  await panel.press('Gravar');
  await panel.press('Sim');
  await panel.press('Salvar mesmo assim');
  await expect(page.getByText('Registro gravado com sucesso!', { exact: true }).last()).toBeVisible();
  await panel.press('Fechar');
  await panel.open('Tipos de Preço');
  await expect(panel.row('Loja virtual')).toBeVisible();

  await panel.open('Tabela CMED');
  await panel.press('Importar lista');
  await panel.upload([
    {
      name: 'cmed.xlsx',
      bytes: workbook([
        ['PRODUTO', 'EAN 1', 'PMC 18 %', 'PMC 20 %'],
        ['DIPIRONA', barcode(1), '19,40', '19,90'],
      ]),
    },
  ]);
  await panel.press('Importar');
  await expect(page.getByText('Planilha importada.')).toBeVisible();
  await panel.press('Fechar');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(panel.row('Dipirona')).toContainText(/Matriz.*19,40.*20,00.*19,40/);
  await panel.look('cmed');
  await panel.fits();
  await page.getByText('Limitados: 1').click();
  await expect(panel.row('Dipirona')).toContainText(/Filial Manaus.*19,90.*19,90/);
  await page.getByText('Acima do PMC: 1').click();
  await panel.press('ICMS');
  await panel.choose(/^Alíquota$/, /^20%/);
  await panel.look('cmed-rates');
  await panel.press('Salvar');
  await expect(panel.row('Dipirona')).toContainText('19,90');
  await panel.press('Limitar ao PMC: 1 produto');
  await panel.press('Limitar ao PMC');
  await expect(page.getByText('Acima do PMC: 0')).toBeVisible();
});

test('a kit, a campaign and a flyer are built and reach a store, and the price check names the winner', async ({
  page,
  program,
}) => {
  const panel = await stocked(page, program);
  async function pick(name) {
    await typeInto(page.getByRole('combobox', { name: 'Produto', exact: true }), name);
    await page.getByRole('option', { name }).click();
  }
  async function replicate() {
    await panel.press('Replicar lista entre lojas');
    await page.getByRole('checkbox', { name: 'Todas as lojas' }).check();
    await panel.press('Replicar');
    await expect(panel.dialog(/Replicar lista/)).toHaveCount(0);
  }

  await panel.open('Kits');
  await panel.press('Cadastrar');
  await panel.fill({ Nome: 'Kit Verão', Saldo: '10' });
  await panel.save();
  await panel.look('kit');
  await panel.tab('Lista de Produtos');
  await pick('Protetor');
  await panel.fill({ Desconto: '10' });
  await page.keyboard.press('Enter');
  await editCell(page, panel.row('Protetor'), 'quantidade', '2');
  await expect(panel.row('Total do kit')).toContainText('36,00');
  await replicate();
  await panel.look('kit-products');
  expect(await panel.pull('kits')).toMatchObject([{ total: '36.00' }]);
  await page.getByRole('switch').locator('..').click();
  await panel.press('Sim');
  await expect(panel.row('Total do kit')).toContainText('0,00');
  await panel.press('Fechar');

  await panel.open('Campanhas');
  await expect(page.getByRole('heading', { name: 'Campanhas' })).toBeVisible();
  await panel.press('Cadastrar');
  await panel.fill({ Nome: 'Manhã', Início: '0830', Fim: '0815', Encerramento: '31/12/2099' });
  await panel.press('Salvar');
  await expect(panel.dialog('Atenção')).toContainText('O horário inicial deve ser menor que o horário final');
  await panel.press('OK');
  await panel.fill({ Fim: '1130' });
  await panel.save();
  await panel.look('campaign');
  await panel.tab('Lista de Produtos');
  await pick('Fralda');
  await panel.press('Inserir produto');
  await panel.press('Inserir');
  await editCell(page, panel.row('Fralda'), 'valor', '14,9');
  await expect(panel.row('Fralda')).toContainText('14,90');
  await replicate();
  await panel.look('campaign-products');
  await panel.press('Fechar');
  await expect(panel.row('Manhã')).toContainText('08:30 hs');

  await panel.open('Tabloides');
  await expect(page.getByRole('heading', { name: 'Tabloides' })).toBeVisible();
  await panel.press('Cadastrar');
  await panel.fill({ Início: '01/01/2020', Término: '31/12/2099', Nome: 'Ofertas de verão' });
  await panel.choose('Estado', 'SP');
  await page.getByRole('checkbox', { name: 'Todas as lojas' }).check();
  await panel.tab('Produtos');
  await panel.press('Salvar', panel.dialog('Deseja salvar ?'));
  await expect(page.getByRole('button', { name: 'Imprimir' })).toBeVisible();
  await panel.look('flyer');
  await panel.tab('Produtos');
  await pick('Fralda');
  await panel.fill({ 'Preço promocional': '16,99' });
  await panel.press('Adicionar');
  await panel.press('Importar planilha');
  const offers = [1, 2, 4, 5, 6, 7, 99].map((product) => [barcode(product), product === 7 ? 20 : 11.99 + product]);
  await panel.upload([{ name: 'ofertas.xls', bytes: workbook([['EAN', 'Preço'], ...offers], 'biff8') }]);
  await expect(panel.row(barcode(99))).toContainText('Nenhum produto tem este código de barras.');
  await panel.press('Importar');
  await expect(page.getByText('Planilha importada.')).toBeVisible();
  await panel.press('Fechar', panel.dialog(/Importar planilha/));
  await expect(page.getByText('7 registros')).toBeVisible();
  await panel.press('Modelo XLS');
  await panel.look('flyer-products');
  await panel.press('Imprimir');
  writeFileSync(
    '.cache/screens/flyer.pdf',
    await (await page.request.get(new URL(await page.locator('iframe').getAttribute('src'), page.url()).href)).body(),
  );
  expect(await panel.pull('tabloides')).toMatchObject([{ tabloid: 'OFERTAS DE VERÃO' }]);

  await panel.visit('admin/consulta-de-preco?hora=12:00');
  await pick('Fralda');
  await expect(panel.figure('Regra vencedora')).toContainText('Tabloide OFERTAS DE VERÃO');
  await panel.fill({ Hora: '0900' });
  await expect(panel.figure('Total a pagar')).toContainText('14,90');
  await panel.look('price-check');
});

test('a new ceiling is capped from the dashboard, a follower keeps to its own, and an overcharge is traced', async ({
  page,
  program,
}) => {
  const panel = await stocked(page, program);
  const list = csv('PRODUTO;EAN 1;PMC 18 %;PMC 20 %', `A;${barcode(1)};19,40;19,90`, `B;${barcode(2)};24,00;21,00`);
  await panel.open('Tabela CMED');
  await panel.press('Importar lista');
  await panel.upload([{ name: 'cmed.csv', bytes: list }]);
  await panel.press('Importar');
  await expect(page.getByText('Planilha importada.')).toBeVisible();
  await panel.press('Fechar');

  await panel.visit('admin/precificacoes?loja=1&todos=S');
  await expect(panel.row('Dipirona')).toContainText('Acima do PMC');
  await panel.press('Limitar ao PMC');
  await expect(panel.row('Dipirona')).toContainText(/20,00.*19,40.*94,00%/);
  await page.getByRole('checkbox', { name: 'Marcar 1', exact: true }).uncheck();
  await expect(panel.row('Dipirona')).toContainText(/19,40.*20,00.*100,00%/);
  await page.getByRole('checkbox', { name: 'Marcar 2', exact: true }).check();
  await editCell(page, panel.row('Protetor'), 'prod_prvenda', '23');
  await expect(panel.figure('Resumo da precificação')).toContainText('Em Filial Manaus o preço fica no PMC');
  await panel.look('repricing-capped');
  await panel.save();
  expect((await panel.pull('arquivoPrecos')).slice(0, 2)).toMatchObject([
    { prod_prvenda: '19.90' },
    { prod_prvenda: '21.00' },
  ]);

  await panel.visit('admin/produtos?registro=2');
  await expect(page.getByText(/fica no PMC da loja em Filial Manaus/).first()).toBeVisible();
  await panel.look('product-capped');
  await panel.tab(/Promo/);
  await panel.row('Filial Manaus').click();
  await panel.fill({ 'Início da promoção': '01/01/2020', 'Término da promoção': '31/01/2020' });
  await panel.fill({ Quantidade: '2', 'Valor do pacote': '30' });
  await panel.press('Adicionar');
  await expect(panel.row('15,00')).toBeVisible();
  await panel.save();
  await panel.look('product-capped-promotion');
  await panel.fits();
  expect((await panel.pull('precos'))[1]).toMatchObject({
    termino_promocao: '2020-01-31',
    escalonado: [{ valor_pacote: '30.00' }],
  });

  const now = { venda_data_hora: new Date().toISOString() };
  await panel.push('vendas', pushedSale(1, [soldItem(2, 2, '23.00')], '46.00', now));
  await panel.visit('admin/principal');
  await panel.look('attention-prices');
  await page.getByRole('link', { name: /1 preço acima do PMC/ }).click();
  await panel.press('Limitar ao PMC: 1 preço');
  await panel.press('Limitar ao PMC');
  await expect(page.getByText('Acima do PMC: 0')).toBeVisible();

  await panel.visit('admin/principal');
  await page.getByRole('link', { name: /1 item vendido acima do PMC/ }).click();
  await expect(page.getByText('1 registro')).toBeVisible();
  await page.getByText('Por loja e dia').click();
  await expect(panel.row('Filial Manaus')).toContainText(/4,00.*4,00/);
  await panel.look('overcharges');
  await panel.row('Filial Manaus').dblclick();
  await expect(panel.row('Protetor')).toContainText(/46,00.*42,00.*Preço de venda/);
  await panel.look('overcharges-items');
  await panel.row('Protetor').dblclick();
  await expect(page.getByRole('dialog')).toContainText('46,00');
});
