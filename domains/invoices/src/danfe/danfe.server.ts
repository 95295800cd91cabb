import { type FiscalNote, formatMoney, formatTaxId, sum } from '@webgestor/core';
import type { DanfeDetails } from '@webgestor/core/xml';
import type { PdfContent, PdfDocument } from '@webgestor/files';
import type { Surroundings } from '@webgestor/server';
import { chunk } from 'es-toolkit';
import { readXmlFile } from '../launch/invoice-file.server.ts';
import { invoiceOf } from '../launch/read-invoice.ts';
import { type Box, day, figure, heading, hour, joined, MARGIN, row } from './boxes.ts';
import { HEAD_HEIGHT, headOf, numberOf, postalCodeOf } from './danfe-head.ts';
import { itemsTable } from './danfe-items.ts';

const FREIGHT_MODES: Record<string, string> = {
  0: '0 - Remetente',
  1: '1 - Destinatário',
  2: '2 - Terceiros',
  3: '3 - Próprio, remetente',
  4: '4 - Próprio, destinatário',
  9: '9 - Sem transporte',
};

function recipientSection({ recipient: to, issuedAt }: FiscalNote, { dispatchedAt }: DanfeDetails): PdfContent[] {
  return [
    heading('Destinatário / remetente'),
    row(
      ['Nome / razão social', to?.name, 62],
      ['CNPJ / CPF', formatTaxId(to?.taxId ?? ''), 22],
      ['Data da emissão', day(issuedAt), 16],
    ),
    row(
      ['Endereço', joined([to?.street, to?.number], ', '), 46],
      ['Bairro / distrito', to?.district, 26],
      ['CEP', postalCodeOf(to), 12],
      ['Data da saída / entrada', day(dispatchedAt), 16],
    ),
    row(
      ['Município', to?.city, 40],
      ['UF', to?.uf, 6],
      ['Fone', to?.phone, 16],
      ['Inscrição estadual', to?.stateRegistration, 22],
      ['Hora da saída / entrada', hour(dispatchedAt), 16],
    ),
  ];
}

const INSTALMENTS_A_ROW = 4;

function billingSection({ instalments }: FiscalNote): PdfContent[] {
  const boxes = instalments.map(({ number, dueDate, amount }, index): Box => [
    `Duplicata ${number ?? index + 1}`,
    joined([day(dueDate), formatMoney(amount)], '   '),
    1,
  ]);
  return boxes.length > 0
    ? [heading('Fatura / duplicatas'), ...chunk(boxes, INSTALMENTS_A_ROW).map((some) => row(...some))]
    : [];
}

const amount = (label: string, value: string | null, share = 1): Box => [label, figure(value ?? '0'), share, 'right'];

function taxSection({ total }: FiscalNote, { totals }: DanfeDetails): PdfContent[] {
  return [
    heading('Cálculo do imposto'),
    row(
      amount('Base de cálculo do ICMS', totals.vBC, 20),
      amount('Valor do ICMS', totals.vICMS, 20),
      amount('Base de cálculo do ICMS ST', totals.vBCST, 20),
      amount('Valor do ICMS ST', totals.vST, 20),
      amount('Valor total dos produtos', totals.vProd, 20),
    ),
    row(
      amount('Valor do frete', totals.vFrete, 16),
      amount('Valor do seguro', totals.vSeg, 16),
      amount('Desconto', totals.vDesc, 16),
      amount('Outras despesas', totals.vOutro, 16),
      amount('Valor do IPI', totals.vIPI, 16),
      ['Valor total da nota', { text: figure(total)!, bold: true, alignment: 'right' }, 20],
    ),
  ];
}

/** A note from before these taxes has no such row. */
function newTaxSection({ items, totalWithNewTaxes, payable }: FiscalNote): PdfContent[] {
  if (totalWithNewTaxes === null && items.every(({ taxes }) => taxes.ibsCbsCst === null)) return [];
  const totalOf = (tax: 'ibs' | 'cbs' | 'selective'): string => sum(items.map(({ taxes }) => taxes[tax])).toFixed(2);
  return [
    row(
      amount('Valor do IBS', totalOf('ibs'), 25),
      amount('Valor da CBS', totalOf('cbs'), 25),
      amount('Valor do Imposto Seletivo', totalOf('selective'), 25),
      [
        'Valor total com IBS, CBS e IS',
        { text: figure(totalWithNewTaxes ?? payable)!, bold: true, alignment: 'right' },
        25,
      ],
    ),
  ];
}

function transportSection({ carrier, vehicle, freightMode, volumes }: DanfeDetails): PdfContent[] {
  const listed = (textOf: (volume: DanfeDetails['volumes'][number]) => string | null | undefined): string =>
    volumes.map((volume) => textOf(volume) ?? '').join('\n');
  return [
    heading('Transportador / volumes transportados'),
    row(
      ['Nome / razão social', carrier.xNome, 36],
      ['Frete por conta', FREIGHT_MODES[freightMode ?? ''], 18],
      ['Código ANTT', vehicle.RNTC, 11],
      ['Placa do veículo', vehicle.placa, 11],
      ['UF', vehicle.UF, 4],
      ['CNPJ / CPF', formatTaxId(carrier.CNPJ ?? carrier.CPF ?? ''), 20],
    ),
    row(
      ['Endereço', carrier.xEnder, 54],
      ['Município', carrier.xMun, 22],
      ['UF', carrier.UF, 4],
      ['Inscrição estadual', carrier.IE, 20],
    ),
    row(
      ['Quantidade', listed(({ qVol }) => qVol), 12],
      ['Espécie', listed(({ esp }) => esp), 16],
      ['Marca', listed(({ marca }) => marca), 16],
      ['Numeração', listed(({ nVol }) => nVol), 16],
      ['Peso bruto', listed(({ pesoB }) => figure(pesoB, 3)), 20, 'right'],
      ['Peso líquido', listed(({ pesoL }) => figure(pesoL, 3)), 20, 'right'],
    ),
  ];
}

function closingSection(note: FiscalNote, { taxOfficeNotes }: DanfeDetails): PdfContent {
  const notes = joined([taxOfficeNotes, note.notes], '\n') || '\n\n\n';
  const receipt = `Recebemos de ${note.issuer.name} os produtos da NF-e nº ${numberOf(note)}, de ${formatMoney(note.payable)}.`;
  return {
    unbreakable: true,
    stack: [
      heading('Dados adicionais'),
      row(['Informações complementares', { text: notes, fontSize: 6.5 }, 70], ['Reservado ao fisco', null, 30]),
      heading('Comprovante de entrega'),
      row(['Canhoto', receipt, 1]),
      row(['Data de recebimento', '\n\n', 20], ['Identificação e assinatura do recebedor', null, 80]),
    ],
  };
}

function stampOf(note: FiscalNote, cancelled: boolean): string | null {
  if (cancelled) return 'CANCELADA';
  if (note.testEnvironment) return 'SEM VALOR FISCAL';
  return note.status === 'authorised' ? null : 'SEM PROTOCOLO';
}

/** The printed form of an NF-e, drawn from its XML alone. */
export async function danfeOf(
  surroundings: Surroundings,
  xml: Uint8Array,
  { cancelled }: { cancelled: boolean },
): Promise<PdfDocument> {
  const note = invoiceOf(await readXmlFile(surroundings, xml, { checkSignatures: false }));
  const details = (await surroundings.workers('readDanfeDetails', xml))!;
  const stamp = stampOf(note, cancelled);
  return {
    title: `DANFE ${note.number}`,
    frame: {
      pageMargins: [MARGIN, MARGIN + HEAD_HEIGHT, MARGIN, MARGIN],
      defaultStyle: { fontSize: 8 },
      header: headOf(note, details),
      ...(stamp && { watermark: { text: stamp, color: '#b42020', opacity: 0.2, bold: true } }),
    },
    content: [
      ...recipientSection(note, details),
      ...billingSection(note),
      ...taxSection(note, details),
      ...newTaxSection(note),
      ...transportSection(details),
      heading('Dados dos produtos'),
      itemsTable(note, details),
      closingSection(note, details),
    ],
  };
}
