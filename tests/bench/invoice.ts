import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { authenticate } from '@webgestor/access/server';
import { allRoutes } from '@webgestor/app/server';
import { openPostgres } from '@webgestor/database';
import { createServer } from '@webgestor/server';
import config from '../../playwright.config.ts';
import { drive } from '../browser/panel.ts';
import { invoice, item } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { testRuntime } from '../support/runtime.ts';
import { measureCommand, median, seconds, timed, times } from './measure.ts';

const linesOf = (length) => Array.from({ length }, (_, index) => item(index + 1, 2, '5.00', { pmc: '9.00' }));

/** From Enter on an edited price to the second frame after it, by the page's own clock. */
async function editPrice(page, line, price) {
  await page.locator(`[row-id="${line}"] [col-id="price"]`).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(price);
  const painted = await page.evaluateHandle(() => ({
    time: new Promise((resolve) => {
      addEventListener(
        'keydown',
        ({ timeStamp }) =>
          requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now() - timeStamp))),
        { once: true, capture: true },
      );
    }),
  }));
  await page.keyboard.press('Enter');
  const time = await painted.evaluate((pending) => pending.time);
  await page.keyboard.press('Escape');
  return time / 1000;
}

async function launch(page, panel, number, length, statements) {
  await panel.visit('admin/entrada-nfe');
  await page.getByRole('heading', { name: 'Entrada de NF-e' }).waitFor();
  const opening = await timed(async () => {
    await panel.upload([invoice(number, linesOf(length), { issuedAt: new Date().toISOString() })]);
    await page.locator('[row-id="1"] [col-id="price"]').waitFor();
  });
  const edits = [];
  for (const line of [1, 2, 3, 4, 5]) edits.push(await editPrice(page, line, `8,${number}0`));
  statements.length = 0;
  const launching = await timed(async () => {
    await panel.press('Lançar');
    await page.getByText('lançada com sucesso!').waitFor();
  });
  return { opening, edit: median(edits), launching, statements: statements.length };
}

export async function benchInvoice(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const program = await (await install()).setUp();
  await measureCommand(program, ['import', '--launch', ...program.write([invoice(1, linesOf(990))])]);
  const statements = [];
  const database = await openPostgres(program.databaseUrl);
  const counting = database.withPlugin({
    transformQuery: ({ node }) => (statements.push(node), node),
    transformResult: async ({ result }) => result,
  });
  const panelFolder = fileURLToPath(new URL('../../dist/panel', import.meta.url));
  const server = await createServer({
    runtime: testRuntime(counting),
    routes: allRoutes(),
    authenticate,
    panelFolder,
    logger: false,
  });
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use.viewport });
    const panel = drive(page, `${await server.listen({ host: '127.0.0.1', port: 0 })}/painelwebgestor/`);
    await panel.visit('/');
    await panel.signIn();
    await page.waitForURL(/principal/);
    const [small, large] = [
      await launch(page, panel, 2, 10, statements),
      await launch(page, panel, 3, 990, statements),
    ];
    report(
      'SQL statements to launch 10 lines and 990 (target: the same)',
      `${small.statements} and ${large.statements}`,
    );
    for (const [step, what] of [
      ['opening', 'Opening'],
      ['edit', 'Editing a price in'],
      ['launching', 'Launching'],
    ]) {
      report(`${what} 990 lines, against 10`, `${seconds(large[step])}, ${times(large[step] / small[step])}`);
    }
  } finally {
    await browser.close();
    await server.close();
    await database.destroy();
    await program.remove();
  }
}
