import { groupBy, pluck, refusal } from '@webgestor/contract';
import { decimal, formatDate, formatDecimal, formatMoney, percentOf } from '@webgestor/core';
import { PDF_COLORS, type PdfContent, type PdfDocument } from '@webgestor/files';
import { chunk } from 'es-toolkit';
import type { productsOf, storesOf } from './flyer-rows.server.ts';
import type { Flyer } from './flyers.contract.ts';

type Product = Awaited<ReturnType<typeof productsOf>>[number];
type Store = Awaited<ReturnType<typeof storesOf>>[number];

const PAGE = { width: 595.28, height: 841.89, margin: 28, band: 104 };
const CARD = { width: 173, height: 124, gap: 10, perRow: 3 };
const OFFER = '#c8102e';

function bigPrice(price: string): PdfContent {
  const [reais, cents] = formatDecimal(price).split(',');
  return {
    color: OFFER,
    bold: true,
    text: [
      { text: 'R$ ', fontSize: 11 },
      { text: reais!, fontSize: reais!.length > 5 ? 22 : 32 },
      { text: `,${cents}`, fontSize: 17 },
    ],
  };
}

function card({ nome, apresentacao, prod_prvenda, preco_tabloid }: Product): PdfContent {
  // Rounded down, so that the flyer never promises more than it gives.
  const saving = percentOf(decimal(prod_prvenda).minus(preco_tabloid), prod_prvenda)?.floor();
  const isSaving = saving?.gte(1) ?? false;
  const at = (x: number, y: number, content: PdfContent, width = CARD.width - 24): PdfContent => ({
    relativePosition: { x, y: y - CARD.height },
    columns: [{ width, stack: [content] }],
  });
  const frame = {
    type: 'rect',
    x: 0,
    y: 0,
    w: CARD.width,
    h: CARD.height,
    r: 8,
    lineColor: PDF_COLORS.line,
    lineWidth: 1,
  } as const;
  const badge = { type: 'rect', x: CARD.width - 52, y: 63, w: 42, h: 17, r: 8, color: '#ffd43b' } as const;
  return [
    { canvas: isSaving ? [frame, badge] : [frame] },
    at(12, 11, [
      { text: nome, fontSize: nome.length > 40 ? 9.5 : 11, bold: true },
      { text: apresentacao ?? '', color: PDF_COLORS.dimmed, margin: [0, 2, 0, 0] },
    ]),
    ...(isSaving
      ? [
          at(12, 67, {
            color: PDF_COLORS.dimmed,
            text: ['De ', { text: formatMoney(prod_prvenda), decoration: 'lineThrough' }, ' por'],
          }),
          at(
            CARD.width - 52,
            66,
            { text: `-${saving!.toFixed()}%`, bold: true, fontSize: 10, alignment: 'center' },
            42,
          ),
        ]
      : []),
    at(12, 79, bigPrice(preco_tabloid)),
  ];
}

/** The stores, each state's together. With none, the state that the flyer was made for. */
export function whereItRuns({ estado }: Pick<Flyer, 'estado'>, stores: readonly Store[]): string {
  const list = (items: Iterable<string>): string => new Intl.ListFormat('pt-BR').format(items);
  const byState = groupBy(stores, (store) => store.estado);
  if (stores.length === 0 || stores.length > 8)
    return `nas lojas participantes (${stores.length > 0 ? list(byState.keys()) : estado})`;
  return `em ${[...byState].map(([state, theirs]) => `${list(pluck(theirs, 'fantasia'))} (${state})`).join('; ')}`;
}

export function flyerPdf(
  network: string,
  flyer: Flyer,
  stores: readonly Store[],
  products: readonly Product[],
): PdfDocument {
  if (products.length === 0) throw refusal('empty-flyer', 'Inclua produtos no tabloide antes de imprimi-lo.');
  const { margin, band, width } = PAGE;
  const period = `Ofertas válidas de ${formatDate(flyer.inicio_promocao)} a ${formatDate(flyer.termino_promocao)}`;
  const byCategory = [...groupBy(products, ({ categoria }) => categoria).values()].flat();

  return {
    title: flyer.tabloid,
    content: chunk(byCategory, CARD.perRow).map((row) => ({
      unbreakable: true,
      columnGap: CARD.gap,
      margin: [0, 0, 0, CARD.gap - 2],
      columns: row.map((product) => ({ width: CARD.width, stack: [card(product)] })),
    })),
    frame: {
      pageMargins: [margin, band + 14, margin, 56],
      background: { canvas: [{ type: 'rect', x: 0, y: 0, w: width, h: band, color: PDF_COLORS.accent }] },
      header: {
        color: 'white',
        margin: [margin, 18, margin, 0],
        stack: [
          { text: network, fontSize: 12 },
          { text: flyer.tabloid, fontSize: flyer.tabloid.length > 28 ? 17 : 28, bold: true, margin: [0, 2] },
          { text: period, fontSize: 11, color: '#ffd43b' },
        ],
      },
      footer: {
        style: 'label',
        alignment: 'center',
        margin: [margin, 10, margin, 0],
        stack: [
          `${period}, ${whereItRuns(flyer, stores)}, enquanto durarem os estoques.`,
          'Medicamentos podem causar efeitos indesejados. Evite a automedicação: informe-se com o farmacêutico.',
        ],
      },
    },
  };
}
