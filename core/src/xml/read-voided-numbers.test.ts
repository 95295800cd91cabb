import { expect, test } from 'vitest';
import { describeDocument, voidsNothingReason } from '../index.ts';
import { readFiscalDocument } from './index.ts';

const RANGE = '<CNPJ>11222333000181</CNPJ><mod>65</mod><serie>002</serie><nNFIni>0007</nNFIni><nNFFin>9</nNFFin>';
const REQUEST = `<inutNFe><infInut><tpAmb>1</tpAmb>${RANGE}</infInut></inutNFe>`;
const reply = (fields = `<cStat>102</cStat>${RANGE}`) =>
  `<retInutNFe><infInut>${fields}<dhRecbto>2026-03-10T11:00:00-03:00</dhRecbto></infInut></retInutNFe>`;
const read = (xml) => readFiscalDocument(xml).document;

test.each([
  ['bare', reply()],
  ['in procInutNFe', `<procInutNFe>${REQUEST}${reply()}</procInutNFe>`],
  [
    'in a SOAP envelope',
    `<s:Envelope xmlns:s="x"><s:Body><nfeResultMsg>${reply()}</nfeResultMsg></s:Body></s:Envelope>`,
  ],
  [
    'whose reply leaves the range to its request',
    `<ProcInutNFe>${REQUEST}${reply('<cStat>102</cStat>')}</ProcInutNFe>`,
  ],
  ['whose request asks for more', `<procInutNFe>${REQUEST.replace('>9<', '>99<')}${reply()}</procInutNFe>`],
])('an inutilização %s voids 7 to 9', (_form, xml) => {
  expect(read(xml)).toEqual({
    kind: 'voiding',
    key: null,
    cStat: '102',
    reply: null,
    accepted: true,
    range: { issuerTaxId: '11222333000181', model: '65', series: '2', from: 7, to: 9 },
    registeredAt: '2026-03-10T11:00:00-03:00',
    testEnvironment: false,
  });
  expect([voidsNothingReason(read(xml)), describeDocument(read(xml))]).toEqual([null, 'uma inutilização de numeração']);
});

test.each([
  [REQUEST, 'não traz a resposta da SEFAZ'],
  [`<procInutNFe>${REQUEST}</procInutNFe>`, 'não traz a resposta da SEFAZ'],
  [
    reply('<cStat>241</cStat><xMotivo>Número já utilizado</xMotivo>'),
    'rejeitou esta inutilização (código 241: Número já utilizado)',
  ],
  [reply(`<cStat>563</cStat>${RANGE}`), '(código 563)'],
])('one that SEFAZ did not accept has no range, and says why', (xml, cause) => {
  expect(read(xml)).toMatchObject({ accepted: false, range: null });
  expect(voidsNothingReason(read(xml)).message).toContain(cause);
});

test('one from the test environment only counts where those are taken', () => {
  const voided = read(reply(`<tpAmb>2</tpAmb><cStat>102</cStat>${RANGE}`));
  expect(voidsNothingReason(voided).message).toContain('homologação');
  expect(voidsNothingReason(voided, { acceptTestEnvironment: true })).toBeNull();
});

test.each([
  [reply().replace('>9<', '>6<'), 'A inutilização vai do número 7 ao 6, que é menor.'],
  [reply().replace('>9<', '>1234567890<'), 'O campo nNFFin da inutilização não é válido: 1234567890.'],
  [reply().replace('>0007<', '>00<'), 'O campo nNFIni da inutilização não é válido: 00.'],
  [reply().replace('>65<', '>57<'), 'O campo mod da inutilização não é válido: 57.'],
  [reply('<cStat>102</cStat>'), 'Falta o campo CNPJ em <infInut>.'],
  [`<lote>${reply()}${reply()}</lote>`, 'O arquivo traz várias inutilizações. Envie um XML para cada uma.'],
])('a damaged one is refused with its cause', (xml, message) => {
  expect(readFiscalDocument(xml)).toMatchObject({ ok: false, message });
});
