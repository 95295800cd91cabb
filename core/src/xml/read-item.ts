import type { Batch, FiscalItem, ItemTaxes } from '../fiscal/document.ts';
import { toGtin14 } from '../identifiers/gtin.ts';
import { decimal, sum } from '../money/decimal.ts';
import { batchesInText } from './batches-in-text.ts';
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

function readTaxes(detail: Element, icms: Element): ItemTaxes {
  const taxes = detail.child('imposto');
  const reform = taxes.child('IBSCBS');
  const amounts = reform.child('gIBSCBS');
  const ibsParts = [amounts.child('gIBSUF').money('vIBSUF'), amounts.child('gIBSMun').money('vIBSMun')];
  return {
    icms: icms.money('vICMS'),
    pisCst: taxes.child('PIS').children()[0]?.text('CST') ?? null,
    ibsCbsCst: reform.text('CST'),
    taxClass: reform.text('cClassTrib'),
    ibs: amounts.optionalMoney('vIBS') ?? addUp(ibsParts),
    cbs: amounts.child('gCBS').money('vCBS'),
    selective: taxes.child('IS').money('vIS'),
    itemValue: detail.optionalMoney('vItem'),
  };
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
  const description = product.requiredText('xProd');
  const unit = product.text('uCom') ?? 'UN';

  return {
    line: index + 1,
    code: product.text('cProd') ?? '',
    description,
    barcode: readBarcode(product, 'cEAN'),
    unitBarcode: readBarcode(product, 'cEANTrib'),
    ncm: product.text('NCM'),
    cest: product.text('CEST'),
    cfop: product.text('CFOP') ?? '',
    cst: (icms.text('orig') ?? icms.text('Orig') ?? '') + (icms.text('CST') ?? icms.text('CSOSN') ?? ''),
    unit,
    quantity,
    unitPrice: product.number('vUnCom'),
    taxedUnit: product.text('uTrib') ?? unit,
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
    taxes: readTaxes(detail, icms),
    taxesOnTop: '0.00',
    pmc: decimal(pmc).isZero() ? null : pmc,
    registration: medicine.text('cProdANVISA'),
    batches,
    batchesInText: batches.length > 0 ? [] : batchesInText([detail.text('infAdProd') ?? '', description], quantity),
  };
}
