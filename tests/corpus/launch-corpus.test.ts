import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@webgestor/core/xml';
import { describe, expect, test } from 'vitest';
import { HEAD_OFFICE, startNetwork, SUPPLIER, xmlFile } from '../support/index.ts';

const folder = process.env.WEBGESTOR_CORPUS && join(process.env.WEBGESTOR_CORPUS, 'nfe');

/** The units that enter, their cost and the bills, worked out from each file's own fields without the product. */
const BOOKS = {
  '310-batch-only-in-text': [13, 3528.78, 3528.78],
  '41-items-st-discount': [440, 3251.92, 3251.92],
  'alphanumeric-cnpj': [1, 1950, 1950],
  // Its instalment leaves the freight out.
  'authorised-one-cent-off': [133.722, 2631.45, 2610.44],
  'batch-quantity-differs': [1, 84.9, 84.9],
  'bonus-21-items': [102, 0, 0],
  'box-of-six-ucom-utrib': [42, 376.56, 376.56],
  'cancellation-appended': [106.85, 581.55, 581.55],
  // Its second line is a service.
  'cancelled-in-protocol-service-item': [10, 450, 540],
  'complementary-zero-quantity': [0, 0, 20.8],
  'debit-note-interest': [0, 0, 100],
  'desonerado-flag-1-freight-insurance': [1000, 4203.9, 4203.9],
  'desonerado-not-deducted': [3, 849, 849],
  'fcp-st-totals-disagree': [2, 289.21, 280],
  'freight-to-consumer': [54, 347.28, 347.28],
  'ibs-cbs-st-ipi-14-items': [1340, 3987.91, 3987.91],
  // This and `return-simples-st` are their issuers' own entry notes.
  'import-total-exempt-from-w16': [0, 0, 0],
  'imposto-seletivo-totals-disagree': [6, 2397.76, 164746.81],
  'issuer-with-cpf': [30, 750, 750],
  'layout-200-ipi': [1, 51.69, 51.69],
  'med-rastro-several-batches': [300, 1950, 1950],
  'no-namespace-bom': [10, 5, 5],
  'pharmacy-transfer-310-batch-in-med': [42, 258.63, 0],
  'pix-several-payments': [5, 1000, 1000],
  'rastro-leading-zero-batch': [30, 240, 240],
  'repeated-gtin-fractional': [492.27, 3471.64, 3471.64],
  'return-simples-st': [0, 0, 0],
  'several-instalments-sem-gtin': [6, 5780, 5780],
  'simples-st-outside-instalments': [282, 2571.89, 2522.52],
  // Only the ST of the bonus is paid for.
  'st-with-bonus-items': [40, 96.77, 96.77],
};

/** The invoice as if it stood, and had been sent to the head office. A masked issuer gets a CNPJ. */
function readdressed(name) {
  return decodeText(readFileSync(join(folder, `nfe-${name}.xml`)))
    .replace(/(<dest>\s*)<(CNPJ|CPF|idEstrangeiro)(\/>|>[^<]*<\/\2>)/, `$1<CNPJ>${HEAD_OFFICE.cnpj}</CNPJ>`)
    .replace(/(<emit>\s*<CNPJ>)X+</, `$1${SUPPLIER.cnpj}<`)
    .replace(/<cStat>(101|135)</g, (_match, code) => `<cStat>${code === '101' ? 100 : 573}<`);
}

describe.runIf(folder)('real invoices', () => {
  test('each has its figures here', () => {
    const names = readdirSync(folder).flatMap((name) => /^nfe-(.+)\.xml$/.exec(name)?.[1] ?? []);
    expect(names.toSorted()).toEqual(Object.keys(BOOKS).toSorted());
  });

  test.each(Object.entries(BOOKS))('%s is launched, and gives %j', async (name, figures) => {
    const network = await startNetwork({ sample: true });
    network.clock.now = new Date('2026-12-01T12:00:00Z');
    const [{ situacao, msg }] = await network.load([xmlFile(name, readdressed(name))], { lancar: true });
    expect(situacao, msg).toBe('carregado');
    const { stockQuantity, stockValue, payablesAmount } = await network.books();
    expect([stockQuantity, stockValue, payablesAmount].map(Number)).toEqual(figures);
  });
});
