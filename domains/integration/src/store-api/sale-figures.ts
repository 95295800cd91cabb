import { pluck, refusal } from '@webgestor/contract';
import {
  allocate,
  type Decimal,
  decimal,
  formatMoney,
  type Payment,
  paymentsNetOfChange,
  roundMoney,
  sum,
} from '@webgestor/core';
import type { Receipt } from '@webgestor/sales/server';
import type { PushedSale } from './pushed.contract.ts';

type PushedLine = PushedSale['item'][number];

export interface ValuedLine {
  line: PushedLine;
  gross: Decimal;
  net: Decimal;
  subsidy: Decimal;
}

const owedOn = ({ net, subsidy }: ValuedLine): Decimal => net.minus(subsidy);

function valued(line: PushedLine, index: number): ValuedLine {
  const gross = roundMoney(decimal(line.itemvend_prtabela).times(line.itemvend_quant));
  const net = line.itemvend_total === undefined ? gross : decimal(line.itemvend_total);
  const subsidy = decimal(line.subsidio ?? '0');
  if (subsidy.gt(net)) {
    throw refusal('totals-differ', `Item ${index + 1}: o subsídio passa do total do item.`, {
      field: `item.${index}.subsidio`,
    });
  }
  return { line, gross, net, subsidy };
}

/** The sale's lines, with its own discount spread over what the customer owes on those that stand. */
export function valueLines({ item, desconto = '0' }: PushedSale): ValuedLine[] {
  const lines = item.map(valued);
  if (decimal(desconto).isZero()) return lines;
  const standing = lines.filter(({ line }) => !line.cancelado);
  if (sum(standing.map(owedOn)).lt(desconto))
    throw refusal('totals-differ', 'O desconto passa do total dos itens.', { field: 'desconto' });
  for (const [index, share] of allocate(desconto, standing.map(owedOn)).entries())
    standing[index]!.net = standing[index]!.net.minus(share);
  return lines;
}

/** What the till kept, which must be what the customer owed. A cancelled sale may never have been paid. */
export function settledPayments(sale: PushedSale, lines: readonly ValuedLine[], cancelled: boolean): Payment[] {
  const { fpagtos, troco = '0', frete = '0' } = sale;
  const owed = sum(lines.filter(({ line }) => !line.cancelado).map(owedOn)).plus(frete);
  const paid = sum(fpagtos.map(({ valor }) => valor)).minus(troco);
  if (paid.eq(owed))
    return paymentsNetOfChange({
      payments: fpagtos.map(({ forma, valor }) => ({ code: forma, amount: valor })),
      change: troco,
    });
  if (cancelled) return [];
  const message = `Os pagamentos, menos o troco, somam ${formatMoney(paid)}, mas o total a pagar é ${formatMoney(owed)}.`;
  throw refusal('totals-differ', message, { field: 'fpagtos' });
}

/** A sale's payments other than cash, unless one amount for each code already says all that they do. */
export function cardsOf({ fpagtos }: PushedSale): NonNullable<Receipt['till']>['cards'] {
  const cards = fpagtos.filter(({ forma }) => forma !== '01');
  const isSplit = new Set(pluck(cards, 'forma')).size < cards.length;
  if (!isSplit && !cards.some(({ bandeira, autorizacao, parcelas }) => bandeira || autorizacao || parcelas)) return [];
  return cards.map(({ forma, valor, bandeira, autorizacao, parcelas }) => ({
    forma,
    valor,
    bandeira: bandeira ?? null,
    autorizacao: autorizacao || null,
    parcelas: parcelas ?? 1,
  }));
}
