import { endOfMonth, parseDate } from '../dates/calendar.ts';
import type { Batch, FiscalItem } from '../fiscal/document.ts';
import { toGtin14 } from '../identifiers/gtin.ts';
import { decimal, sum } from '../money/decimal.ts';
import type { Element } from './element.ts';

function readBarcode(product: Element, name: string): string | null {
  const text = product.text(name);
  return text !== null && toGtin14(text) !== null ? text : null;
}

/** Layout 4.00 has batches in `rastro`; earlier ones have them in `med`. */
function readBatches(product: Element): Batch[] {
  return [...product.all('rastro'), ...product.all('med').filter((med) => med.has('nLote'))].map((batch) => ({
    number: batch.text('nLote') ?? '',
    quantity: batch.number('qLote'),
    madeOn: batch.date('dFab'),
    expiresOn: batch.date('dVal'),
  }));
}

function dateAfter(label: RegExp, text: string): string | null {
  const [, day, monthAndYear] = new RegExp(`${label.source}\\W{1,3}(\\d\\d/)?(\\d\\d/\\d{4})`, 'i').exec(text) ?? [];
  const date = parseDate(`${day ?? '01/'}${monthAndYear}`);
  return date !== null && day === undefined ? endOfMonth(date) : date;
}

/** Reads a text such as `LOTE: A12 FAB: 01/02/2026 VAL: 01/02/2028`, when it names exactly one batch. */
function readBatchInText(text: string, quantity: string): Batch[] {
  const numbers = [...text.matchAll(/\b(?:lote|lt)[.:\s]{1,3}(\w[\w-]{0,19})/gi)];
  const expiresOn = numbers.length === 1 ? dateAfter(/\b(?:val|venc)[a-z]*/, text) : null;
  return expiresOn === null
    ? []
    : [{ number: numbers[0]![1]!, quantity, madeOn: dateAfter(/\bfab[a-z]*/, text), expiresOn }];
}

function addUp(amounts: string[]): string {
  const present = amounts.filter((amount) => amount !== '0.00');
  return present.length > 1 ? sum(present).toFixed(2) : (present[0] ?? '0.00');
}

function readOtherTaxes(detail: Element, icms: Element): string {
  const taxes = detail.child('imposto');
  const flagged = (name: string, value: string): string =>
    taxes.child(name).text(`indSoma${name}`) === '1' ? taxes.child(name).money(value) : '0.00';
  return addUp([
    taxes.child('II').money('vII'),
    detail.child('impostoDevol').child('IPI').money('vIPIDevol'),
    icms.money('vICMSMonoReten'),
    flagged('PISST', 'vPIS'),
    flagged('COFINSST', 'vCOFINS'),
  ]);
}

/** Reads one `det`. `deductsUnflagged` says what to do with exempt ICMS that has no `indDeduzDeson`. */
export function readItem(detail: Element, index: number, deductsUnflagged: boolean): FiscalItem {
  const product = detail.child('prod');
  const taxes = detail.child('imposto');
  const icms = taxes.child('ICMS').children()[0] ?? taxes.child('ICMS');
  const deductionFlag = icms.text('indDeduzDeson');
  const medicine = product.child('med');
  const pmc = medicine.money('vPMC');
  const quantity = product.number('qCom');
  const batches = readBatches(product);

  return {
    line: index + 1,
    code: product.text('cProd') ?? '',
    description: product.requiredText('xProd'),
    barcode: readBarcode(product, 'cEAN'),
    unitBarcode: readBarcode(product, 'cEANTrib'),
    ncm: product.text('NCM'),
    cest: product.text('CEST'),
    cfop: product.text('CFOP') ?? '',
    cst: (icms.text('orig') ?? icms.text('Orig') ?? '') + (icms.text('CST') ?? icms.text('CSOSN') ?? ''),
    unit: product.text('uCom') ?? 'UN',
    quantity,
    unitPrice: product.number('vUnCom'),
    taxedQuantity: product.has('qTrib') ? product.number('qTrib') : quantity,
    gross: product.money('vProd'),
    countsInTotal: product.text('indTot') !== '0' || taxes.has('ISSQN'),
    discount: addUp([product.money('vDesc'), product.money('vRatDesc')]),
    exemptIcms: (deductionFlag === null ? deductsUnflagged : deductionFlag === '1') ? icms.money('vICMSDeson') : '0.00',
    st: icms.money('vICMSST'),
    fcpSt: icms.money('vFCPST'),
    freight: product.money('vFrete'),
    insurance: product.money('vSeg'),
    other: addUp([product.money('vOutro'), product.money('vRatAcr')]),
    ipi: taxes.child('IPI').child('IPITrib').money('vIPI'),
    otherTaxes: readOtherTaxes(detail, icms),
    pmc: decimal(pmc).isZero() ? null : pmc,
    registration: medicine.text('cProdANVISA'),
    batches,
    batchesInText: batches.length > 0 ? [] : readBatchInText(detail.text('infAdProd') ?? '', quantity),
  };
}
