import { createClient } from '@webgestor/contract';
import { clientsContract } from '@webgestor/customers/contract';
import { accountsContract } from '@webgestor/receivables/contract';
import fc from 'fast-check';
import { invoice, item } from '../support/documents.ts';
import { drive, expect, test } from './panel.ts';

const grouped = (whole, mark) => String(whole).replace(/\B(?=(\d{3})+$)/g, mark);

/** The ways in which people write an amount. They do not use the product's own formatters. */
const WRITINGS = [
  (reais, cents) => `${grouped(reais, '.')},${cents}`,
  (reais, cents) => `${reais},${cents}`,
  (reais, cents) => `${reais}.${cents}`,
  (reais, cents) => `R$ ${grouped(reais, '.')},${cents}`,
  (reais, cents) => `${grouped(reais, ',')}.${cents}`,
  // As few keys as will do: `12.000`, `,5`.
  (reais, cents) => `${reais ? grouped(reais, '.') : ''},${cents}`.replace(/,?0{1,2}$/, ''),
];

/** The ways in which a text gets into a field that has just taken the focus, and still holds the last amount. */
const ENTRIES = {
  overtyped: (keyboard, text) => keyboard.type(text),
  pasted: (keyboard, text) => keyboard.insertText(text),
  async erasedFirst(keyboard, text) {
    await keyboard.press('Backspace');
    await keyboard.type(text);
  },
  async corrected(keyboard, text) {
    await keyboard.type(`${text}9`);
    await keyboard.press('Backspace');
  },
};

const amounts = fc
  .record({
    reais: fc.oneof(fc.nat(20), fc.integer({ min: 1000, max: 99_999 }), fc.nat(9_999_999)),
    cents: fc.oneof(fc.constantFrom(0, 50), fc.nat(99)).map((cents) => String(cents).padStart(2, '0')),
    entries: fc.array(fc.constantFrom(...Object.keys(ENTRIES)), {
      minLength: WRITINGS.length,
      maxLength: WRITINGS.length,
    }),
  })
  .filter(({ reais, cents }) => reais > 0 || cents !== '00');

/** `enter` puts a text in by the given keys, and gives what is then shown for the value that was read. */
function everyWritingIsRead({ keyboard }, runs, enter) {
  const property = fc.asyncProperty(amounts, async ({ reais, cents, entries }) => {
    for (const [index, write] of WRITINGS.entries()) {
      const text = write(reais, cents);
      const shown = await enter(() => ENTRIES[entries[index]](keyboard, text));
      expect(shown, `${text}, ${entries[index]}`).toBe(`${grouped(reais, '.')},${cents}`);
    }
  });
  const examples = [
    [12_000, '00'],
    [0, '50'],
  ].map(([reais, cents]) => [{ reais, cents, entries: WRITINGS.map(() => 'overtyped') }]);
  const [seed, numRuns] = [process.env.PROPERTY_SEED || 20_260_101, process.env.PROPERTY_RUNS || runs].map(Number);
  return fc.assert(property, { seed, numRuns, examples, endOnFailure: true });
}

async function signedIn(page, program) {
  await (
    await program.setUp()
  ).run(['import', '--launch', ...program.write([invoice(1, [item(1, 50, '5.00', { description: 'DIPIRONA' })])])]);
  const { url } = await program.serve();
  const panel = drive(page, url);
  await panel.visit('/');
  await panel.signIn();
  await expect(page).toHaveURL(/admin\/principal$/);
  const token = await page.evaluate(() => sessionStorage.token);
  return { ...panel, api: createClient({ origin: url, token: async () => token }) };
}

async function typeClient(page, panel) {
  await panel.open('Clientes');
  await panel.press('Cadastrar');
  await panel.fill({
    Nome: 'Amora Exemplo',
    RG: '12.345.678-9',
    Telefone: '(011) 3333-4444',
    Nascimento: '31/02/1958',
  });
  await panel.tab('Outros Dados');
  await panel.press('Salvar');
  await expect(panel.field('Nascimento')).toBeFocused();
  await expect(panel.field('Nascimento')).toHaveValue('31/02/1958');
  await expect(page.getByText('Data Inválida!')).toBeVisible();
  await panel.look('typing-errors');
  await panel.fill({ Nascimento: '150335' });

  await panel.tab('Outros Dados');
  await panel.field('Salário').click();
  const salary = await panel.field('Salário').elementHandle();
  await everyWritingIsRead(page, 8, async (type) => {
    await type();
    await page.keyboard.press('Tab');
    const shown = await salary.evaluate((input) => input.value);
    await page.keyboard.press('Shift+Tab');
    return shown.replace('R$ ', '');
  });
  await page.keyboard.type('1.250,50');
  await panel.field('Limite').click({ position: { x: 5, y: 10 } });
  await page.keyboard.type('12.000');
  await panel.field('Prazo em dias').click();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('15');

  await panel.tab('Dependentes');
  await panel.fill({ 'Novo dependente': 'Caju' });
  await panel.save();
  expect((await panel.api(clientsContract.read, { id: 1 })).lista[0]).toMatchObject({
    cli_rg: '12.345.678-9',
    cli_telefone: '1133334444',
    cli_nascimento: '1935-03-15',
    cli_salario: '1250.50',
    cli_limite: '12000.00',
    cli_prazo: 15,
    dependentes: [{ dependente: 'Caju' }],
  });
  await panel.press('Fechar');
}

async function loseAnswer(page, panel) {
  await panel.open('Crediário');
  await panel.visit(`${page.url()}?registro=1`);
  await panel.press('Lançar compra');
  await panel.fill({ Descrição: 'Nebulizador', Valor: '100', 'Data da compra': '10.03.16' });
  await page.keyboard.press('Enter');
  await expect(panel.dialog('Atenção')).toContainText('A compra, 10/03/2016, fica');
  await panel.look('typing-unlikely');
  await page.keyboard.press('Enter');
  await expect(panel.field('Data da compra')).toBeFocused();

  const dropAnswer = async (route) => ((await route.fetch()).ok() ? route.fulfill({ body: '' }) : route.continue());
  await page.route('**/crediario/compra', dropAnswer);
  await panel.press('Lançar');
  await panel.press('Salvar mesmo assim');
  await panel.press('OK');
  await page.unroute('**/crediario/compra');
  await panel.press('Lançar');
  await expect(panel.figure('Em aberto')).toContainText('100,00');
  expect((await panel.api(accountsContract.read, { cliente_id: 1 })).debitos).toHaveLength(1);
  await panel.press('Fechar');
}

async function typeInKit(page, panel) {
  await panel.open('Kits');
  await panel.press('Cadastrar');
  await panel.fill({ Nome: 'Kit Gripe' });
  await panel.save();
  await panel.tab('Lista de Produtos');
  await panel.fill({ Produto: 'dipirona' });
  await page.getByRole('option', { name: 'DIPIRONA' }).click();
  await panel.fill({ 'Valor unitário': '9' });
  await panel.press('Salvar');
  await expect(panel.dialog('Atenção')).toContainText('ainda não entrou na lista');
  await panel.press('OK');
  await panel.press('Fechar');
  await panel.press('Continuar editando');
  await panel.fill({ Desconto: '1,2,3' });
  await page.keyboard.press('Enter');
  await panel.look('typing-entry-row');
  await panel.press('Limpar a linha');
  await panel.press('Fechar');
}

async function typeInGrid(page, panel) {
  await panel.open('Precificações');
  await page.getByLabel('Todo o catálogo').check();
  await panel.press('Filtrar');
  await panel.row('DIPIRONA').getByRole('checkbox').check();
  const cell = panel.row('DIPIRONA').locator('[col-id="prod_prvenda"]');
  const editor = cell.locator('input');
  await cell.click();
  const drawn = await cell.elementHandle();
  const untilEditing = (wanted) =>
    page.waitForFunction(([within, on]) => (within.querySelector('input:focus') !== null) === on, [drawn, wanted]);
  await everyWritingIsRead(page, 3, async (type) => {
    await page.keyboard.press('Enter');
    await untilEditing(true);
    await type();
    await page.keyboard.press('Enter');
    await untilEditing(false);
    return /[\d.,]+$/.exec((await drawn.innerText()).trim())[0];
  });

  await cell.dblclick();
  await expect(editor).toBeFocused();
  await page.keyboard.type('12,500\n');
  await panel.press('Salvar');
  await expect(editor).toHaveValue('12,500');
  await expect(editor).toBeFocused();
  await expect(page.locator('.data-grid').getByRole('alert')).toContainText('Use até 2 casas decimais');
  await panel.look('typing-cell');
  await page.keyboard.press('Escape');

  await panel.tab('Classificação');
  await panel.fill({ 'Tipo de alteração': 'fixo', 'Preço a alterar': 'venda', Valor: '1.250,50' });
  await page.keyboard.press('Enter');
  await expect(cell).toContainText('1.250,50');
}

test('what a person types is what is stored', async ({ page, program }) => {
  const panel = await signedIn(page, program);
  await test.step('amounts, dates, numbers and a dependant, in a form', () => typeClient(page, panel));
  await test.step('an unlikely date is named, and a lost answer posts once', () => loseAnswer(page, panel));
  await test.step('a row that was not added holds its form', () => typeInKit(page, panel));
  await test.step('amounts in a grid, and in the repricing', () => typeInGrid(page, panel));
});
