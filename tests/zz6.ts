import { signedIn } from './bench/served.ts';
import { assistantContract } from '@webgestor/purchasing/contract';
import { chromium } from '@playwright/test';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import config from '../playwright.config.ts';
import { drive } from './browser/panel.ts';
const url = 'http://127.0.0.1:3901/painelwebgestor/';
const api = await signedIn({ url });
if (process.argv[2]) {
  const { pedidos_sessao_id: sessao_id } = await api(assistantContract.createSession, {});
  await api(assistantContract.analyse, {
    filtros: { filial_id: 1, sessao_id, dataI: '2026-10-02', dataF: '2026-12-30', dias: 15 },
  });
}
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ viewport: config.use.viewport });
const panel = drive(page, url);
await panel.visit('/');
await panel.signIn(SAMPLE_CREDENTIALS);
await page.waitForURL(/principal/);
await page.waitForTimeout(1500);
for (const i of [0, 1]) {
  const t = Date.now();
  await panel.visit('admin/assistente-de-pedidos?sessao=1&loja=1&todos_produtos=S');
  await page.locator('[row-index="0"] [col-id="pedido_qtpedido"]').waitFor();
  console.log(
    'open',
    Date.now() - t,
    await page.evaluate(
      "JSON.stringify([performance.now(),...performance.getEntriesByType('resource').filter(e=>e.initiatorType=='fetch').map(e=>[e.name.slice(36,70),e.startTime|0,e.responseStart|0,e.responseEnd|0,e.decodedBodySize])])",
    ),
  );
}
await browser.close();
