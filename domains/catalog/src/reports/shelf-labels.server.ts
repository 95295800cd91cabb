import { groupBy, type ReportRow } from '@webgestor/contract';
import { formatDate, formatDecimal, formatMoney, type IsoDate, isValidGtin } from '@webgestor/core';
import { PDF_COLORS, pdfBarcode, type PdfContent, type PdfDocument } from '@webgestor/files';
import { chunk } from 'es-toolkit';

const A_ROW = 3;

/** In points. Eight rows of three fill an A4 page. */
const [WIDTH, HEIGHT, BARS] = [181, 94, 90];

/** What two lines hold. */
const LONGEST_NAME = 76;

function barcodeOf(code: string): PdfContent {
  const ean = isValidGtin(code) && ({ 13: 'EAN13', 8: 'EAN8' } as const)[code.length];
  return [
    pdfBarcode(code, ean || 'CODE128', BARS, 26),
    { text: code, fontSize: 7, alignment: 'center', margin: [0, 1, 0, 0] },
  ];
}

/** A longer price is set smaller, since a scanner needs blank paper beside the bars. */
const sizeOf = (price: string): number => Math.min(21, Math.floor(105 / price.length));

function validity({ termino, horario_fim }: ReportRow): string {
  if (!termino) return '';
  return `Até ${formatDate(String(termino))}${horario_fim ? `, às ${String(horario_fim)}` : ''}`;
}

function label(row: ReportRow, today: IsoDate): PdfContent {
  const { produto, produto_id, cod_barras, venda, promocao, termino, loja } = row;
  const isPromoted = promocao != null;
  const price = formatDecimal(String(isPromoted ? promocao : venda));
  const code = /^\d{1,14}$/.test(String(cod_barras)) ? cod_barras : produto_id;
  return [
    {
      text: String(produto).slice(0, LONGEST_NAME),
      bold: true,
      fontSize: 8.5,
      relativePosition: { x: 7, y: 4 },
      margin: [0, 0, 13, 0],
    },
    {
      margin: [7, 33, 6, 0],
      columns: [
        { width: BARS, margin: [0, 4, 0, 0], stack: [barcodeOf(String(code))] },
        {
          alignment: 'right',
          stack: [
            { text: isPromoted ? `De ${formatMoney(String(venda))} por` : ' ', fontSize: 7.5 },
            { text: [{ text: 'R$ ', fontSize: 8 }, price], bold: true, fontSize: sizeOf(price) },
          ],
        },
      ],
    },
    {
      columns: [
        { text: `${String(loja).slice(0, termino ? 18 : 36)} · ${formatDate(today)}`, color: PDF_COLORS.dimmed },
        { text: validity(row), width: 'auto', bold: true },
      ],
      fontSize: 6,
      margin: [7, 8, 6, 0],
    },
  ];
}

/** Labels to print on plain paper and cut along their lines. Each store starts a row. */
export function shelfLabels(rows: readonly ReportRow[], today: IsoDate): Pick<PdfDocument, 'content' | 'frame'> {
  const strips = [...groupBy(rows, ({ loja }) => loja).values()].flatMap((ofStore) => chunk(ofStore, A_ROW));
  const body = strips.map((some) =>
    Array.from({ length: A_ROW }, (_, index) => (some[index] ? label(some[index], today) : '')),
  );
  return {
    frame: { pageMargins: [19, 26, 19, 20] },
    content: {
      layout: 'boxes',
      table: { widths: Array<number>(A_ROW).fill(WIDTH), heights: HEIGHT, dontBreakRows: true, body },
    },
  };
}
