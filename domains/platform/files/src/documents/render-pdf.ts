import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import pdfmake from 'pdfmake';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { PDF_COLORS, type PdfDocument } from './pdf.ts';

const FONTS = join(dirname(createRequire(import.meta.url).resolve('pdfmake/package.json')), 'fonts', 'Roboto');
const font = (weight: string): string => join(FONTS, `Roboto-${weight}.ttf`);

pdfmake.setFonts({
  Roboto: { normal: font('Regular'), bold: font('Medium'), italics: font('Italic'), bolditalics: font('MediumItalic') },
});
// A document's content comes from users, so it may fetch nothing and read no file.
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => dirname(path) === FONTS);
pdfmake.setTableLayouts({
  list: {
    hLineWidth: (line) => (line === 0 ? 0 : 0.5),
    vLineWidth: () => 0,
    hLineColor: () => PDF_COLORS.line,
    paddingLeft: () => 5,
    paddingRight: () => 5,
    paddingTop: () => 3,
    paddingBottom: () => 3,
  },
  boxes: {
    hLineWidth: () => 0.5,
    vLineWidth: () => 0.5,
    paddingLeft: () => 2,
    paddingRight: () => 2,
    paddingTop: () => 1,
    paddingBottom: () => 1,
  },
});

const STYLES: TDocumentDefinitions['styles'] = {
  head: { bold: true, fillColor: PDF_COLORS.tint, color: PDF_COLORS.accent },
  total: { bold: true, fillColor: '#f4f6f7' },
  label: { fontSize: 7.5, color: PDF_COLORS.dimmed },
  heading: { fontSize: 10.5, bold: true, color: PDF_COLORS.accent, margin: [0, 10, 0, 5] },
};

const MARGIN = 32;

/** Who issued a document, and when. */
export interface Letterhead {
  network: string;
  issued: string;
}

function standardFrame({ title, filters = [], content }: PdfDocument, letterhead: Letterhead): TDocumentDefinitions {
  const ends = (left: string, right: string, top: number): Content => ({
    style: 'label',
    margin: [MARGIN, top, MARGIN, 0],
    columns: [{ text: left }, { text: right, alignment: 'right', width: 'auto' }],
  });
  return {
    pageMargins: [MARGIN, 44, MARGIN, 40],
    header: ends(letterhead.network, letterhead.issued, 22),
    footer: (page, pages) => ends(title, `Página ${page} de ${pages}`, 12),
    content: [
      { text: title, fontSize: 16, bold: true },
      { text: filters.join('  ·  '), color: PDF_COLORS.dimmed, margin: [0, 2, 0, 12] },
      content,
    ],
  };
}

function ownFrame({ frame, content }: PdfDocument): TDocumentDefinitions {
  const header = JSON.stringify(frame?.header ?? '');
  return {
    ...frame,
    content,
    header: (page, pages) =>
      JSON.parse(header.replaceAll('{pagina}', String(page)).replaceAll('{paginas}', String(pages))) as Content,
  };
}

export function renderPdf({ pdf, letterhead }: { pdf: PdfDocument; letterhead: Letterhead }): Promise<Uint8Array> {
  const { title, landscape, frame } = pdf;
  return pdfmake
    .createPdf({
      info: { title, author: letterhead.network, creator: 'WebGestor' },
      language: 'pt-BR',
      pageSize: 'A4',
      pageOrientation: landscape ? 'landscape' : 'portrait',
      defaultStyle: { fontSize: 8.5, color: PDF_COLORS.text },
      styles: STYLES,
      ...(frame ? ownFrame(pdf) : standardFrame(pdf, letterhead)),
    })
    .getBuffer();
}
