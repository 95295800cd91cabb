import { chromium } from '@playwright/test';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { addDays } from '@webgestor/core';
import { assistantContract, settingsContract } from '@webgestor/purchasing/contract';
import { sql } from 'kysely';
import config from '../../playwright.config.ts';
import { drive } from '../browser/panel.ts';
import { administer, SERVER_URL } from '../support/postgres.ts';
import { bulkDatabase, withCopyOf } from './bulk-database.ts';
import { countingServer } from './counting-server.ts';
import { compared, median, mediansOf, seconds, times } from './measure.ts';
import { beforeAndNow, releasedBulkDatabase, VERSIONS } from './released.ts';
import { copyIsReady, signedIn, typical } from './served.ts';

async function benchAnalysis(report, { api, database, measure }) {
  const { dataF } = (await sql`select max(dia) as "dataF" from vendas`.execute(database)).rows[0];
  const dataI = addDays(dataF, -89);
  const readDemand = () =>
    sql`select produto_id, dia, sum(itemvend_quant) from vendas join itens_venda using (venda_id)
        where filial_id = 1 and not cancelado and dia between ${dataI} and ${dataF} group by 1, 2`.execute(database);

  const newSession = async () => (await api(assistantContract.createSession, {})).pedidos_sessao_id;
  const analyse = (sessao_id, more) =>
    api(assistantContract.analyse, { filtros: { filial_id: 1, sessao_id, dataI, dataF, dias: 15, ...more } });
  for (const [parametro, method] of Object.entries({ M: 'plain', E: 'statistical' })) {
    await api(settingsContract.save, { 0: { nome: 'ANALISE_METODO', parametro } });
    const [bare, time] = await mediansOf(readDemand, async () => analyse(await newSession()));
    report(
      `Analysing 90 days by the ${method} method, against reading daily demand`,
      `${seconds(time)} and ${seconds(bare)}, ${times(time / bare)} (target: 5×)`,
    );
  }
  const [day, period] = [await measure(() => analyse(1, { dataI: dataF })), await measure(() => analyse(1))];
  report('SQL statements to analyse one day and 90 (target: the same)', `${day.statements} and ${period.statements}`);
  report('It answered', (await analyse(1)).msg);
}

/** The time from an action to the second frame after it, in seconds. */
function framesAfter(page, action) {
  return page.evaluate(async (kind) => {
    const start = performance.now();
    if (kind === 'scroll') document.querySelector('.ag-body-vertical-scroll-viewport').scrollTop += 108;
    else document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  }, action);
}

async function timeGrid(url) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use.viewport });
    const panel = drive(page, url);
    await panel.visit('/');
    await panel.signIn(SAMPLE_CREDENTIALS);
    await page.waitForURL(/principal/);
    const cell = page.locator('[row-index="0"] [col-id="pedido_qtpedido"]');
    const opening = await typical(async () => {
      await panel.visit('admin/assistente-de-pedidos?sessao=1&loja=1&todos_produtos=S');
      await cell.waitFor();
    }, 3);
    const rows = Number(await page.locator('[aria-rowcount]').getAttribute('aria-rowcount')) - 1;
    await cell.click();
    const [edits, scrolls] = [[], []];
    for (let row = 0; row < 9; row += 1) {
      await page.keyboard.type(String(700 + row), { delay: 50 });
      edits.push(await framesAfter(page, 'enter'));
      await page.waitForTimeout(300);
    }
    for (let step = 0; step < 41; step += 1) scrolls.push(await framesAfter(page, 'scroll'));
    return { rows, opening, edit: median(edits), scroll: median(scrolls) };
  } finally {
    await browser.close();
  }
}

export async function benchPurchasing(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  await withCopyOf(await bulkDatabase('usual'), async (url) => {
    const server = await countingServer(url, SAMPLE_CREDENTIALS);
    await benchAnalysis(report, server).finally(() => server.close());
  });
}

async function timeOrderGrid(install) {
  const url = await (install === VERSIONS.now ? bulkDatabase : releasedBulkDatabase)('usual');
  const dataF = (await administer('select max(dia)::text as last from vendas', url)).rows[0].last;
  return withCopyOf(url, async (DATABASE_URL) => {
    const program = await install({ embedded: true });
    try {
      const server = await program.serve(['serve'], { DATABASE_URL });
      const api = await signedIn(server);
      const { pedidos_sessao_id: sessao_id } = await api(assistantContract.createSession, {});
      const filtros = { filial_id: 1, sessao_id, dataI: addDays(dataF, -89), dataF, dias: 15 };
      await api(assistantContract.analyse, { filtros });
      await copyIsReady(api);
      return await timeGrid(server.url);
    } finally {
      await program.remove();
    }
  });
}

export async function benchOrderGrid(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const [before, now] = await beforeAndNow(timeOrderGrid);
  report(`Loading the page with ${now.rows} rows in its grid (target: 0.33×)`, compared([before.opening, now.opening]));
  report('Typing a quantity in it, to the second frame', compared([before.edit, now.edit]));
  report('Scrolling it by three rows, to the second frame', compared([before.scroll, now.scroll]));
}
