import { readFileSync } from 'node:fs';
import { Random } from '@webgestor/app/demo';
import { groupBy } from '@webgestor/contract';
import { addDays } from '@webgestor/core';
import { XMLParser } from 'fast-xml-parser';
import { BRANCH, HEAD_OFFICE, invoice, item, receipt, xmlFile } from '../support/documents.ts';
import { administer, SERVER_URL } from '../support/postgres.ts';
import { compared, measureCommand, seconds, timed, times } from './measure.ts';
import { beforeAndNow, VERSIONS } from './released.ts';

const PRODUCTS = 1980;

const elements = (names, text) =>
  names
    .split(' ')
    .map((name) => `<${name}>${text}</${name}>`)
    .join('');
const algorithms = (names) =>
  names
    .split(' ')
    .map((name) => `<${name} Algorithm="http://www.w3.org/2000/09/xmldsig#"/>`)
    .join('');

/** What every authorised receipt carries and a made-up one lacks: the other totals, the QR code and the signature. */
export function asIssued({ name, xml }) {
  const totals = elements(
    'vBC vICMS vICMSDeson vFCP vBCST vST vFCPST vFCPSTRet vFrete vSeg vDesc vII vIPI vIPIDevol vPIS vCOFINS vOutro',
    '0.00',
  );
  const signature = `<infNFeSupl>${elements('qrCode urlChave', 'q'.repeat(120))}</infNFeSupl><Signature><SignedInfo>${algorithms('CanonicalizationMethod SignatureMethod')}<Reference><Transforms>${algorithms('Transform Transform')}</Transforms>${algorithms('DigestMethod')}${elements('DigestValue', 'd'.repeat(28))}</Reference></SignedInfo>${elements('SignatureValue', 's'.repeat(344))}<KeyInfo><X509Data>${elements('X509Certificate', 'c'.repeat(2600))}</X509Data></KeyInfo></Signature>`;
  return xmlFile(name, xml.replace('<ICMSTot>', `$&${totals}`).replace('</infNFe>', `$&${signature}`));
}

/** Two stores' receipts of one to four lines, at a steady pace. */
function receipts(count, start = '2026-03-03', pauseMs = 120_000) {
  const random = new Random('receipts');
  return Array.from({ length: count }, (_, index) => {
    const lines = Array.from({ length: random.between(1, 4) }, () =>
      item(1 + Math.floor(PRODUCTS * random.next() ** 2), random.between(1, 3), '12.90'),
    );
    const issuedAt = new Date(Date.parse(start) + index * pauseMs).toISOString();
    return { ...asIssued(receipt(index + 1, lines, { issuedAt, issuer: index % 2 ? HEAD_OFFICE : BRANCH })), issuedAt };
  });
}

function stockingInvoices() {
  const half = (first) => Array.from({ length: PRODUCTS / 2 }, (_, index) => item(first + index, 100, '7.77'));
  return [HEAD_OFFICE, BRANCH].flatMap((recipient, store) =>
    [1, 1 + PRODUCTS / 2].map((first) => invoice(first + store, half(first), { recipient })),
  );
}

async function withProgram(install, options, measure) {
  const program = await (await install(options)).setUp();
  return measure(program).finally(() => program.remove());
}

async function loadReceipts(program) {
  program.write(stockingInvoices(), 'notas');
  await measureCommand(program, ['import', 'notas', '--launch']);
  const paths = program.write(receipts(20_000), 'cupons');
  const parser = new XMLParser({ ignoreAttributes: false, parseTagValue: false });
  const parsing = await timed(() => paths.forEach((path) => parser.parse(readFileSync(path, 'utf8'))));
  return { parsing, ...(await measureCommand(program, ['import', 'cupons'])) };
}

export async function benchReceipts(report) {
  const { parsing, time, memory } = await withProgram(VERSIONS.now, {}, loadReceipts);
  report('Parsing 20,000 receipts with fast-xml-parser', seconds(parsing));
  report('Importing them (target: 1.2× the parsing)', `${seconds(time)}, ${times(time / parsing)}, in ${memory} MB`);
}

export async function benchEmbeddedReceipts(report) {
  const [before, now] = await beforeAndNow((install) => withProgram(install, { embedded: true }, loadReceipts));
  report('Importing 20,000 receipts, embedded (target: 0.5×)', compared([before.time, now.time]));
  report('Its peak memory (target: 800 MB)', `${before.memory} MB before, ${now.memory} MB now`);
}

/** Each week brings each store an invoice of an eighth of the products, at a cost that keeps changing. */
function yearOfDocuments() {
  const invoices = Array.from({ length: 52 * 2 }, (_, index) => {
    const week = index >> 1;
    const codes = Array.from({ length: PRODUCTS }, (_, code) => code + 1).filter((code) => code % 8 === week % 8);
    const issuedAt = `${addDays('2025-01-01', 7 * week)}T08:00:00-03:00`;
    const lines = codes.map((code) => item(code, 3 + Math.round(60 / Math.sqrt(code)), (7 + week / 50).toFixed(2)));
    return { ...invoice(index + 1, lines, { issuedAt, recipient: index % 2 ? HEAD_OFFICE : BRANCH }), issuedAt };
  });
  const files = [...invoices, ...receipts(12_000, '2025-01-01T12:00:00Z', (364 * 86_400_000) / 12_000)];
  return files.sort((a, b) => a.issuedAt.localeCompare(b.issuedAt));
}

/** Imports each group of files in a command of its own, and in the order given. */
async function loadInTurns(program, groups) {
  let time = 0;
  for (const [turn, files] of groups.entries()) {
    const numbered = files.map(({ bytes }, index) => ({ name: `${String(index).padStart(6, '0')}.xml`, bytes }));
    program.write(numbered, `parte-${turn}`);
    time += (await measureCommand(program, ['import', `parte-${turn}`, '--launch'])).time;
  }
  const { code, stdout } = await program.run(['check', '--json']);
  if (code !== 0) throw new Error(stdout);
  const { rows } = await administer(`select pg_total_relation_size('movimentos') as bytes`, program.databaseUrl);
  return { time, books: stdout, ledger: Number(rows[0].bytes) };
}

export async function benchOrder(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const [files, random] = [yearOfDocuments(), new Random('order')];
  const months = [...groupBy(files, ({ issuedAt }) => issuedAt.slice(0, 7)).values()];
  const shuffled = files.map((file) => [random.next(), file]).sort(([a], [b]) => a - b);
  for (const [what, ...orders] of [
    ['One import of a year, sorted and shuffled (target: 1.2×)', [files], [shuffled.map(([, file]) => file)]],
    ['Twelve imports, oldest and newest first (target: 2×)', months, months.toReversed()],
  ]) {
    const loaded = [];
    for (const groups of orders) loaded.push(await withProgram(VERSIONS.now, {}, (it) => loadInTurns(it, groups)));
    const [best, worst] = loaded;
    if (best.books !== worst.books) throw new Error(`The books differ:\n${best.books}${worst.books}`);
    report(what, `${seconds(best.time)} and ${seconds(worst.time)}: ${times(worst.time / best.time)}`);
    report("  The ledger's size on disk", times(worst.ledger / best.ledger));
  }
}
