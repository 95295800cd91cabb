import { read, utils } from '@e965/xlsx';
import { chromium } from '@playwright/test';
import { sampleCatalogue } from '@webgestor/app/demo';
import { productsContract } from '@webgestor/catalog/contract';
import { importContract } from '@webgestor/integration/contract';
import config from '../../playwright.config.ts';
import { drive } from '../browser/panel.ts';
import { cmedList } from '../support/cmed-list.ts';
import { invoice, item } from '../support/documents.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { workbook } from '../support/sheets.ts';
import { compared, measureCommand, median, seconds, timed, times } from './measure.ts';
import { beforeAndNow } from './released.ts';
import { typical, whileOthersWait, withServer } from './served.ts';

const milliseconds = (time) => `${(time * 1000).toFixed(1)} ms`;
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const readingTime = (bytes) =>
  timed(() =>
    Object.values(read(bytes, { dense: true }).Sheets).map((sheet) => utils.sheet_to_json(sheet, { header: 1 })),
  );

function productSheetOf(count) {
  const rows = sampleCatalogue(count).map(({ barcode, name, size, price, cost, range, index }) => [
    index + 1,
    barcode,
    name,
    size,
    price.toNumber(),
    cost.toNumber(),
    range.category,
    range.supplier,
    range.ncm,
  ]);
  return workbook([
    ['Código', 'EAN', 'Descrição', 'Apresentação', 'Preço de venda', 'Custo', 'Grupo', 'Fabricante', 'NCM'],
    ...rows,
  ]);
}

export async function loadProducts(served, count) {
  const sheet = productSheetOf(count);
  const figures = {
    reading: await readingTime(sheet),
    ...(await whileOthersWait(served, 'planilhas/produtos', { arquivo: base64(sheet) })),
  };
  await served.program.sql('vacuum analyze');
  return figures;
}

/** A product import, then a repricing of them all and a launch of 990 lines, on the release and on this checkout. */
export async function benchBulkCommands(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const [before, now] = await beforeAndNow((install) =>
    withServer(
      async (served) => {
        const importing = await loadProducts(served, 30_000);
        const repricings = [];
        for (const over of [0, 1, 2]) repricings.push((await reprice(served, over)).time);
        const lines = Array.from({ length: 990 }, (_, index) => item(index + 1, 2, '5.00', { pmc: '9.00' }));
        const launches = [];
        for (const number of [1, 2, 3, 4]) {
          const arquivos = [{ nome: 'nota.xml', conteudo: invoice(number, lines).bytes }];
          launches.push(await timed(() => served.api(importContract.load, { arquivos, lancar: true })));
        }
        return [importing.time, median(repricings), median(launches.slice(1))];
      },
      {},
      install,
    ),
  );
  report('Importing 30,000 products (target: 0.67×)', compared([before[0], now[0]]));
  report('Repricing them (target: 1×)', compared([before[1], now[1]]));
  report('Launching an invoice of 990 known products (target: 1×)', compared([before[2], now[2]]));
}

export async function benchCatalogue(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const small = {};
  for (const count of [3000, 30_000]) {
    await withServer(async (served) => {
      const { reading, time, longest } = await loadProducts(served, count);
      const lists = {
        'a search by part of a name': { produto: 'potassica 50' },
        'a search by barcode': { produto: sampleCatalogue(2000)[1999].barcode },
        'the first page': {},
        'the last page': { paginacao: { pagina: count / 10 } },
      };
      for (const [name, filter] of Object.entries(lists)) {
        const taken = await typical(() => served.api(productsContract.list, filter));
        if (name in small)
          report(
            `Among 30,000 products, ${name} (target: 3× that among 3,000)`,
            `${milliseconds(taken)}, ${times(taken / small[name])}`,
          );
        small[name] = taken;
      }
      if (count === 3000) return;
      report('Importing 30,000 products, against reading the xlsx', `${seconds(time)}, ${times(time / reading)}`);
      report('Longest wait of another request meanwhile', seconds(longest));
    });
  }
}

const BARE_REPRICING = `
  with cause as (insert into alteracoes_preco (instante, motivo) values (now(), 'Bare') returning alteracao_id),
  changed as (update precos set prod_prvenda = prod_prvenda + 1 returning produto_id, filial_id, prod_prvenda)
  insert into historico_precos select alteracao_id, produto_id, filial_id, 'prod_prvenda', prod_prvenda - 1, prod_prvenda, false, false from cause, changed`;

/** The time to preview every product, and the longest that the page went without drawing meanwhile. */
async function previewInBrowser({ server }) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use.viewport });
    const panel = drive(page, server.url);
    await panel.visit('admin/precificacoes?loja=1&todos=S&aba=classificacao');
    await panel.signIn();
    await panel.press('Marcar todos (30.000)');
    for (const [label, option] of [
      ['Tipo de alteração', 'Incremental'],
      ['Preço a alterar', 'Preço de Venda'],
      ['Tipo de valor', '(%)'],
      ['Preço de origem', 'Preço de Venda'],
    ])
      await panel.choose(label, option);
    await panel.fill({ Valor: '7' });
    await page.evaluate(
      'window.longest = 0; new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (longest = Math.max(longest, task.duration)))).observe({ type: "longtask" }); 0',
    );
    const time = await timed(
      async () => (await panel.press('Visualizar'), page.getByText('30.000 mudam de preço').waitFor()),
    );
    return { time, longest: (await page.evaluate('longest')) / 1000 };
  } finally {
    await browser.close();
  }
}

/** Adds R$ 1 to every price, which is now `over` the catalogue's. */
function reprice(served, over) {
  const produtos = sampleCatalogue(30_000).map(({ index, price }) => ({
    produto_id: index + 1,
    prod_prvenda: price.plus(over + 1).toFixed(2),
    anterior: { prod_prvenda: price.plus(over).toFixed(2) },
  }));
  return whileOthersWait(served, 'precificacao/precificar', { filial_id: 1, produtos });
}

export async function benchRepricing(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  await withServer(async (served) => {
    await loadProducts(served, 30_000);
    const bare = await timed(() => served.program.sql(BARE_REPRICING));
    const { time } = await reprice(served, 1);
    report(
      'Repricing 30,000 products (target: 5× a bare update with history)',
      `${seconds(time)}, ${times(time / bare)}`,
    );
    const preview = await previewInBrowser(served);
    report(
      'Previewing them in Chromium, and its longest task',
      `${seconds(preview.time)}, ${seconds(preview.longest)}`,
    );
  });
}

export async function benchCmed(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const bytes = cmedList(26_000);
  await withServer(async (served) => {
    await loadProducts(served, 15_000);
    const reading = await readingTime(bytes);
    const { time, longest } = await whileOthersWait(served, 'planilhas/cmed', { arquivo: base64(bytes) });
    report(
      `Importing 26,000 rows, ${Math.round(bytes.length / 1e6)} MB (target: 2× reading the xlsx)`,
      `${seconds(time)}, ${times(time / reading)}`,
    );
    report('Longest wait of another request meanwhile', seconds(longest));
    await served.program.sql('delete from cmed_medicamentos');
    const { memory } = await measureCommand(served.program, [
      'import',
      '--as',
      'cmed',
      ...served.program.write([{ name: 'cmed.xlsx', bytes }]),
    ]);
    report('Peak memory of `import --as cmed` (target: 1 GB)', `${memory} MB`);
  });
}
