import { formatDecimal, formatInstant, formatMoney } from '@webgestor/core';
import { PDF_COLORS, type PdfContent, type PdfDocument, pdfFacts, pdfHeading, pdfTable } from '@webgestor/files';
import { type Card, cashCards } from './cash-cards.ts';
import type { CashSummary, CashRegisterDetail } from './cash-registers.contract.ts';

function cardTable({ title, lines, total }: Card): PdfContent {
  const row = (label: string, amount: string, look: object): object[] => [
    { text: label, ...look },
    { text: amount, alignment: 'right', noWrap: true, ...look },
  ];
  const body = [
    row(title, 'R$', { style: 'head' }),
    ...lines.map(({ label, amount, look }) =>
      row(label, formatDecimal(amount), look === 'note' ? { color: PDF_COLORS.dimmed } : { bold: look === 'subtotal' }),
    ),
    row('Total', formatDecimal(total), { style: 'total' }),
  ];
  return { layout: 'list', table: { headerRows: 1, widths: ['*', 'auto'], body } } as PdfContent;
}

export function cardsPdf(summary: CashSummary): PdfContent {
  return { columnGap: 14, columns: cashCards(summary).map(cardTable), margin: [0, 0, 0, 10] };
}

export function cashRegisterPdf(register: CashRegisterDetail): PdfDocument {
  const { caixa_id, fantasia, abertura, fechamento, fuso, formas, diferenca } = register;
  return {
    title: `Caixa ${caixa_id}`,
    filters: [`Loja: ${fantasia}`],
    content: [
      pdfFacts([
        ['Abertura', formatInstant(abertura, fuso)],
        ['Aberto por', register.operador_abertura],
        ['Fechamento', fechamento ? formatInstant(fechamento, fuso) : 'Aberto'],
        ['Fechado por', register.operador_fechamento],
        ['Valor de abertura', formatMoney(register.valor_abertura)],
      ]),
      cardsPdf(register.resumo),
      pdfHeading('Formas de Pagamento'),
      pdfTable({
        columns: [
          { field: 'tipo_pagamento', title: 'Forma', kind: 'text' },
          ...(
            [
              ['vendas', 'Vendas'],
              ['recebimentos', 'Recebimentos'],
              ['esperado', 'Esperado'],
              ['contado', 'Contado'],
              ['diferenca', 'Diferença'],
            ] as const
          ).map(([field, title]) => ({ field, title, kind: 'money' as const, width: 66 })),
        ],
        rows: formas,
        totals: diferenca === null ? undefined : { diferenca },
      }),
    ],
  };
}
