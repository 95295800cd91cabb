import { decimal, type FiscalItem, type FiscalNote, formatMoney, formatQuantity } from '@webgestor/core';
import type { DanfeDetails } from '@webgestor/core/xml';
import type { PdfContent } from '@webgestor/files';
import { day, figure, joined, widthsOf } from './boxes.ts';

type Line = FiscalItem & DanfeDetails['items'][number];

function descriptionOf({ description, batches, pmc, taxes, infAdProd }: Line): string {
  const lots = batches.map(({ number, quantity, madeOn, expiresOn }) =>
    joined(
      [
        `Lote ${number}`,
        `Qtd. ${formatQuantity(quantity)}`,
        madeOn && `Fab. ${day(madeOn)}`,
        expiresOn && `Val. ${day(expiresOn)}`,
      ],
      '  ',
    ),
  );
  const newTaxes =
    taxes.ibsCbsCst &&
    joined(
      [
        taxes.taxClass && `cClassTrib ${taxes.taxClass}`,
        `IBS ${figure(taxes.ibs)}`,
        `CBS ${figure(taxes.cbs)}`,
        taxes.selective === '0.00' ? null : `IS ${figure(taxes.selective)}`,
      ],
      '  ',
    );
  return joined([description, ...lots, pmc && `PMC ${formatMoney(pmc)}`, newTaxes, infAdProd], '\n');
}

const COLUMNS: [title: string, share: number, textOf: (line: Line) => string | null | undefined][] = [
  ['Código', 48, ({ code }) => code],
  ['Descrição do produto', 168, descriptionOf],
  ['NCM/SH', 34, ({ ncm }) => ncm],
  ['CST', 20, ({ cst }) => cst],
  ['CFOP', 21, ({ cfop }) => cfop],
  ['Un.', 22, ({ unit }) => unit],
  ['Quant.', 31, ({ quantity }) => formatQuantity(quantity)],
  ['V. unit.', 38, ({ unitPrice }) => figure(unitPrice, Math.min(Math.max(decimal(unitPrice).decimalPlaces(), 2), 4))],
  ['V. desc.', 30, ({ discount }) => figure(discount)],
  ['V. total', 38, ({ gross }) => figure(gross)],
  ['BC ICMS', 38, ({ vBC }) => figure(vBC ?? '0')],
  ['V. ICMS', 33, ({ vICMS }) => figure(vICMS ?? '0')],
  ['V. IPI', 30, ({ ipi }) => figure(ipi)],
  ['% ICMS', 22, ({ pICMS }) => figure(pICMS ?? '0')],
  ['% IPI', 22, ({ pIPI }) => figure(pIPI ?? '0')],
];

const FIRST_FIGURE = 6;

/** A code with no spaces would otherwise widen its column past the page. */
const breakable = (text: string, length: number): string =>
  text.replace(new RegExp(`\\S{${length}}(?=\\S)`, 'g'), '$& ');

export function itemsTable(note: FiscalNote, details: DanfeDetails): PdfContent {
  const head = COLUMNS.map(([title]) => ({ text: title.toUpperCase(), fontSize: 5, alignment: 'center' as const }));
  const rows = note.items.map((item, index) =>
    COLUMNS.map(([, share, textOf], position) => {
      const text = textOf({ ...item, ...details.items[index]! }) ?? '';
      if (position >= FIRST_FIGURE) return { text, alignment: 'right' as const };
      return { text: position < 2 ? breakable(text, Math.floor(share / 4)) : text };
    }),
  );
  return {
    layout: 'boxes',
    fontSize: 6,
    table: { headerRows: 1, widths: widthsOf(COLUMNS.map(([, share]) => share)), body: [head, ...rows] },
  };
}
