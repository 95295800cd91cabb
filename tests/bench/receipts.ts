import { readFileSync } from 'node:fs';
import { Random } from '@webgestor/app/demo';
import { XMLParser } from 'fast-xml-parser';
import { BRANCH, HEAD_OFFICE, invoice, item, receipt, xmlFile } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { measureCommand, seconds, timed, times } from './measure.ts';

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
function asIssued({ name, xml }) {
  const totals = elements(
    'vBC vICMS vICMSDeson vFCP vBCST vST vFCPST vFCPSTRet vFrete vSeg vDesc vII vIPI vIPIDevol vPIS vCOFINS vOutro',
    '0.00',
  );
  const signature = `<infNFeSupl>${elements('qrCode urlChave', 'q'.repeat(120))}</infNFeSupl><Signature><SignedInfo>${algorithms('CanonicalizationMethod SignatureMethod')}<Reference><Transforms>${algorithms('Transform Transform')}</Transforms>${algorithms('DigestMethod')}${elements('DigestValue', 'd'.repeat(28))}</Reference></SignedInfo>${elements('SignatureValue', 's'.repeat(344))}<KeyInfo><X509Data>${elements('X509Certificate', 'c'.repeat(2600))}</X509Data></KeyInfo></Signature>`;
  return xmlFile(name, xml.replace('<ICMSTot>', `$&${totals}`).replace('</infNFe>', `$&${signature}`));
}

/** Two stores' receipts of one to four lines, one every two minutes. */
export function receipts(count) {
  const random = new Random('receipts');
  return Array.from({ length: count }, (_, index) => {
    const lines = Array.from({ length: random.between(1, 4) }, () =>
      item(1 + Math.floor(PRODUCTS * random.next() ** 2), random.between(1, 3), '12.90'),
    );
    const issuedAt = new Date(Date.parse('2026-03-03') + index * 120_000).toISOString();
    return asIssued(receipt(index + 1, lines, { issuedAt, issuer: index % 2 ? HEAD_OFFICE : BRANCH }));
  });
}

export function stockingInvoices() {
  const half = (first) => Array.from({ length: PRODUCTS / 2 }, (_, index) => item(first + index, 100, '7.77'));
  return [HEAD_OFFICE, BRANCH].flatMap((recipient, store) =>
    [1, 1 + PRODUCTS / 2].map((first) => invoice(first + store, half(first), { recipient })),
  );
}

async function load(count) {
  const program = await (await install()).setUp();
  try {
    program.write(stockingInvoices(), 'notas');
    await measureCommand(program, ['import', 'notas', '--launch']);
    const paths = program.write(receipts(count), 'cupons');
    const parser = new XMLParser({ ignoreAttributes: false, parseTagValue: false });
    const parsing = await timed(() => paths.forEach((path) => parser.parse(readFileSync(path, 'utf8'))));
    const loading = await measureCommand(program, ['import', 'cupons']);
    await measureCommand(program, ['check']);
    return { parsing, ...loading };
  } finally {
    await program.remove();
  }
}

export async function benchReceipts(report) {
  const [few, many] = [await load(2000), await load(20_000)];
  report('Parsing 20,000 receipts with fast-xml-parser', seconds(many.parsing));
  report('Importing them (target: 3× the parsing)', `${seconds(many.time)}, ${times(many.time / many.parsing)}`);
  report('Peak memory (target: 500 MB)', `${many.memory} MB`);
  report('Against importing 2,000 (target: about 10×)', times(many.time / few.time));
}
