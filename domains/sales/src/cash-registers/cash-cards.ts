import { decimal } from '@webgestor/core';
import type { CashSummary } from './cash-registers.contract.ts';

export interface CardLine {
  label: string;
  amount: string;
  /** `inDrawer` is money that can be held in the hand, and a `note` is in no total. */
  look?: 'inDrawer' | 'note' | 'subtotal';
}

export interface Card {
  title: string;
  lines: CardLine[];
  total: string;
}

const IN_DRAWER = ['01', '02'];

function payments(lines: CashSummary['vendas']): CardLine[] {
  return lines.map(({ forma, tipo_pagamento, valor }) => ({
    label: tipo_pagamento,
    amount: valor,
    look: IN_DRAWER.includes(forma) ? 'inDrawer' : undefined,
  }));
}

const taken = (label: string, amount: string): CardLine => ({ label, amount: decimal('0').minus(amount).toFixed(2) });

/** The three cards of a register or a day, as the screen and the PDF show them. */
export function cashCards(summary: CashSummary): Card[] {
  const totals = summary.totais[0]!;
  return [
    {
      title: 'Geral',
      lines: [
        ...payments(summary.geral),
        { label: 'Recargas', amount: totals.recargas },
        { label: 'Suprimento', amount: totals.suprimento },
        taken('Sangria', totals.sangria),
        taken('Devoluções à Vista', totals.devolucoes_vista),
        { label: 'Frete (já incluído)', amount: totals.frete, look: 'note' },
      ],
      total: summary.geral_total,
    },
    {
      title: 'Vendas',
      lines: [
        ...payments(summary.vendas),
        { label: 'Desconto (já abatido)', amount: totals.desconto_vendas, look: 'note' },
        { label: 'Subsídio', amount: totals.vendas_subsidio },
        taken('Devoluções', totals.devolucoes),
      ],
      total: summary.vendas_total,
    },
    {
      title: 'Recebimentos',
      lines: [
        ...payments(summary.recebimentos),
        { label: 'Desconto (já abatido)', amount: totals.desconto_recebimento, look: 'note' },
        { label: 'Subtotal', amount: summary.receb_subtotal, look: 'subtotal' },
        taken('Outras Lojas', totals.outras_lojas),
      ],
      total: summary.receb_total,
    },
  ];
}
