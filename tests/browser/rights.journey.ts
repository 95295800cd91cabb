import { growChain, SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { MIGRATIONS } from '@webgestor/app/server';
import { migrate, openPostgres } from '@webgestor/database';
import { sql } from 'kysely';
import { SERVER_URL } from '../support/postgres.ts';
import { testRuntime } from '../support/runtime.ts';
import { drive, expect, SCREENS, test } from './panel.ts';

test.skip(!SERVER_URL, 'It writes to the database before the server starts');

/** A small sample chain whose staff have its administrator's password. It gives each one's CPF, by profile. */
async function seed({ databaseUrl }) {
  const database = await openPostgres(databaseUrl);
  await migrate(database, MIGRATIONS);
  await growChain(testRuntime(database), { stores: 2, products: 30, months: 2, salesPerDay: 2 });
  await sql`update usuarios set senha_hash = (select senha_hash from usuarios where usuario_id = 1)`.execute(database);
  const { rows } = await sql`select nome_perfil, cpf from usuarios join perfis using (perfil_id)`.execute(database);
  await database.destroy();
  return Object.fromEntries(rows.map(({ nome_perfil, cpf }) => [nome_perfil, cpf]));
}

test('Consulta opens every screen of its menu, and meets no cost, no CPF and no refusal', async ({ page, program }) => {
  const staff = await seed(program);
  const panel = drive(page, (await program.serve(['serve'])).url);
  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  await panel.visit('/');
  await panel.signIn({ ...SAMPLE_CREDENTIALS, cpf: staff.Consulta });
  await expect(panel.figure('Vendas')).toBeVisible();

  for (const { title } of SCREENS.filter(({ viewers, editors }) => [...viewers, ...editors].includes('Consulta'))) {
    await panel.open(title);
    await expect(page.locator('[aria-busy=true], [aria-label=Carregando]')).toHaveCount(0);
    await expect(
      page.getByRole('columnheader', { name: /^(Custo|Lucro|CMV|Pr. Compra|Em risco|CPF\/CNPJ)$/ }),
    ).toHaveCount(0);
  }

  await panel.visit('admin/produtos?registro=1');
  await expect(panel.field('PMC')).toBeVisible();
  await expect(page.getByText(/Preço de compra|Markup|CMV/)).toHaveCount(0);
  await panel.look('product-without-costs');
  await panel.visit('admin/clientes?registro=1');
  await expect(page.getByText('Seu perfil não tem permissão para ver documentos')).toBeVisible();
  await panel.look('client-without-documents');
  expect(refused).toEqual([]);

  await test.step('the manager of one store reads a kit that others use, and is told why', async () => {
    await panel.press('Fechar');
    await panel.userMenu('Sair');
    await panel.signIn({ ...SAMPLE_CREDENTIALS, cpf: staff.Gerente });
    await panel.open('Kits');
    await panel.press('Abrir', page.getByRole('row').filter({ hasText: ',' }).first());
    await expect(page.getByRole('note')).toContainText('Só quem tem acesso a todas essas lojas');
    await expect(page.getByRole('button', { name: /^(Salvar|Excluir)$/ })).toHaveCount(0);
    await panel.look('kit-of-other-stores');
  });
});
