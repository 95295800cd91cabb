import { readFileSync } from 'node:fs';
import { createClient } from '@webgestor/contract';
import { formatDate } from '@webgestor/core';
import { billsContract } from '@webgestor/payables/contract';
import { storesContract } from '@webgestor/stores/contract';
import { zipSync } from 'fflate';
import { BRANCH, cancellation, invoice, item, xmlFile } from '../support/documents.ts';
import { drive, expect, inDays, test } from './panel.ts';

const BOLETO = '34191.23454 67890.123457 67890.123457 9 14090000123456';

async function enterBills(page, panel) {
  await panel.open('Favorecidos');
  await panel.press('Cadastrar');
  await panel.fill({ Nome: 'Imobiliária Sol', Documento: '11.222.333/0001-81' });
  await panel.save();
  await panel.press('Fechar');
  await expect(panel.row('Imobiliária Sol')).toContainText('11.222.333/0001-81');

  await panel.look('payees');

  await panel.open('Contas a Pagar');
  await panel.press('Cadastrar');
  await panel.fill({ 'Linha digitável do boleto': BOLETO.replace(/6$/, '7') });
  await expect(page.getByText('tem um dígito errado')).toBeVisible();
  await panel.fill({ 'Linha digitável do boleto': BOLETO });
  await expect(page.getByRole('combobox', { name: 'Banco' })).toHaveValue(/^341/);
  await expect(page.getByLabel('Data de vencimento')).toHaveValue('07/04/2026');
  await panel.choose('Favorecido', 'Imobiliária Sol');
  await panel.choose('Plano de conta', 'Aluguel');
  await panel.choose('Centro de custo', 'Lojas');
  await panel.press('Gerar Nº');
  await page.getByLabel('Dividir Valor').check();
  await panel.choose('Quantas vezes', 'em 3 vezes');
  await panel.look('bill-form');
  await panel.press('Salvar');
  await expect(page.getByLabel('Valor da prestação 3')).toHaveValue('R$ 411,52');
  await panel.look('bill-instalments');
  await panel.press('Confirmar');
  await panel.press('Salvar', panel.dialog('Deseja salvar ?'));
  await expect(page.getByText('Conta 2 · Aberto')).toBeVisible();

  await panel.fill({ 'Data de pagamento': '07/04/2026', 'Valor pago': '400' });
  await panel.press('Salvar');
  await panel.press('Gerar nova conta');
  await panel.press('Salvar', panel.dialog('Deseja salvar ?'));
  await expect(page.getByRole('note')).toContainText('R$ 11,52 foi para a conta 5');
  await panel.look('bill-paid');
  await panel.press('Cancelar Pagamento');
  await panel.press('Cancelar Pagamento', panel.dialog('Cancelar o pagamento?'));
  await expect(page.getByText('Conta 2 · Aberto')).toBeVisible();
  await panel.press('Cadastro');
  await expect(page.getByLabel('Nº do documento')).toHaveValue('');
  await panel.press('Fechar');
}

async function payBills(page, panel, payElsewhere) {
  await panel.press('Importar planilha');
  const due = formatDate(inDays(2));
  await panel.upload([xmlFile('contas.csv', `Credor;Documento;Valor;Vencimento\nCompanhia de Luz;881;320,15;${due}`)]);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Importar/ })
    .click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^(Fechar|Concluir)$/ })
    .click();
  await expect(panel.figure('Totais')).toContainText('Total R$ 1.564,71');

  const download = page.waitForEvent('download');
  await panel.press('Exportar');
  await page.getByRole('menuitem', { name: 'Texto (CSV)' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Companhia de Luz;320,15');

  await page.getByRole('columnheader', { name: 'Vencimento' }).click();
  await expect(page.locator('[row-index="0"]').first()).toContainText('Companhia de Luz');
  await page.getByRole('button', { name: /^Vencem em 7 dias: 1/ }).click();
  await expect(page.getByText('1 registro', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: /^Vencidas: 4/ }).click();
  await expect(page.getByText('4 registros')).toBeVisible();
  await page.getByRole('columnheader', { name: 'Pagar' }).getByRole('switch').click();
  await panel.row('Horizonte').getByRole('gridcell', { name: 'Aberto' }).click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await panel.look('bills');
  await panel.press('Pagar [ 3 ] Conta(s)');
  await panel.choose('Banco', 'CARTEIRA');
  await panel.look('bills-paying');
  await payElsewhere(3);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Pagar R\$/ })
    .click();
  await expect(page.getByRole('region', { name: 'Contas não pagas' })).toContainText('Já foi paga em');
  await panel.look('bills-partly-paid');
  await panel.press('OK');
  await expect(page.getByRole('button', { name: /^Vencidas: 1/ })).toBeVisible();
}

async function launchFromInbox(page, panel, files) {
  await panel.open('Buscar NFe');
  await expect(page.getByText('Nenhuma nota espera lançamento.')).toBeVisible();
  const zip = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  await panel.upload([xmlFile('dia.zip', zip), xmlFile('leia-me.xml', 'bom dia')]);
  await expect(page.getByText('leia-me.xml: O arquivo não é um XML.')).toBeVisible();
  await panel.press('Conferir', panel.row('101'));
  await panel.press('Lançar');
  await page.getByRole('link', { name: 'Voltar às notas a lançar' }).click();
  await expect(page.getByText('Prontas: 2 · Precisam de atenção: 1')).toBeVisible();
  await panel.look('inbox');
  await panel.press('Lançar as prontas');
  await panel.press('Lançar', panel.dialog('Lançar as 2 notas prontas?'));
  await expect(page.getByText('Lançadas: 2')).toBeVisible();

  await panel.row('104').dblclick();
  const download = page.waitForEvent('download');
  await panel.press('XML');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(files[3].xml);
  await panel.press('DANFE');
  const danfe = await page.request.get(new URL(await page.locator('iframe').getAttribute('src'), page.url()).href);
  expect(danfe.headers()['content-type']).toBe('application/pdf');
  await page.screenshot({ path: '.cache/screens/danfe-preview.png' });
  await panel.press('Fechar', panel.dialog('DANFE da nota 104'));
  await panel.press('Fechar');
}

async function reverseLaunches(page, panel, files) {
  await panel.upload([cancellation(files[0])]);
  await page.getByRole('link', { name: 'Ver a nota' }).click();
  await expect(panel.dialog('Nota 101')).toContainText('O emitente cancelou esta nota');
  await panel.look('invoice-cancelled');
  await panel.row('101/1').dblclick();
  await panel.fill({ 'Data de pagamento': formatDate(inDays(-1)) });
  await panel.save();
  await page.getByRole('link', { name: 'nota 101' }).click();
  await panel.press('Fechar', panel.dialog('Nota 101'));
  await panel.press('Excluir', panel.row('Cancelada'));
  await panel.press('Excluir', panel.dialog('Confirma exclusão da nota?'));
  await expect(panel.dialog('Erro ao excluir a nota')).toContainText('Esta nota tem conta paga (101/1)');
  await panel.press('OK');
  await panel.press('Excluir', panel.row('102'));
  await panel.press('Excluir', panel.dialog('Confirma exclusão da nota?'));
  await expect(panel.row('Excluída em')).toBeVisible();
  await panel.look('invoice-status');

  await panel.open('Notas Aguardando Loja');
  await expect(panel.row('103')).toContainText('Aguardando a confirmação da loja');
  await panel.look('invoices-awaiting');
  await panel.press('Cancelar', panel.row('103'));
  await panel.press('Cancelar lançamento');
  await expect(panel.row('103')).toContainText('Excluída em');
}

test('bills are entered and paid, and invoices go from the inbox to their reversal', async ({ page, program }) => {
  const line = item(1, 2, '5.00', { pmc: '9.00' });
  await program.setUp();
  // The invoice falls due after this date, so its bill of 10,00 stays open.
  await program.run(['import', '--launch', '--paid-before', '2026-01-01', ...program.write([invoice(100, [line])])]);
  const { url } = await program.serve();
  const panel = drive(page, url);
  await panel.visit('/');
  await panel.signIn();
  await expect(page).toHaveURL(/admin\/principal$/);
  const token = await page.evaluate(() => sessionStorage.token);
  const elsewhere = createClient({ origin: url, token: async () => token });
  const [branch] = (await elsewhere(storesContract.read, { filial_id: 2 })).lista;
  await elsewhere(storesContract.update, { ...branch, confirma_notas: true });
  const issuedAt = `${inDays(-1)}T08:00:00-03:00`;
  const files = [
    invoice(101, [line], { issuedAt }),
    invoice(102, [line], { issuedAt }),
    invoice(103, [line], { issuedAt, recipient: BRANCH }),
    invoice(104, [line, item(2, 1, '3.00')], { issuedAt }),
  ];

  await test.step('a bill is split, paid short and reopened', () => enterBills(page, panel));
  await test.step('overdue bills are paid at once', () =>
    payBills(page, panel, (contas_pagar_id) => elsewhere(billsContract.pay, { contas: [{ contas_pagar_id }] })));

  await test.step("the day's invoices are launched", () => launchFromInbox(page, panel, files));
  await test.step('launches are deleted and cancelled', () => reverseLaunches(page, panel, files));
});
