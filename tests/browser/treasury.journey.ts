import { ofxOf } from '@webgestor/app/demo';
import { cardDueDate, formatDate } from '@webgestor/core';
import { invoice, item, receipt, xmlFile } from '../support/documents.ts';
import { expect, inDays, test } from './panel.ts';

const SOLD_ON = inDays(-20);
const DUE_ON = cardDueDate(SOLD_ON, 1);

const cardSale = (number, amount, authorisation) =>
  receipt(number, [item(1, 1, amount)], {
    issuedAt: `${SOLD_ON}T1${number}:00:00-03:00`,
    payments: [{ code: '04', amount, card: { brand: '01', authorisation } }],
  });

const supplierInvoice = (dueIn) =>
  invoice(
    1,
    [1, 2].map((product) =>
      item(product, 10, `${product}00.00`, {
        batches: [{ number: `L${product}`, quantity: '10', expiresOn: inDays(20) }],
      }),
    ),
    {
      issuedAt: `${inDays(-25)}T08:00:00-03:00`,
      instalments: [{ dueDate: inDays(dueIn), amount: '3000.00' }],
    },
  );

test("a card sale goes from its receipt to the bank's row", async ({ page, panel }) => {
  const { keyboard } = page;
  await panel.open('Importar Arquivos');
  await page.getByLabel('como histórico').check();
  await panel.upload([supplierInvoice(6), cardSale(1, '200.00', 'A1'), cardSale(2, '50.00', 'A2')]);
  await expect(panel.row('cupom-2.xml')).toContainText('Venda registrada');

  await test.step('the table of fees turns it into a receivable', async () => {
    await panel.open('Cartões e Pix');
    await expect(page.getByRole('alert')).toContainText('250,00 vendidos em cartão');
    await page.getByRole('alert').getByRole('link').click();
    await panel.press('Cadastrar');
    await panel.choose('Modalidade', 'Débito');
    await panel.fill({ Taxa: '1,5' });
    await panel.look('treasury-fee');
    await panel.save();
    await panel.press('Fechar');
    await panel.visit(`admin/cartoes-e-pix?dia=${DUE_ON}`);
    await expect(panel.row('Débito')).toContainText('246,25');
  });

  await test.step("the acquirer's sheet lacks one sale, and overcharges the other", async () => {
    await panel.press('Importar planilha');
    const sheet = `Data da venda;NSU/DOC;Código de autorização;Valor bruto;Valor líquido\n${formatDate(SOLD_ON)};31;A1;200,00;196,00`;
    await panel.upload([xmlFile('vendas.csv', sheet)]);
    await panel.press('Importar');
    await expect(page.getByText('Planilha importada.')).toBeVisible();
    await panel.press('Fechar');
    await expect(page.getByRole('radio', { name: 'Fora da adquirente' })).toContainText('50,00');
    await page.getByRole('radio', { name: 'Taxa acima da tabela' }).click();
    await expect(panel.row('A1')).toContainText(/4,00\s*3,00\s*1,00/);
    await panel.look('treasury-overcharge');
  });

  await test.step('the statement creates its account, and the deposit matches by itself', async () => {
    await panel.open('Conciliação Bancária');
    await panel.look('treasury-no-account');
    const rows = [
      [DUE_ON, '196.00', 'CIELO DEBITO'],
      [inDays(-9), '-12.00', 'TARIFA PACOTE 01'],
      [inDays(-8), '-13.00', 'TARIFA PACOTE 02'],
      [inDays(-7), '-3030.00', 'BOLETO DISTRIBUIDORA HORIZONTE'],
    ].map(([date, amount, memo], id) => ({ date, amount, memo, id }));
    const file = xmlFile(
      'extrato.ofx',
      ofxOf({ bank: '341', number: '1234-5', from: DUE_ON, to: inDays(-1), rows, balance: '141.00' }),
    );
    await panel.upload([file]);
    await expect(panel.field('Saldo inicial')).toHaveValue('R$ 3.000,00');
    await panel.fill({ Nome: 'Itaú' });
    await panel.look('treasury-unknown-account');
    await panel.press('Criar a conta e importar');
    await expect(page.getByText('4 lançamentos novos, 1 conciliado automaticamente')).toBeVisible();
    await expect(panel.figure('Saldos')).toContainText(/3\.196,00.*\(3\)-R\$\s3\.055,00.*141,00/);
    await panel.upload([file]);
    await expect(page.getByText('0 lançamentos novos, 4 que já existiam')).toBeVisible();
  });

  await test.step('the rest go by keyboard: a rule, a bill with interest, and undoing', async () => {
    await panel.row('TARIFA PACOTE 01').click();
    await expect(panel.figure('Sugestões')).toContainText('Distribuidora Horizonte');
    await keyboard.press('l');
    await expect(panel.field('Favorecido')).toBeFocused();
    await keyboard.type('Banco Itaú');
    await panel.choose('Plano de conta', 'Tarifas');
    await page.getByLabel('Fazer o mesmo').check();
    await panel.look('treasury-rule');
    await panel.press('Conciliar', panel.dialog('O que é este lançamento?'));
    await expect(panel.row('TARIFA')).toHaveCount(0);

    await expect(panel.figure('Sugestões')).toContainText('Distribuidora Horizonte');
    await keyboard.press('1');
    await expect(page.getByText('Diferença de R$ 30,00')).toBeVisible();
    await panel.look('treasury-reconciliation');
    await keyboard.press('Enter');
    await panel.press('Salvar mesmo assim');
    await expect(page.getByText('Não há nada a conciliar nesta conta.')).toBeVisible();
    await expect(panel.figure('Saldos')).toContainText(/Nosso saldo.{15,20}141,00/);
    await keyboard.press('Control+z');
    await expect(panel.row('BOLETO')).toBeVisible();
  });

  await test.step("the deposit names its sale and the bank's row", async () => {
    await page.getByText('Conciliados', { exact: true }).click();
    await panel.row('CIELO DEBITO').click();
    await expect(page.getByRole('region', { name: 'Conciliado com' })).toContainText(
      `Débito de ${formatDate(DUE_ON).slice(0, 5)}`,
    );
    await panel.visit(`admin/cartoes-e-pix?dia=${DUE_ON}`);
    await panel.row('Débito').dblclick();
    await expect(panel.figure('Baixas')).toContainText(/Itaú.*196,00No extrato/);
    await panel.look('treasury-deposit');
    await panel.press('Ver a venda');
    await expect(page.getByRole('dialog')).toContainText('PRODUTO 1');
    await keyboard.press('Escape');
  });

  await test.step('the forecast names the day on which cash runs out', async () => {
    await panel.open('Fluxo de Caixa');
    await expect(panel.figure('Agora')).toContainText('141,00');
    await expect(panel.figure('Falta dinheiro em')).toContainText(formatDate(inDays(6)));
    await expect(page.getByRole('img', { name: 'Saldo previsto' })).toContainText('Falta dinheiro em');
    await panel.look('treasury-forecast');
  });

  await test.step('expiring goods go back in one step, and their credit abates the bill', async () => {
    await panel.open('Validades');
    await page.getByLabel('Marcar todos desta página').check();
    await panel.press('Devolver marcados (2)');
    await expect(panel.field('Fornecedor')).toHaveValue('Distribuidora Horizonte');
    await panel.look('treasury-return');
    await panel.press('Devolver 2 itens');
    await panel.open('Créditos de Fornecedor');
    await panel.row('Distribuidora Horizonte').dblclick();
    await panel.press('Abater');
    await panel.look('treasury-abatement');
    await page.getByRole('button', { name: /^Abater R\$\s2\.800,00/ }).click();
    await expect(panel.row('Abatimento em conta')).toContainText(/-2\.800,00\s*0,00/);
    await keyboard.press('Escape');
  });

  await test.step("cash goes from a store's safe to the bank", async () => {
    await panel.open('Bancos e Cofres');
    await panel.press('Cadastrar');
    await panel.choose('Tipo', 'Cofre da loja');
    await panel.fill({ Nome: 'Cofre da Matriz', 'Saldo inicial': '500' });
    await panel.save();
    await panel.press('Fechar');
    await panel.press('Transferir ou depositar');
    await panel.choose('Sai de', 'Cofre da Matriz');
    await panel.choose('Entra em', 'Itaú');
    await panel.fill({ Valor: '450' });
    await keyboard.press('Enter');
    await expect(panel.figure('Nos cofres')).toContainText('R$ 50,00');
    await panel.row('Itaú').dblclick();
    await expect(panel.row('Transferência de Cofre da Matriz')).toContainText('3.621,00');
    await panel.look('treasury-movements');
    await keyboard.press('Escape');
  });

  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of ['fluxo-de-caixa', 'conciliacao-bancaria', `cartoes-e-pix?dia=${DUE_ON}`]) {
    await panel.visit(`admin/${path}`);
    await expect(page.getByRole('grid').first()).toBeVisible();
    await panel.look(`treasury-phone-${path.slice(0, 5)}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  }
});
