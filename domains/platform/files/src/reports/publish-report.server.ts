import {
  cellText,
  refusal,
  type ReportPage,
  type ReportRow,
  type ReportTotals,
  shownColumns,
  type Table,
} from '@webgestor/contract';
import { formatQuantity } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import type { FileOrder } from '../documents/files.server.ts';
import { assertFitsPdf, MAX_PDF_ROWS, type PdfDocument, pdfFacts, pdfTable } from '../documents/pdf.ts';
import { MAX_SHEET_ROWS, startXlsx } from '../documents/xlsx-writer.ts';
import { allowedColumns, readingReport, readInParts, readPage, type Report } from './run-report.server.ts';

export interface PrintedReport extends Report {
  title: string;
  /** What it covers, one phrase each. */
  filters: string[];
  /** Headline figures, for the top of its PDF. */
  facts?: (totals: ReportTotals) => [label: string, value: string][];
  /** Draws a PDF that is not a table. */
  draw?: (rows: readonly ReportRow[]) => Pick<PdfDocument, 'content' | 'frame'>;
}

function tableOf(report: Report, { lista, somas }: ReportPage): Table {
  const columns = allowedColumns(report);
  const hasTotals = columns.some(({ field }) => field in somas);
  return { columns: shownColumns(columns, somas), rows: lista, totals: hasTotals ? somas : undefined };
}

/** In points: a character of the PDF's font, a cell's padding, the least that a text wraps to, and each page's room. */
const [CHARACTER, PADDING, NARROWEST, UPRIGHT, LANDSCAPE] = [4.7, 10, 60, 531, 777];

const totalOf = (widths: readonly number[]): number => widths.reduce((total, width) => total + width, 0);

/** Every column gets a share of the room that is left. Where there is none, long texts wrap, and figures never do. */
function laidOut(table: Table): Pick<PdfDocument, 'content' | 'landscape'> {
  const { columns, rows, totals = {} } = table;
  const needs = columns.map(({ field, kind, title }) => {
    const longest = Math.max(title.length, ...[...rows, totals].map((row) => cellText(kind, row[field])?.length ?? 0));
    return Math.min(longest, 44) * CHARACTER + (kind === 'text' ? CHARACTER : 0);
  });
  const width = totalOf(needs) + PADDING * columns.length;
  const landscape = width > UPRIGHT * 1.1;
  const slack = (landscape ? LANDSCAPE : UPRIGHT) - width;
  const shares = needs.map((need, index) =>
    slack > 0 ? 1 : columns[index]!.kind === 'text' ? Math.max(need - NARROWEST, 1) : 0.1,
  );
  const sized = columns.map((column, index) => ({
    ...column,
    width: needs[index]! + (slack * shares[index]!) / totalOf(shares),
  }));
  return { content: pdfTable({ ...table, columns: sized }), landscape };
}

async function asPdf(tx: Database, report: PrintedReport, ordem?: string): Promise<FileOrder> {
  const { title, filters, facts, draw } = report;
  const page = await readPage(tx, report, { ordem, porPagina: MAX_PDF_ROWS });
  assertFitsPdf(page.registros);
  if (draw && page.registros > 0) return { name: title, pdf: { title, ...draw(page.lista) } };
  const { content, landscape } = laidOut(tableOf(report, page));
  const headline = facts && page.registros > 0 ? [pdfFacts(facts(page.somas))] : [];
  return { name: title, pdf: { title, filters, landscape, content: [...headline, content] } };
}

async function asSheet(tx: Database, report: PrintedReport, ordem?: string): Promise<FileOrder> {
  let sheet: ReturnType<typeof startXlsx> | undefined;
  for await (const part of readInParts(tx, report, ordem)) {
    if (part.registros > MAX_SHEET_ROWS) {
      const message = `São ${formatQuantity(String(part.registros))} linhas, mais do que cabe em uma planilha. Use mais filtros.`;
      throw refusal('too-large', message, { status: 413 });
    }
    if (sheet) sheet.add(part.lista);
    else sheet = startXlsx({ ...tableOf(report, part), about: [report.title, ...report.filters] });
  }
  return { name: `${report.title}.xlsx`, bytes: sheet!.finish() };
}

export const REPORT_FILES = {
  pdf: asPdf,
  xlsx: ((database, ...order) => readingReport(database, (tx) => asSheet(tx, ...order))) satisfies typeof asPdf,
};
