import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { completeTaxId } from '@webgestor/core';
import { drive, expect, keepPdf, test, typeInto } from './panel.ts';

const CPF = completeTaxId('300400500');

async function startPostOffice() {
  const address = { logradouro: 'Rua do Exemplo', bairro: 'Centro', localidade: 'Santos', uf: 'SP' };
  const server = createServer((_request, reply) => reply.end(JSON.stringify(address)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

test('an agreement and a client are registered, and the client earns a prize', async ({ page, program }) => {
  const postOffice = await startPostOffice();
  const outside = { WEBGESTOR_CEP_URL: `http://127.0.0.1:${postOffice.address().port}` };
  const panel = drive(page, (await (await program.setUp()).serve(['serve'], outside)).url);
  await panel.visit('/');
  await panel.signIn();

  await panel.open('Convênios');
  await panel.press('Cadastrar');
  await panel.tab('Descontos');
  await expect(panel.dialog('Atenção')).toContainText('Convênio ainda não cadastrado!');
  await panel.press('OK');
  await panel.tab('Dados Convênios');
  await panel.fill({ Convênio: 'Fábrica Sol', CEP: '11010000', 'Dia de fechamento': '45' });
  await expect(page.getByLabel('Cidade')).toHaveValue('Santos');
  await panel.press('Salvar');
  await expect(page.getByText('No máximo 31')).toBeVisible();
  await panel.fill({ 'Dia de fechamento': '31' });
  await panel.save();
  await panel.look('agreement');
  await panel.tab('Descontos');
  const cell = (name) => page.getByRole('dialog').locator(`[row-index="0"] [col-id="${name}"]`);
  await cell('mark_up').click();
  await page.keyboard.type('20\n');
  await cell('desconto').click();
  await page.keyboard.type('12,5\n');
  await expect(cell('desconto')).toHaveText('12,50%');
  await expect(cell('mark_up')).toHaveText('0,00%');
  await panel.press('Salvar modelo desconto');
  await typeInto(page.getByLabel('Nome do modelo'), 'Padrão');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Modelo de desconto gravado')).toBeVisible();
  await cell('desconto').click();
  await page.keyboard.type('1\n');
  await panel.press('Importar modelo desconto');
  await typeInto(panel.dialog('Importar modelo desconto').getByRole('combobox'), 'Pad');
  await page.getByRole('option', { name: 'Padrão' }).click();
  await panel.press('Importar');
  await expect(cell('desconto')).toHaveText('12,50%');
  await panel.look('agreement-discounts');
  await panel.save();
  await panel.press('Fechar');

  await panel.open('Clientes');
  await panel.press('Cadastrar');
  await panel.fill({ Nome: 'Amora Exemplo', CPF: '11111111112', Celular: '13900000001', 'Cartão fidelidade': '1001' });
  await panel.press('Salvar');
  await expect(panel.dialog('Atenção')).toContainText('Por favor digite um CPF válido!');
  await panel.press('OK');
  await panel.fill({ CPF });
  await panel.upload([{ name: 'foto.png', bytes: 'não é uma foto' }]);
  await expect(page.getByText('A foto deve ser uma imagem JPEG ou PNG.')).toBeVisible();
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 150, height: 176 } });
  await page.locator('input[type=file]').setInputFiles({ name: 'foto.png', mimeType: 'image/png', buffer: picture });
  await expect(page.getByAltText('Foto do cliente')).toBeVisible();
  await panel.look('client');
  await panel.tab('Endereço');
  await panel.fill({ CEP: '11010000' });
  await expect(page.getByLabel('Bairro')).toHaveValue('Centro');
  await panel.tab('Outros Dados');
  await panel.choose('Convênio', 'Fábrica Sol');
  await panel.fill({ Limite: '800' });
  await panel.look('client-credit');
  await panel.tab('Observações');
  await page.getByRole('textbox', { name: 'Observações' }).click();
  await panel.press('Negrito');
  await page.keyboard.type('Prefere genéricos <script>alert(1)</script>');
  await panel.look('client-notes');
  await panel.tab('Dependentes');
  await page.getByLabel('Novo dependente').pressSequentially('Amora Júnior\nAmora Neta\n');
  await panel.save();
  await panel.press('Excluir Amora Neta');
  await expect(page.getByText('Excluído', { exact: true })).toBeVisible();
  await panel.look('client-dependants');
  await panel.save();
  await panel.tab('Observações');
  await expect(page.getByRole('dialog').locator('strong')).toHaveText('Prefere genéricos <script>alert(1)</script>');
  await panel.press('Fechar');
  await keepPdf(page, () => panel.press('Ficha Cadastral'), 'record-card');
  postOffice.close();

  await panel.press('Importar planilha');
  await panel.upload([{ name: 'clientes.csv', bytes: 'Nome;Limite;Fone\nCaju Fictício;300,00;1330000001' }]);
  await panel.press('Importar');
  await expect(page.getByRole('gridcell', { name: '(13) 3000-0001' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const block = page.getByRole('switch', { name: 'Bloquear Caju' });
  await page.route('**/ativar.php', (route) => route.fulfill({ status: 429, body: '' }), { times: 1 });
  await block.locator('..').click();
  await expect(page.getByText('Cliente Caju Fictício, erro ao tentar ser bloqueado!')).toBeVisible();
  await expect(block).not.toBeChecked();
  await block.locator('..').click();
  await expect(page.getByText('Cliente Caju Fictício, bloqueado com sucesso!')).toBeVisible();
  await expect(panel.row('Caju')).toContainText('Sim');
  await panel.look('clients');

  await panel.open('Prêmios');
  await panel.press('Cadastrar');
  await panel.fill({ Nome: 'Garrafa', Pontos: '100', Saldo: '3' });
  await panel.save();
  await panel.press('Fechar');
  await panel.open('Cartão Fidelidade');
  await expect(page.getByRole('heading', { name: 'Cartão Fidelidade' })).toBeVisible();
  await panel.row('Amora').dblclick();
  await panel.press('Ajustar pontos');
  await panel.fill({ Pontos: '150', Motivo: 'Aniversário' });
  await panel.press('Ajustar');
  await panel.press('Resgatar prêmio');
  await panel.choose('Prêmio', 'Garrafa');
  await panel.press('Resgatar');
  await expect(page.getByText('50 pontos', { exact: true })).toBeVisible();
  await panel.look('card');

  await panel.visit('admin/clientes?registro=1');
  await panel.press('LGPD');
  const downloading = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Exportar' }).click();
  expect(JSON.parse(readFileSync(await (await downloading).path())).cadastro.cli_cpf).toBe(CPF);
  await panel.press('LGPD');
  await page.getByRole('menuitem', { name: 'Anonimizar' }).click();
  await panel.press('Anonimizar');
  await expect(panel.row('Cliente anonimizado 1')).toBeVisible();
});

test('a purchase is typed and partly paid, and the agreement is closed and received', async ({
  page,
  program,
  panel,
}) => {
  const sheets = program.write([
    {
      name: 'clientes.csv',
      bytes: `Nome;CPF;Código;Convênio;Chapa;Limite\nAmora Exemplo;${CPF};1;Fábrica Sol;0042;900\nCaju Fictício;;2;Fábrica Sol;0043;500`,
    },
    {
      name: 'debitos.csv',
      bytes:
        'Código;Valor;Vencimento;Descrição\n1;45,90;10/02/2026;Xarope\n1;10,00;11/02/2026;Curativo\n2;120,00;10/02/2026;Fraldas',
    },
  ]);
  await panel.visit('admin/clientes?importar=clientes');
  await page.locator('input[type=file]').setInputFiles(sheets[0]);
  await expect(page.getByText('Convênios novos')).toBeVisible();
  await panel.look('clients-sheet');
  await panel.press('Importar');
  await expect(page.getByRole('gridcell', { name: '900,00' })).toBeVisible();
  await page.keyboard.press('Escape');

  await panel.open('Crediário');
  await panel.press('Importar débitos');
  await page.locator('input[type=file]').setInputFiles(sheets[1]);
  await panel.press('Importar');
  await expect(page.getByRole('gridcell', { name: '175,90' }).first()).toBeVisible();
  await page.keyboard.press('Escape');
  await panel.look('accounts');
  await panel.row('Amora').dblclick();
  await panel.press('Lançar compra');
  await panel.fill({ Descrição: 'Nebulizador', Valor: '100', Parcelas: '3' });
  await panel.press('Lançar');
  await expect(panel.figure('Disponível')).toContainText('744,10');
  await page.getByRole('switch', { name: 'Receber Xarope' }).locator('..').click();
  await panel.look('account');
  await panel.press('Receber');
  await expect(page.getByLabel('Valor recebido')).toHaveValue('45,90');
  await page.keyboard.type('5,90');
  await panel.look('account-payment');
  await page.keyboard.press('Enter');
  await expect(panel.figure('Em aberto')).toContainText('150,00');
  await panel.tab('Extrato');
  await expect(panel.row('Pagamento · Dinheiro')).toContainText('Estornar');
  await keepPdf(page, () => panel.press('Imprimir extrato'), 'statement');
  await panel.press('Fechar');

  await panel.open('Fechamento de Convênio');
  await expect(page.getByRole('heading', { name: 'Fechamento de Convênio' })).toBeVisible();
  await panel.row('Fábrica Sol').dblclick();
  await panel.press('Gerar fechamento');
  await expect(page.getByText('Preenchimento obrigatório')).toBeVisible();
  await panel.look('closing-new');
  await typeInto(page.getByLabel('Data vencimento'), '31/12/2099');
  await page.keyboard.press('Enter');
  await panel.press('Gerar');
  await expect(panel.dialog('Atenção')).toContainText(/O vencimento, 31\/12\/2099, fica \d+ anos depois/);
  await panel.press('Salvar mesmo assim');
  const total = page.getByRole('status', { name: 'Total do fechamento' });
  await expect(total).toContainText('203,34');
  await page.getByRole('button', { name: 'Amora Exemplo' }).click();
  await page.getByRole('switch', { name: 'Excluir Curativo' }).locator('..').click();
  await panel.look('closing-detail');
  await panel.press('Excluir Selecionados (1)');
  await panel.press('Excluir');
  await expect(total).toContainText('193,34');
  const downloading = page.waitForEvent('download');
  await panel.press('TXT');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(
    `0042;${CPF};Amora Exemplo;73,34\r\n0043;;Caju Fictício;120,00\r\n`,
  );
  await panel.press('Efetuar Recebimento');
  await page.getByRole('button', { name: /^Receber R\$/ }).click();
  await keepPdf(page, () => panel.press('Recibo'), 'closing-receipt');
  await keepPdf(page, () => panel.press('PDF detalhado'), 'closing-detailed');
  await keepPdf(page, () => panel.press('PDF totalizado'), 'closing-totalised');
  await panel.look('closings');
});
