import { isMonophase } from '@webgestor/core';
import type { SampleProduct } from './catalogue.ts';
import { SUPPLIERS } from './companies.ts';
import type { MadeItem } from './fiscal-xml.ts';

// The tax codes on the sample's documents. A few products in a hundred have one of the faults that real chains have.

function taxClassOf({ range }: SampleProduct): string | undefined {
  if (range.category === 'Conveniência') return undefined;
  if (range.monitored) return range.popularPharmacy ? '200009' : '200032';
  return range.category === 'Infantil' ? '200035' : '000001';
}

export function invoicedTaxes(product: SampleProduct): Partial<MadeItem> {
  const { index, range } = product;
  return {
    pisCst: isMonophase(range.ncm) ? '04' : '49',
    taxClass: taxClassOf(product),
    ...(index % 83 === 5 && { cfop: SUPPLIERS[range.supplier].uf === 'SP' ? '5102' : '6102', icmsCst: '00' }),
  };
}

export function printedTaxes(product: SampleProduct): Partial<MadeItem> {
  const { index, range } = product;
  const isPisWrong = index % 23 === 4;
  return {
    pisCst: isMonophase(range.ncm) === isPisWrong ? '49' : '04',
    taxClass: index % 47 === 9 ? '000001' : taxClassOf(product),
    ...(index % 53 === 11 ? { cfop: '5102', icmsCst: '102' } : { icmsCst: '500' }),
  };
}

export const recordedNcm = ({ index, range }: SampleProduct): string | null => (index % 131 === 17 ? null : range.ncm);
