import { sampleCatalogue } from '@webgestor/app/demo';
import { workbook } from './sheets.ts';

/** A made-up list in the official layout: 41 rows of titles, 74 columns, prices as text. */
export function cmedList(count) {
  const rates = ['12', '17', '17,5', '18', '19', '19,5', '20', '20,5', '21', '22', '22,5', '23'].flatMap((rate) => [
    `${rate} %`,
    `${rate} %  ALC`,
  ]);
  const prices = ['PF', 'PMC'].flatMap((kind) => ['Sem Impostos', '0 %', ...rates].map((rate) => `${kind} ${rate}`));
  const before =
    'SUBSTÂNCIA;CNPJ;LABORATÓRIO;CÓDIGO GGREM;REGISTRO;EAN 1;EAN 2;EAN 3;PRODUTO;APRESENTAÇÃO;CLASSE TERAPÊUTICA;TIPO DE PRODUTO (STATUS DO PRODUTO);REGIME DE PREÇO';
  const after =
    'RESTRIÇÃO HOSPITALAR;CAP;CONFAZ 87;ICMS 0%;ANÁLISE RECURSAL;LISTA DE CONCESSÃO DE CRÉDITO TRIBUTÁRIO (PIS/COFINS);COMERCIALIZAÇÃO;TARJA;DESTINAÇÃO COMERCIAL';
  const rows = sampleCatalogue(count).map(({ index, family, barcode, name, size, price }) => [
    ...[
      family,
      '11.222.333/0001-81',
      'LABORATÓRIO MODELO S.A.',
      String(5e14 + index),
      String(1e12 + index),
      barcode,
      '    -     ',
      '    -     ',
      name,
      size,
      'N2B - ANALGÉSICOS',
      'Genérico',
      'Regulado',
    ],
    ...prices.map((_, rank) => (price.toNumber() * (1 + rank / 100)).toFixed(2).replace('.', ',')),
    ...['Não', 'Não', 'Não', 'Não', '', 'Negativa', 'Sim', 'Tarja Vermelha', ''],
  ]);
  return workbook(
    [...Array.from({ length: 41 }, () => ['Nota']), [...before.split(';'), ...prices, ...after.split(';')], ...rows],
    'xlsx',
    { bookSST: true },
  );
}
