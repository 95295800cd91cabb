import { readFileSync, writeFileSync } from 'node:fs';
import { barcode, BRANCH, item, receipt } from '../support/documents.ts';
import { pushedSale, soldItem } from '../support/till.ts';
import { expect, test, typeInto } from './panel.ts';

const withReceipt = receipt(77, []);

function morningAtTheTill() {
  const simple = Array.from({ length: 11 }, (_, index) =>
    pushedSale(index + 1, [soldItem(2, 1, '5.00')], '5.00', { caixa_id: 5, cancelado: index === 9 ? 'S' : 'N' }),
  );
  const lines = [
    soldItem(1, 3, '10.00', { produto: 'LOSARTANA 50MG', itemvend_total: '27.00', subsidio: '7.00' }),
    soldItem(2, 1, '5.00', { cancelado: 'S' }),
  ];
  const full = pushedSale(12, lines, '0', {
    venda_data_hora: '2026-03-10T10:00:00',
    caixa_id: 5,
    cupom: '4410',
    cpf_cupom: '12345678909',
    cliente_cupom: 'Cliente de Teste',
    frete: '4.00',
    delivery: 'S',
    fpagtos: [
      { forma: '17', valor: '14.00' },
      { forma: '03', valor: '10.00' },
    ],
    nfce: { chave: withReceipt.key, data_nfce_envio: '2026-03-10T10:00:05' },
    pbm: { programa: 'Programa Exemplo', autorizacao: '552901' },
  });
  const back = [{ cod_barras: barcode(2), quantidade: '1', valor: '5.00' }];
  return {
    vendas: [...simple, full],
    devolucoes: [
      { numero: 1, venda_nota_id: 1, caixa_id: 5, data_hora: '2026-03-10T11:00:00', item: back, valor_vista: '5.00' },
    ],
    caixas: [
      {
        caixa_id: 5,
        abertura: '2026-03-10T08:00:00',
        operador_abertura: 'Balcão manhã',
        valor_abertura: '100',
        recargas: '20',
        sangria: '50',
      },
    ],
  };
}

test('a store is given its key, and its sales and registers are looked up, counted and printed', async ({
  page,
  panel,
}) => {
  const { dialog, press, row } = panel;
  const amount = (card, line) =>
    page.getByRole('region', { name: card, exact: true }).getByRole('group', { name: line, exact: true });
  const call = async (path, key, dados) => {
    const url = new URL(`/webgestor/api/loja/${path}`, panel.server.url).href;
    return (await page.request.post(url, { headers: { authentication: key }, data: { dados } })).json();
  };
  async function issueKey(store) {
    await row(store).dblclick();
    await panel.tab('Integração');
    await press('Emitir chave');
    const key = await page.getByRole('textbox', { name: 'Chave da loja' }).inputValue();
    await page.keyboard.press('Escape');
    await expect(page.getByText(`Termina em ${key.slice(-4)}`)).toBeVisible();
    return key;
  }
  async function print(name) {
    await press('PDF');
    const path = await page.locator('.pdf-preview').getAttribute('src');
    writeFileSync(`.cache/screens/${name}.pdf`, await (await page.request.get(new URL(path, page.url()).href)).body());
    await page.keyboard.press('Escape');
  }

  await test.step('keys and the price file', async () => {
    await panel.open('Lojas');
    const key = await issueKey('Matriz');
    for (const [path, lista] of Object.entries(morningAtTheTill()))
      expect(await call(path, key, { lista })).toMatchObject({ recusados: 0 });
    await panel.look('store-integration');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Baixar')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('LOSARTANA 50MG;10,00');
    await press('Fechar');

    const branchKey = await issueKey('Filial Manaus');
    const { bytes } = receipt(1, [item(2, 8, '5.00')], { issuer: BRANCH });
    await call('xml', branchKey, {
      arquivos: [{ nome: 'cupom.xml', conteudo: Buffer.from(bytes).toString('base64') }],
    });
    await press('Revogar');
    await press('Revogar', dialog('Revogar a chave?'));
    await expect(page.getByRole('button', { name: 'Emitir chave' })).toBeVisible();
    expect(await call('sinal', branchKey, {})).toMatchObject({ success: 'N' });
    await press('Fechar');
  });

  await test.step('Vendas', async () => {
    await panel.open('Vendas');
    await expect(panel.figure('Totais')).toContainText(/Receita R\$\s112,00/);
    await panel.look('sales');
    await page.getByRole('columnheader', { name: 'Loja' }).click();
    await expect(page.locator('[row-index="0"]')).toContainText('Filial Manaus');
    await press('Próxima página');
    await expect(page.getByText('11–13 de 13')).toBeVisible();

    await typeInto(page.getByRole('combobox', { name: 'Produto' }), 'losar');
    await page.getByRole('option', { name: /LOSARTANA/ }).click();
    await panel.fill({ 'NFC-e': '77' });
    await page.keyboard.press('Enter');
    await expect(page.getByText('1 registro', { exact: true })).toBeVisible();
    await row('27,00').dblclick();
    await expect(page).toHaveURL(/registro=\d/);
    await page.reload();
    await expect(dialog('Venda')).toContainText('VENDA ATIVA');
    await expect(amount('Totais da venda', 'Total Líquido')).toContainText('24,00');
    await panel.look('sale');
    await press('Fechar');
    await expect(page.getByRole('combobox', { name: 'Produto' })).toHaveValue(/LOSARTANA/);
  });

  await test.step('Caixas', async () => {
    await panel.open('Caixas');
    await expect(row('Matriz')).toContainText('Aberto');
    await row('Filial Manaus').dblclick();
    await press('Conferir');
    await panel.fill({ 'Valor de abertura': '50', Sangria: '30', Dinheiro: '58' });
    await panel.look('register-count');
    await panel.save();
    await expect(dialog('Caixa')).toContainText(/Falta de R\$\s2,00/);
    await press('Fechar');
    await expect(row('Filial Manaus')).toContainText('-2,00');
    await panel.look('registers');

    await row('Matriz').dblclick();
    await expect(amount('Vendas', 'Total')).toContainText('76,00');
    await panel.look('register');
    await press('Formas de Pagamento');
    await expect(row('Dinheiro')).toContainText('115,00');
    await panel.look('register-methods');
    await page.keyboard.press('Escape');
    await print('register');
    await page.getByRole('link', { name: 'Ver vendas' }).click();
    await expect(page.getByText('1–10 de 12')).toBeVisible();
  });

  await test.step('Vendas Diárias', async () => {
    await panel.open('Vendas Diárias');
    await expect(row('116,00')).toContainText('10/03/2026');
    await panel.look('daily-cash');
    await row('10/03/2026').dblclick();
    await expect(amount('Vendas', 'Total')).toContainText('116,00');
    await panel.look('day-totals');
    await press('Próxima loja');
    await expect(amount('Vendas', 'Total')).toContainText('76,00');
    await panel.choose('Lojas', 'Filial Manaus');
    await press('Próxima loja');
    await expect(amount('Geral', 'Total')).toContainText('10,00');
    await print('day-totals');
  });
});
