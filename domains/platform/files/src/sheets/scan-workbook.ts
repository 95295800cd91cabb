import { MOST_ROWS_READ, SHEET_LIMITS, tooManyRows } from '@webgestor/contract';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { checkCellCount, tooLargeOpened } from './sheet-size.ts';

/** Small enough that one step of inflating cannot make much. */
const ZIP_STEP = 16 * 1024;

/** The start of a row, with its number, or the end of a cell's value. */
const ROW_OR_VALUE = /<(?:\w+:)?row\b(?:[^<>]*?\sr="(\d+)")?|<\/(?:\w+:)?(?:v|is|f)>/g;

/** Counts the rows of a tab's XML that hold a value, as its pieces arrive. Rows that are only formatted may be millions. */
class RowCounter {
  filled = 0;
  lastFilled = 0;
  values = 0;
  private current = 0;
  private unfinishedTag = '';

  add(piece: string): void {
    const xml = this.unfinishedTag + piece;
    const end = xml.lastIndexOf('>') + 1;
    this.unfinishedTag = xml.slice(end).slice(-1000);
    for (const [tag, number] of xml.slice(0, end).matchAll(ROW_OR_VALUE)) {
      if (tag[1] === '/' && !tag.endsWith('f>')) this.values += 1;
      if (tag[1] !== '/') this.current = Number(number ?? this.current + 1);
      else if (this.current !== this.lastFilled) [this.filled, this.lastFilled] = [this.filled + 1, this.current];
    }
  }
}

/**
 * A workbook is a ZIP, which may hold far more than its size suggests, or than its directory declares. This goes through
 * it keeping nothing, refuses it as soon as it passes a limit, and gives the number of the last row that holds a value.
 */
export function scanWorkbook(zip: Uint8Array): number {
  let [declared, inflated] = [0, 0];
  unzipSync(zip, { filter: ({ originalSize }) => ((declared += originalSize), false) });
  const tabs: RowCounter[] = [];
  const decoder = new TextDecoder();
  const reader = new Unzip((entry) => {
    const tab = /worksheets\/[^/]+\.xml$/.test(entry.name) ? new RowCounter() : undefined;
    if (tab) tabs.push(tab);
    entry.ondata = (_error, chunk) => {
      inflated += chunk?.length ?? 0;
      tab?.add(decoder.decode(chunk ?? undefined));
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += ZIP_STEP) {
    reader.push(zip.subarray(at, at + ZIP_STEP));
    if (tabs.some(({ filled }) => filled >= MOST_ROWS_READ)) throw tooManyRows();
    if (Math.max(declared, inflated) > SHEET_LIMITS.expandedBytes) throw tooLargeOpened();
    checkCellCount(tabs.reduce((total, { values }) => total + values, 0));
  }
  return tabs.reduce((last, { lastFilled }) => Math.max(last, lastFilled), 0);
}
