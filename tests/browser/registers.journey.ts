import { ADMINISTRATOR } from '../support/documents.ts';
import { expect, test, typeInto } from './panel.ts';

test('simple registers are created, searched, changed and deleted by keyboard', async ({ page, panel }) => {
  for (const screen of ['Plano de Contas', 'Centros de Custo', 'Estabelecimentos']) {
    await panel.open(screen);
    await expect(page.getByRole('heading', { name: screen })).toBeVisible();
    await panel.press('Cadastrar');
    await expect(page.getByLabel('Nome')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByText('Preenchimento obrigatório')).toBeVisible();
    await page.keyboard.type('Ótica\n');
    await expect(panel.dialog('Deseja salvar ?').getByRole('button', { name: 'Salvar' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox', { name: 'Código' })).not.toHaveValue('');
    await panel.look(`register-${screen.split(' ')[0]}`);
    await page.keyboard.press('Escape');

    await typeInto(page.getByRole('searchbox'), 'otica');
    await expect(page.getByText('1 registro', { exact: true })).toBeVisible();
    await page.getByRole('gridcell', { name: 'Ótica' }).click();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/registro=\d/);
    await page.reload();
    await expect(page.getByLabel('Nome')).toHaveValue('Ótica');
    await panel.press('Excluir');
    await panel.press('Excluir', panel.dialog(/Deseja excluir/));
    await expect(page.getByText('Nenhum registro encontrado')).toBeVisible();
  }
});

test('a choice is made and undone by keyboard, and each dialog gives the focus back', async ({ page, panel }) => {
  await panel.open('Subcategorias');
  const opener = page.getByRole('button', { name: 'Cadastrar' });
  await opener.press('Enter');
  await expect(page.getByLabel('Nome')).toBeFocused();
  const category = page.getByRole('combobox', { name: 'Categoria' });
  await page.keyboard.press('Tab');
  await page.keyboard.type('gener');
  await expect(page.getByRole('option', { name: 'Genéricos' })).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(category).toHaveValue('Genéricos');
  for (const key of ['Control+A', 'Backspace', 'Tab']) await page.keyboard.press(key);
  await expect(category).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await panel.open('Projeção');
  const print = page.getByRole('button', { name: 'Imprimir' });
  await print.press('Enter');
  await expect(page.getByRole('button', { name: 'Fechar', exact: true })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(print).toBeFocused();
});

test('a half-filled form outlives an ended session, and a lock cannot be dismissed', async ({ page, panel }) => {
  await panel.visit('admin/plano-de-contas?registro=novo');
  await typeInto(page.getByLabel('Nome'), 'Seguros');
  await page.evaluate(() =>
    fetch('/webgestor/api/sessao/', { method: 'DELETE', headers: { authentication: sessionStorage.token } }),
  );
  await panel.press('Salvar');
  await panel.press('Salvar', panel.dialog('Deseja salvar ?'));
  await typeInto(panel.dialog('Sessão ou login expirado').getByLabel('Senha', { exact: true }), ADMINISTRATOR.senha);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Código' })).toHaveValue('12');
  await panel.press('Fechar');

  await panel.userMenu('Bloquear');
  await expect(panel.dialog('Sessão Bloqueada').getByLabel('Senha', { exact: true })).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.type('errada\n');
  await expect(page.getByText('Senha inválida !!')).toBeVisible();
  await panel.look('lock');
  await panel.press('Sair');
  await expect(page).toHaveURL(/auth\/login$/);

  await panel.visit('admin/produtos?busca=abc');
  await panel.signIn({ ...ADMINISTRATOR, senha: 'errada' });
  await panel.press('OK', panel.dialog('Atenção!'));
  await expect(page.getByLabel('Senha', { exact: true })).toHaveValue('');
  await typeInto(page.getByLabel('Senha', { exact: true }), ADMINISTRATOR.senha);
  await panel.press('Entrar');
  await expect(page.getByRole('searchbox')).toHaveValue('abc');
  await panel.visit('admin/nada');
  await expect(page).toHaveURL(/admin\/principal$/);
});

test('a list that fails says so, and recovers', async ({ page, panel }) => {
  await page.route('**/cadastros/planoContas/', (route) => route.fulfill({ status: 429, body: 'ocupado' }), {
    times: 1,
  });
  await panel.open('Plano de Contas');
  await expect(page.getByRole('alert')).toContainText('Não foi possível carregar');
  await panel.look('list-failed');
  await panel.press('Tentar de novo');
  await expect(panel.row('Aluguel')).toBeVisible();
});
