import { batch, boxes, caseBarcode, invoice, item, onDay, receipt, STRANGER } from '../support/index.ts';

// `released/misread-021.wgbackup` is what the release of schema 021 made of these, by `import --launch`.

const due = (amount) => ({ instalments: [{ dueDate: '2026-04-10', amount }] });
const billed = invoice(3, [item(2, 10, '20.00', { cfop: '5922' })], { ...onDay(3), ...due('200.00') });
const complemented = invoice(7, [item(5, 10, '10.00')], onDay(7));

export const INVOICES = [
  invoice(1, [boxes(1, 2, 12, '240.00', { pmc: '360.00' })], onDay(1)),
  invoice(2, [item(1, 5, '20.00', { pmc: '30.00' })], onDay(2)),
  billed,
  invoice(4, [item(2, 10, '20.00', { cfop: '5117' })], { ...onDay(4), references: [billed.key] }),
  invoice(
    5,
    [boxes(3, 2, 12, '120.00', { pmc: '15.00', batches: [batch('A', '6', '2026-09-01'), batch('B', '18')] })],
    onDay(5),
  ),
  invoice(6, [item(4, 10, '20.00', { cfop: '5910', st: '18.00' })], { ...onDay(6), ...due('18.00') }),
  invoice(9, [item(3, 5, '10.00', { unit: 'CX' })], onDay(9)),
  complemented,
  invoice(8, [item(5, 1, '15.00')], { ...onDay(8), purpose: '2', references: [complemented.key] }),
];

export const RECEIPTS = [
  receipt(1, [item(1, 1, '360.00', { barcode: caseBarcode(1), unit: 'CX' })]),
  receipt(2, [item(2, 6, '30.00', { newTaxes: { ibs: '0.18', cbs: '16.20' } })], {
    payments: [{ code: '03', amount: '196.38' }],
  }),
  receipt(3, [item(5, 2, '15.00')], { notes: 'Vendedor: 4 Pitanga; Farmácia Popular' }),
  ...[{}, { model: '55', recipient: STRANGER }].flatMap((kind, index) => [
    { ...receipt(4 + index, [item(3, 1, '15.00')], { ...kind, cStat: null }), name: `tentativa-${index}.xml` },
    receipt(4 + index, [item(3, 1, '15.00')], { ...kind, emissionType: '9' }),
  ]),
];
