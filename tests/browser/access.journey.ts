import { completeTaxId } from '@webgestor/core';
import { ADMINISTRATOR, HEAD_OFFICE, STRANGER } from '../support/documents.ts';
import { startMailbox } from '../support/mailbox.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { drive, expect, test } from './panel.ts';

const CLERK = { cpf: completeTaxId('300000001'), senha: 'senha do caixa' };

async function fillPerson(panel, name, { cpf, senha }, email) {
  await panel.fill({ 'Seu nome': name, CPF: cpf, 'E-mail': email, Senha: senha, 'Repita a senha': senha });
}

test('an owner founds a network, and an employee asks in, is approved and resets a password', async ({
  page,
  program,
}) => {
  const mailbox = await startMailbox();
  const server = await program.serve(['serve'], {
    SMTP_URL: mailbox.url,
    WEBGESTOR_SUPPORT_URL: 'mailto:suporte@example.com',
  });
  const panel = drive(page, server.url);

  await test.step('the printed link creates the network', async () => {
    await page.goto(/http\S+codigo=\w+/.exec(server.stdout)[0]);
    await panel.fill({ 'Nome da rede': 'Rede Modelo', 'Nome da matriz': 'Matriz', 'CNPJ da loja': HEAD_OFFICE.cnpj });
    await panel.choose('Estado', 'SP');
    await fillPerson(panel, 'Dona', ADMINISTRATOR, 'dona@example.com');
    await expect(page.getByRole('link', { name: 'Suporte' })).toBeVisible();
    await panel.look('sign-up-network');
    await panel.press('Criar a rede');
    await expect(page.getByText('0 de 12')).toBeVisible();
    await panel.look('welcome');
  });

  await test.step('a profile gets exactly one screen', async () => {
    await panel.open('Perfis');
    await panel.press('Cadastrar');
    await panel.fill({ Nome: 'Balcão' });
    await panel.figure('Produtos').getByLabel('Alterar preços').check();
    await expect(panel.figure('Produtos').getByLabel('Produtos')).toBeChecked();
    const costs = page.getByRole('checkbox', { name: 'Custos e lucro dos produtos' });
    const profit = page.getByRole('checkbox', { name: 'Lucro', exact: true });
    await profit.check();
    await expect(costs).toBeChecked();
    await costs.uncheck();
    await expect(profit).not.toBeChecked();
    await panel.look('profile');
    await panel.save();
    await panel.press('Fechar');
    await panel.userMenu('Sair');
  });

  await test.step('a request is approved into a user', async () => {
    await page.getByRole('link', { name: 'Cadastrar' }).click();
    await expect(page.getByRole('button', { name: 'Pedir acesso' })).toBeVisible();
    await panel.fill({ 'CNPJ da loja': STRANGER.cnpj });
    await fillPerson(panel, 'Caixa', CLERK, 'caixa@example.com');
    await panel.press('Pedir acesso');
    await expect(page.getByText('Este CNPJ não é de uma loja da rede.')).toBeVisible();
    await panel.look('sign-up-request');
    await panel.fill({ 'CNPJ da loja': HEAD_OFFICE.cnpj });
    await panel.press('Pedir acesso');
    await panel.press('OK');
    await expect(page).toHaveURL(/auth\/login$/);

    await panel.signIn();
    await panel.open('Usuários');
    await expect(panel.figure('Caixa')).toBeVisible();
    await panel.look('users');
    await panel.press('Aprovar');
    await panel.look('user-form');
    await panel.press('Salvar');
    await panel.press('OK', panel.dialog('Atenção'));
    await expect(page.getByText('Nenhum perfil selecionado...')).toBeVisible();
    await panel.choose('Perfil de acesso', 'Balcão');
    await expect(page.getByLabel('Alterar preços')).toBeChecked();
    await panel.look('user-permissions');
    await panel.tab('Lojas');
    await expect(page.getByRole('checkbox', { name: 'Matriz' })).toBeChecked();
    await panel.look('user-stores');
    await panel.save();
    await panel.press('Link de nova senha');
    await expect(page.getByRole('textbox', { name: 'Link de nova senha' })).toHaveValue(/auth\/redefinir\?codigo=/);
    await panel.look('reset-link');
    await page.keyboard.press('Escape');
    await panel.press('Fechar');
    await panel.userMenu('Sair');
  });

  await test.step('a forgotten password is reset by e-mail', async () => {
    await page.getByRole('link', { name: 'Senha', exact: true }).click();
    await panel.fill({ 'E-mail cadastrado': 'caixa@example.com', CPF: CLERK.cpf });
    await panel.look('forgot-password');
    await panel.press('Enviar o link');
    await panel.press('OK');
    await page.goto(/http\S+/.exec((await mailbox.next()).text)[0]);
    await panel.fill({ 'Nova senha': 'outra senha', 'Repita a senha': 'outra senha' });
    await panel.look('reset-password');
    await panel.press('Redefinir');
    await expect(page).toHaveURL(/auth\/login$/);
    await panel.signIn({ ...CLERK, senha: 'outra senha' });
    await expect(page.getByRole('navigation', { name: 'Menu' }).locator('a')).toHaveText([
      'Primeiros Passos',
      'Produtos',
      'Minha Conta',
    ]);
    await panel.visit('admin/usuarios');
    await expect(page).toHaveURL(/bem-vindo$/);
  });

  await test.step('the lock page unlocks, and the account page changes the password', async () => {
    await panel.userMenu('Bloquear');
    await panel.visit('auth/bloqueio');
    await panel.fill({ Senha: 'outra senha' });
    await panel.look('lock-page');
    await panel.press('Desbloquear');
    await panel.userMenu('Minha Conta');
    await panel.choose('Linhas por página', '25');
    await panel.save();
    await panel.fill({ 'Senha atual': 'outra senha', 'Nova senha': CLERK.senha, 'Repita a senha': CLERK.senha });
    await panel.look('account');
    await panel.press('Trocar a senha');
    await expect(page).toHaveURL(/auth\/login$/);
  });
  await mailbox.close();
});

test('an administrator sets up a store, a central, a seller and a notification, and finds it all in the trail', async ({
  page,
  panel,
  program,
}) => {
  test.skip(!SERVER_URL, 'It writes to the database while the server runs');
  await test.step('a store, its accountant and its rules', async () => {
    await panel.open('Lojas');
    await panel.press('Cadastrar');
    await panel.fill({ 'Nome fantasia': 'Uberaba', CNPJ: STRANGER.cnpj });
    await panel.choose('Estado', 'MG');
    await panel.look('store-form');
    await panel.tab('Dados do contador');
    await panel.fill({ Nome: 'Contábil Triângulo', CPF: '11111111111' });
    await expect(page.getByText('Por favor digite um CPF válido!')).toBeVisible();
    await panel.look('store-accountant');
    await panel.tab('Preços');
    await page.getByLabel('Preço de venda').check();
    await panel.look('store-prices');
    await panel.press('Salvar');
    await expect(page.getByText('Por favor digite um CPF válido!')).toBeVisible();
    await panel.fill({ CPF: '' });
    await panel.save();
    await panel.press('Fechar');

    await panel.open('Configuração de Lojas');
    await panel.choose('Loja atual', 'Uberaba');
    await expect(page.getByLabel('Nome fantasia')).toHaveValue('Uberaba');
    await panel.look('store-settings');
    await panel.tab('Dados do contador');
    await expect(page.getByLabel('Nome')).toHaveValue('Contábil Triângulo');

    await panel.open('Centrais de Preços');
    await panel.press('Cadastrar');
    await panel.fill({ Nome: 'Minas' });
    await panel.choose('Loja', 'Uberaba');
    await panel.look('central');
    await panel.save();
    await panel.press('Fechar');
    await expect(panel.row('Minas')).toContainText('Uberaba1');
  });

  await test.step('a seller', async () => {
    await panel.open('Vendedores');
    await panel.press('Cadastrar');
    await panel.fill({ Vendedor: 'Balconista', CPF: CLERK.cpf });
    await panel.tab('Acessos');
    await page.getByRole('checkbox', { name: 'Financeiro' }).check();
    await panel.look('seller-access');
    await panel.press('Salvar');
    await expect(page.getByText('Campo SENHA é obrigatório.')).toBeVisible();
    await panel.look('seller-form');
    await panel.fill({ Senha: '1234' });
    await panel.save();
    await panel.press('Fechar');
    await panel.look('sellers');
  });

  await test.step('Ctrl+K finds the seller, whose history shows a change', async () => {
    await panel.open('Principal');
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('option', { name: 'Auditoria' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(panel.dialog('Buscar')).toBeHidden();
    await page.keyboard.press('ControlOrMeta+k');
    await panel.fill({ 'Buscar telas e registros': 'balcon' });
    await expect(page.getByRole('option', { name: 'Balconista' })).toBeVisible();
    await panel.look('command-palette');
    await page.keyboard.press('Enter');
    await page.getByRole('checkbox', { name: 'Administrador' }).check();
    await panel.save();
    await page.getByRole('link', { name: 'Histórico' }).click();
    await expect(page.getByText('2 registros')).toBeVisible();
    await panel.look('audit');
    await panel.row('Alterar').dblclick();
    await expect(panel.dialog('Balconista').getByRole('row').last()).toHaveText('AdministradorNãoSim');
    await panel.look('audit-entry');
    await page.keyboard.press('Escape');
  });

  await test.step('a notification, and a stopped integration', async () => {
    await panel.open('Notificações');
    await panel.press('Cadastrar');
    await panel.fill({ Título: 'Balanço', Mensagem: 'Sábado, às 18 h.' });
    await panel.look('notification-form');
    await panel.save();
    await program.sql(
      "update filiais set final_integracao = now() - interval '1 hour', final_paralela = now() where filial_id = 2",
    );
    await panel.visit('admin/principal');
    await expect(page.getByRole('complementary', { name: 'Notificação' })).toContainText('Sábado, às 18 h.');
    await panel.look('notification');
    await panel.press('Fechar');
    await page.getByRole('link', { name: 'Ver as lojas' }).click();
    await expect(panel.row('Filial Manaus')).toContainText('Parada');
    await panel.look('stores');
  });
});
