import { type CellKind, cellText, type CellValue, isFigure, rowsWithTotals, type Table } from '@webgestor/contract';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { ABOUT_TAB } from './about-tab.ts';

// The sheet libraries want every row at once, at about 1 kB a cell. This holds only the compressed file.

/** Excel's own limit, less the head and the totals. */
export const MAX_SHEET_ROWS = 1_048_574;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const sheetPath = (index: number): string => `worksheets/sheet${index + 1}.xml`;

const relations = (...targets: [type: string, path: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([type, path], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`)
    .join('')}</Relationships>`;

const part = (path: string, type: string): string =>
  `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** General, money, percent, date and text. A style is one of these: plain, then in bold, then as a head. */
const NUMBER_FORMATS = [0, 4, 164, 165, 49];
const FORMAT_OF: Partial<Record<CellKind, number>> = { money: 1, percent: 2, date: 3 };
const TEXT = 4;
const [BOLD, HEAD] = [NUMBER_FORMATS.length, 2 * NUMBER_FORMATS.length];

const STYLES = [
  ...[0, 1].flatMap((font) =>
    NUMBER_FORMATS.map((format) => `<xf numFmtId="${format}" fontId="${font}" applyNumberFormat="1" applyFont="1"/>`),
  ),
  ...['left', 'right'].map(
    (side) =>
      `<xf fontId="1" fillId="2" applyFont="1" applyFill="1" applyAlignment="1"><alignment horizontal="${side}"/></xf>`,
  ),
];

const partsOf = (tabs: readonly string[]): Record<string, string> => ({
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    ${part('xl/workbook.xml', 'sheet.main')}${part('xl/styles.xml', 'styles')}
    ${tabs.map((_name, index) => part(`xl/${sheetPath(index)}`, 'worksheet')).join('')}</Types>`,
  '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
  'xl/_rels/workbook.xml.rels': relations(
    ...tabs.map((_name, index): [string, string] => ['worksheet', sheetPath(index)]),
    ['styles', 'styles.xml'],
  ),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${tabs.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`).join('')}</sheets></workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <numFmts count="2"><numFmt numFmtId="164" formatCode="0.00&quot;%&quot;"/><numFmt numFmtId="165" formatCode="dd/mm/yyyy"/></numFmts>
    <fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
    <fill><patternFill patternType="solid"><fgColor rgb="FFE8F7F4"/></patternFill></fill></fills>
    <borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
    <cellXfs count="${STYLES.length}">${STYLES.join('')}</cellXfs></styleSheet>`,
});

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\n': '\n', '\t': '\t' };

/** XML has no way to write the other control characters. */
function textCell(place: string, style: number, text: string): string {
  const escaped = text.replace(/[&<>\p{Cc}\uFFFE\uFFFF]/gu, (character) => ENTITIES[character] ?? '');
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is></c>`;
}

/** The number that Excel gives to 1 January 1970. */
const UNIX_EPOCH = 25_569;

function cell(place: string, kind: CellKind, value: CellValue, weight: number): string {
  if (value == null || value === '') return '';
  if (kind !== 'date' && !isFigure(kind) && typeof value !== 'number')
    return textCell(place, weight + TEXT, cellText(kind, value)!);
  const number = kind === 'date' ? UNIX_EPOCH + Date.parse(String(value)) / 86_400_000 : Number(value);
  return `<c r="${place}" s="${weight + (FORMAT_OF[kind] ?? 0)}"><v>${number}</v></c>`;
}

function letterOf(column: number): string {
  return (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

function opening({ columns, rows, totals }: Table): string {
  const sample = [...rows.slice(0, 500), totals ?? {}];
  const widths = columns.map(({ field, kind, title }, index) => {
    const longest = Math.max(title.length, ...sample.map((row) => cellText(kind, row[field])?.length ?? 0));
    return `<col min="${index + 1}" max="${index + 1}" width="${Math.min(60, 3 + longest)}" customWidth="1"/>`;
  });
  const head = columns.map(({ title, kind }, index) =>
    textCell(`${letterOf(index)}1`, HEAD + Number(isFigure(kind)), title),
  );
  return `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
    <cols>${widths.join('')}</cols><sheetData><row r="1">${head.join('')}</row>`;
}

function aboutSheet(phrases: readonly string[]): string {
  const rows = phrases.map(
    (phrase, index) =>
      `<row r="${index + 1}">${textCell(`A${index + 1}`, index === 0 ? BOLD + TEXT : TEXT, phrase)}</row>`,
  );
  return `<worksheet ${MAIN}><cols><col min="1" max="1" width="100" customWidth="1"/></cols>
    <sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** Starts a sheet with a table's rows, which also set its widths. More may be added before its totals end it. */
export function startXlsx(table: Table): { add: (rows: Table['rows']) => void; finish: () => Uint8Array } {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  function open(path: string): ZipDeflate {
    const file = new ZipDeflate(path, { level: 3 });
    zip.add(file);
    return file;
  }
  const parts = table.about
    ? { ...partsOf(['Dados', ABOUT_TAB]), [`xl/${sheetPath(1)}`]: aboutSheet(table.about) }
    : partsOf(['Dados']);
  for (const [path, xml] of Object.entries(parts)) open(path).push(strToU8(DECLARATION + xml), true);

  const sheet = open(`xl/${sheetPath(0)}`);
  const columns = table.columns.map((column, index) => ({ ...column, letter: letterOf(index) }));
  let line = 1;
  function add(rows: Table['rows'], weight = 0): void {
    const written = rows.map((row) => {
      line += 1;
      return `<row r="${line}">${columns.map(({ letter, field, kind }) => cell(letter + line, kind, row[field], weight)).join('')}</row>`;
    });
    if (rows.length > 0) sheet.push(strToU8(written.join('')));
  }
  sheet.push(strToU8(opening(table)));
  add(table.rows);
  return {
    add,
    finish() {
      add(rowsWithTotals({ ...table, rows: [] }), BOLD);
      sheet.push(strToU8('</sheetData></worksheet>'), true);
      zip.end();
      return Buffer.concat(chunks);
    },
  };
}
