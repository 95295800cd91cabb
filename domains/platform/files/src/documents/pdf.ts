import { type CellKind, cellText, isFigure, refusal, rowsWithTotals, type Table } from '@webgestor/contract';
import encodeBarcode from 'jsbarcode';
import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';

export type PdfContent = Content;

/** It is drawn in another thread, so it holds no function: a table names the layout `list`, `boxes` or pdfmake's own. */
export interface PdfDocument {
  title: string;
  /** What the figures cover, one phrase each: `Loja: Centro`. */
  filters?: readonly string[];
  landscape?: boolean;
  content: PdfContent;
  /**
   * For a document with a frame of its own: it gets no head or foot, and these settings instead. In their `header`,
   * `{pagina}` and `{paginas}` stand for the page's number and the count.
   */
  frame?: Partial<Omit<TDocumentDefinitions, 'content'>>;
}

export const PDF_COLORS = { accent: '#0b6e61', text: '#1c2527', dimmed: '#5c686d', line: '#d5dcdf', tint: '#e8f7f4' };

/** About a hundred pages. */
export const MAX_PDF_ROWS = 5000;

const WIDTHS: Record<CellKind, number | '*' | 'auto'> = {
  text: '*',
  code: 'auto',
  money: 'auto',
  quantity: 'auto',
  percent: 'auto',
  date: 'auto',
  taxId: 'auto',
  flag: 'auto',
};

export function assertFitsPdf(rows: number): void {
  if (rows <= MAX_PDF_ROWS) return;
  const [count, limit] = [rows, MAX_PDF_ROWS].map((each) => each.toLocaleString('pt-BR'));
  const message = `São ${count} linhas, e um PDF comporta até ${limit}. Exporte a planilha ou use mais filtros.`;
  throw refusal('too-large-for-pdf', message, { status: 413 });
}

/** A table whose heads repeat on every page, with its totals last. */
export function pdfTable<Field extends string>(table: Table<Field>): PdfContent {
  const { columns, rows, totals } = table;
  assertFitsPdf(rows.length);
  if (rows.length === 0) return { text: 'Nenhum registro encontrado', color: PDF_COLORS.dimmed, margin: [0, 8] };

  const placed = (kind: CellKind): TableCell & object => ({
    text: '',
    alignment: isFigure(kind) ? 'right' : 'left',
    noWrap: kind !== 'text',
  });
  const head = columns.map(({ title, kind }) => ({ ...placed(kind), text: title, style: 'head' }));
  const body = rowsWithTotals(table).map((row, index) => {
    const isTotal = totals !== undefined && index === rows.length;
    return columns.map(({ field, kind }) => ({
      ...placed(kind),
      text: cellText(kind, row[field]) ?? (isTotal ? '' : '–'),
      style: isTotal ? 'total' : undefined,
    }));
  });
  return {
    layout: 'list',
    table: {
      headerRows: 1,
      dontBreakRows: true,
      widths: columns.map(({ kind, width }) => width ?? WIDTHS[kind]),
      body: [head, ...body] as TableCell[][],
    },
  };
}

/** Labelled values side by side: the fields of a record, or a report's headline figures. */
export function pdfFacts(facts: readonly (readonly [label: string, value: string | null | undefined])[]): PdfContent {
  return {
    columnGap: 12,
    margin: [0, 0, 0, 10],
    columns: facts.map(([label, value]) => [
      { text: label, style: 'label' },
      { text: value || '–', fontSize: 10 },
    ]),
  };
}

export function pdfHeading(text: string): PdfContent {
  return { text, style: 'heading', headlineLevel: 1 };
}

export function pdfBarcode(
  text: string,
  format: 'CODE128' | 'EAN13' | 'EAN8',
  width: number,
  height: number,
): PdfContent {
  const target: { encodings?: { data: string }[] } = {};
  encodeBarcode(target, text, { format, flat: true });
  const modules = target.encodings![0]!.data;
  const unit = width / modules.length;
  const bars = [...modules.matchAll(/1+/g)];
  return {
    alignment: 'center',
    canvas: bars.map(({ index, 0: bar }) => ({
      type: 'rect',
      x: index * unit,
      y: 0,
      w: bar.length * unit,
      h: height,
      color: 'black',
    })),
  };
}
