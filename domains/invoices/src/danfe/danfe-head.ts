import { type FiscalNote, formatAccessKey, formatTaxId, type Party } from '@webgestor/core';
import type { DanfeDetails } from '@webgestor/core/xml';
import { pdfBarcode, type PdfContent } from '@webgestor/files';
import { day, hour, joined, MARGIN, row, widthsOf } from './boxes.ts';

export const HEAD_HEIGHT = 140;

export function numberOf({ number }: FiscalNote): string {
  return number.padStart(9, '0').replace(/^(...)(...)(...)$/, '$1.$2.$3');
}

export function postalCodeOf(party: Party | null): string | undefined {
  return party?.postalCode?.replace(/^(\d{5})(\d{3})$/, '$1-$2');
}

function issuerBlock({ issuer }: FiscalNote): PdfContent {
  const address = [
    joined([issuer.street, issuer.number], ', '),
    joined([issuer.district, postalCodeOf(issuer)], ' - '),
    joined([issuer.city, issuer.uf, issuer.phone && `Fone ${issuer.phone}`], ' - '),
  ];
  return [
    { text: 'IDENTIFICAÇÃO DO EMITENTE', fontSize: 5 },
    { text: issuer.name, bold: true, fontSize: 10, alignment: 'center', margin: [4, 10, 4, 4] },
    { text: address.join('\n'), fontSize: 7.5, alignment: 'center' },
  ];
}

function titleBlock(note: FiscalNote): PdfContent {
  return {
    alignment: 'center',
    stack: [
      { text: 'DANFE', bold: true, fontSize: 13 },
      { text: 'Documento Auxiliar da Nota Fiscal Eletrônica', fontSize: 7 },
      {
        text: ['0 - Entrada, 1 - Saída:  ', { text: note.outgoing ? '1' : '0', bold: true, fontSize: 10 }],
        fontSize: 7,
        margin: [0, 4],
      },
      { text: `Nº ${numberOf(note)}\nSérie ${note.series ?? ''}\nFolha {pagina}/{paginas}`, bold: true, fontSize: 9 },
    ],
  };
}

function keyBlock({ key }: FiscalNote): PdfContent {
  return [
    { stack: [pdfBarcode(key, 'CODE128', 222, 32)], margin: [0, 4] },
    { text: 'CHAVE DE ACESSO', fontSize: 5 },
    { text: formatAccessKey(key), bold: true, alignment: 'center', margin: [0, 1, 0, 6] },
    {
      text: 'Consulta de autenticidade no portal nacional da NF-e, www.nfe.fazenda.gov.br/portal, ou no site da SEFAZ autorizadora',
      fontSize: 7,
      alignment: 'center',
    },
  ];
}

/** It stands on every page. */
export function headOf(note: FiscalNote, { protocol, substituteRegistration }: DanfeDetails): PdfContent {
  const authorisation = joined([protocol.nProt, joined([day(protocol.dhRecbto), hour(protocol.dhRecbto)], ' ')], ' - ');
  return {
    margin: [MARGIN, MARGIN, MARGIN, 0],
    stack: [
      {
        layout: 'boxes',
        margin: [0, 0, 0, -0.5],
        table: {
          widths: widthsOf([38, 17, 45]),
          heights: 92,
          body: [[issuerBlock(note), titleBlock(note), keyBlock(note)]],
        },
      },
      row(
        ['Natureza da operação', note.operation, 55],
        ['Protocolo de autorização de uso', authorisation, 45, 'center'],
      ),
      row(
        ['Inscrição estadual', note.issuer.stateRegistration, 28],
        ['Inscrição estadual do substituto tributário', substituteRegistration, 27],
        ['CNPJ / CPF', formatTaxId(note.issuerTaxId ?? ''), 45],
      ),
    ],
  };
}
