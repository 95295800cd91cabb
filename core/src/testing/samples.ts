import { readFileSync } from 'node:fs';
import { readFiscalDocument } from '../xml/index.ts';

export const SAMPLES = ['invoice', 'old-invoice', 'receipt', 'sat-receipt', 'cancellation', 'summary', 'distribution'];

export const sample = (name) => readFileSync(new URL(`samples/${name}.xml`, import.meta.url), 'utf8');

/** Reads a sample after replacing each [text, replacement] in it. */
export function readSample(name, ...changes) {
  const changed = changes.reduce((xml, [text, replacement]) => {
    if (xml.replace(text, replacement) === xml) throw new Error(`${name} has no ${text}`);
    return xml.replace(text, replacement);
  }, sample(name));
  const result = readFiscalDocument(changed);
  return result.ok ? result.document : result;
}

const NO_CHARGES = Object.fromEntries(
  ['discount', 'exemptIcms', 'st', 'fcpSt', 'freight', 'insurance', 'other', 'ipi', 'otherTaxes'].map((name) => [
    name,
    '0.00',
  ]),
);

/** Ten units for R$ 100,00, with nothing else on the line. */
export const item = (changes = {}) => ({
  ...NO_CHARGES,
  line: 1,
  code: 'P1',
  description: 'DIPIRONA GOTAS',
  cfop: '5102',
  barcode: null,
  unitBarcode: null,
  unit: 'UN',
  quantity: '10',
  taxedUnit: 'UN',
  taxedQuantity: changes.quantity ?? '10',
  taxes: { ibs: '0.00', cbs: '0.00', selective: '0.00', itemValue: null },
  taxesOnTop: '0.00',
  pmc: null,
  batches: [],
  batchesInText: [],
  gross: '100.00',
  countsInTotal: true,
  ...changes,
});

const INVOICE = readSample('invoice');

/** An authorised invoice of one such line. */
export const note = (changes = {}) => ({
  ...INVOICE,
  items: [item()],
  total: '100.00',
  payable: changes.total ?? '100.00',
  payments: [],
  totalWithNewTaxes: null,
  instalments: [],
  ...changes,
});
