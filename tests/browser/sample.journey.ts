import { ADMINISTRATOR, HEAD_OFFICE } from '../support/documents.ts';
import { openEachAttentionLine } from './attention.ts';
import { drive, expect, SCREENS, test, typeInto } from './panel.ts';

test('a newcomer explores the sample chain', async ({ page, context, program }) => {
  test.setTimeout(1_800_000);
  const server = await program.serve([]);
  expect(server.stdout).toContain('Senha: exemplo123');
  const panel = drive(page, server.url);
  await panel.visit('/');
  await expect(page.getByText('123.456.789-09')).toBeVisible();
  await panel.look('sample-login');
  await panel.press('Explorar o exemplo');
  await expect(panel.figure('Vendas')).toContainText(/R\$\s[1-9]/);
  const filling = page.getByRole('progressbar', { name: 'Criando os meses anteriores' });
  await expect(filling).toBeVisible();
  await panel.look('sample-filling');
  await expect(filling).toBeHidden({ timeout: 900_000 });
  await panel.look('sample-dashboard');
  await openEachAttentionLine(page, panel);

  for (const { title, path } of SCREENS)
    await test.step(`${title} opens from the menu`, async () => {
      await panel.open(title);
      await expect(page.locator(`.menu-entry[aria-current][href$="/admin/${path}"]`)).toBeAttached();
      await expect(page.locator('main h1')).toBeVisible();
      await panel.look(`sample/${path}`);
      await panel.fits();
      await page.keyboard.press('Escape');
    });

  await panel.open('Produtos');
  await typeInto(page.getByRole('searchbox'), 'losartana 50');
  await panel.choose('Categoria', 'Genéricos');
  await expect(page.getByText('8 registros')).toBeVisible();
  await panel.look('sample-products');

  await panel.userMenu('Tema escuro');
  await panel.open('Entrada de NF-e');
  await panel.press('Usar uma nota de exemplo');
  await expect(panel.row('TERMÔMETRO')).toBeVisible();
  await panel.look('sample-invoice-dark');
  await panel.fits();
  await panel.press('Cadastrar todos');
  await panel.choose('Categoria', 'Saúde');
  await typeInto(page.getByLabel('Markup'), '50');
  await panel.press('Cadastrar 1');
  await panel.press('Lançar');
  await expect(page.getByText('lançada com sucesso!')).toBeVisible();

  await page.setViewportSize({ width: 390, height: 844 });
  await panel.press('Abrir o menu');
  await panel.open('Principal');
  await expect(panel.figure('Compras')).toBeVisible();
  await panel.look('sample-dashboard-phone');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

  await page.close();
  await server.stop();
  const open = await program.serve([], {
    WEBGESTOR_PUBLIC_URL: 'https://painel.example.com',
    PORT: new URL(server.url).port,
  });
  expect(open.stdout).not.toContain('exemplo123');
  expect(await (await fetch(new URL('/webgestor/api/login/instalacao', server.url))).json()).toMatchObject({
    credenciais: null,
  });
  await open.stop();

  await test.step('the banner leads to a real network, which is served from then on', async () => {
    const again = await program.serve([]);
    const page = await context.newPage();
    const panel = drive(page, again.url);
    await panel.visit('/');
    await panel.press('Explorar o exemplo');
    await page.getByRole('link', { name: 'Criar minha rede' }).click();
    await panel.fill({
      'Código de instalação': /codigo=(\w+)/.exec(again.stdout)[1],
      'Nome da rede': 'Rede Modelo',
      'Nome da matriz': 'Matriz',
      'CNPJ da loja': HEAD_OFFICE.cnpj,
    });
    await panel.choose('Estado', 'SP');
    await panel.fill({
      'Seu nome': 'Dona',
      CPF: ADMINISTRATOR.cpf,
      'E-mail': 'dona@example.com',
      Senha: ADMINISTRATOR.senha,
      'Repita a senha': ADMINISTRATOR.senha,
    });
    await panel.press('Criar a rede');
    await expect(page.getByText('0 de 12')).toBeVisible({ timeout: 60_000 });
    await expect(page.getByRole('banner')).toContainText('Rede Modelo');
    await page.close();
    await again.stop();

    const real = await program.serve([]);
    expect(real.stdout).not.toMatch(/exemplo|codigo=/);
    await real.stop();
    expect((await program.serve(['serve', '--demo'])).stdout).toMatch(/exemplo123\n$/);
  });
});
