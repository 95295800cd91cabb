import { formatQuantity } from '@webgestor/core';
import { cellText, refusal, type Table } from '@webgestor/platform/contract';
import {
  assertFitsPdf,
  type Database,
  type FileOrder,
  MAX_PDF_ROWS,
  MAX_SHEET_ROWS,
  type PdfDocument,
  pdfFacts,
  pdfTable,
  startXlsx,
} from '@webgestor/platform/server';
import { type ReportPage, type ReportRow, type ReportTotals, shownColumns } from './report.contract.ts';
import { readInParts, readPage, type Report } from './run-report.server.ts';

export interface PrintedReport extends Report {
  title: string;
  /** What it covers, one phrase each. */
  filters: string[];
  /** Headline figures, for the top of its PDF. */
  facts?: (totals: ReportTotals) => [label: string, value: string][];
  /** Draws a PDF that is not a table. */
  draw?: (rows: readonly ReportRow[]) => Pick<PdfDocument, 'content' | 'frame'>;
}

function tableOf({ columns }: Report, { lista, somas }: ReportPage): Table {
  const hasTotals = columns.some(({ field }) => field in somas);
  return { columns: shownColumns(columns, somas), rows: lista, totals: hasTotals ? somas : undefined };
}

/** In points: what a character of the PDF's font takes, and what an upright page leaves for a table. */
const [CHARACTER, UPRIGHT_PAGE] = [4.5, 531];

/** The longest text takes what is left, so the others are no wider than they need to be. */
function laidOut(table: Table): Pick<PdfDocument, 'content' | 'landscape'> {
  const sample = [...table.rows, table.totals ?? {}];
  const needs = table.columns.map(({ field, kind, title }) => {
    const longest = Math.max(title.length, ...sample.map((row) => cellText(kind, row[field])?.length ?? 0));
    return Math.min(longest, 40) * CHARACTER;
  });
  const texts = needs.map((need, index) => (table.columns[index]!.kind === 'text' ? need : 0));
  const widest = texts.indexOf(Math.max(...texts));
  const columns = table.columns.map((column, index) =>
    column.kind === 'text' && index !== widest ? { ...column, width: Math.min(needs[index]!, 95) } : column,
  );
  const width = needs.reduce((total, need, index) => total + (columns[index]!.width ?? need) + 10, 0);
  return { content: pdfTable({ ...table, columns }), landscape: width > UPRIGHT_PAGE };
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
    else sheet = startXlsx(tableOf(report, part));
  }
  return { name: `${report.title}.xlsx`, bytes: sheet!.finish() };
}

export const REPORT_FILES = { pdf: asPdf, xlsx: asSheet };
