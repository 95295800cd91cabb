import { groupBy } from '@webgestor/contract';
import { type CashMovement, cashTotals, countDifferences, type Payment, paymentName, sum } from '@webgestor/core';
import {
  type CashSummary,
  type ListedFigures,
  PAYMENT_GROUPS,
  type PaymentGroup,
  type PaymentMethod,
} from './cash-registers.contract.ts';

type Figure =
  | Exclude<keyof CashMovement, 'salePayments' | 'receipts'>
  | 'paid'
  | 'received'
  | 'counted'
  | 'discount'
  | 'freight'
  | 'receiptDiscount';

/** One sum of a register's money. Its code is a payment's, where it has one. */
export interface Entry extends Payment {
  figure: Figure;
}

export const CASH = '01';

const totalOf = (payments: readonly Payment[]): string => sum(payments.map(({ amount }) => amount)).toFixed(2);

export function amountOf(entries: readonly Entry[], wanted: Figure): string {
  return totalOf(entries.filter(({ figure }) => figure === wanted));
}

function byCode(entries: readonly Entry[], ...wanted: Figure[]): Payment[] {
  const found = entries.filter(({ figure }) => wanted.includes(figure));
  return [...groupBy(found, ({ code }) => code)]
    .map(([code, parts]) => ({ code, amount: totalOf(parts) }))
    .sort((a, b) => a.code.localeCompare(b.code));
}

function movementOf(entries: readonly Entry[]): CashMovement {
  const figures = [
    'otherStores',
    'subsidy',
    'returns',
    'cashReturns',
    'topUps',
    'supplied',
    'withdrawn',
    'openingFloat',
  ] as const;
  return {
    salePayments: byCode(entries, 'paid'),
    receipts: byCode(entries, 'received'),
    ...Object.fromEntries(figures.map((figure) => [figure, amountOf(entries, figure)])),
  };
}

function paymentLines(payments: readonly Payment[]): CashSummary['vendas'] {
  return payments.map(({ code, amount }) => ({ forma: code, tipo_pagamento: paymentName(code), valor: amount }));
}

export function summarise(entries: readonly Entry[]): CashSummary {
  const { sales, receiptsSubtotal, receipts, general } = cashTotals(movementOf(entries));
  const amount = (figure: Figure): string => amountOf(entries, figure);
  return {
    vendas: paymentLines(byCode(entries, 'paid')),
    recebimentos: paymentLines(byCode(entries, 'received')),
    geral: paymentLines(byCode(entries, 'paid', 'received')),
    totais: [
      {
        recargas: amount('topUps'),
        suprimento: amount('supplied'),
        sangria: amount('withdrawn'),
        devolucoes_vista: amount('cashReturns'),
        frete: amount('freight'),
        desconto_vendas: amount('discount'),
        vendas_subsidio: amount('subsidy'),
        devolucoes: amount('returns'),
        desconto_recebimento: amount('receiptDiscount'),
        outras_lojas: amount('otherStores'),
      },
    ],
    vendas_total: sales.toFixed(2),
    receb_subtotal: receiptsSubtotal.toFixed(2),
    receb_total: receipts.toFixed(2),
    geral_total: general.toFixed(2),
  };
}

/** The figures of some registers together. Only what was counted has a difference. */
export function listedFigures(registers: readonly (readonly Entry[])[]): ListedFigures {
  const all = registers.flat();
  const { sales, receipts } = cashTotals(movementOf(all));
  const differences = registers.flatMap((entries) => countDifferences(movementOf(entries), byCode(entries, 'counted')));
  return {
    total_vendas: sales.toFixed(2),
    total_recebimento: receipts.toFixed(2),
    recargas: amountOf(all, 'topUps'),
    diferenca: differences.length > 0 ? sum(differences.map(({ difference }) => difference)).toFixed(2) : null,
  };
}

/** Cash is always among them, since the opening float and the sangria are cash. */
export function paymentMethods(entries: readonly Entry[]): PaymentMethod[] {
  const counted = new Map(byCode(entries, 'counted').map(({ code, amount }) => [code, amount]));
  const codes = new Set([CASH, ...byCode(entries, 'paid', 'received', 'counted').map(({ code }) => code)]);
  const counts = [...codes].map((code) => ({ code, amount: counted.get(code) ?? '0' }));
  return countDifferences(movementOf(entries), counts).map(({ code, expected, difference }) => {
    const own = entries.filter((entry) => entry.code === code);
    const [vendas, recebimentos] = [amountOf(own, 'paid'), amountOf(own, 'received')];
    return {
      forma: code,
      tipo_pagamento: paymentName(code),
      vendas,
      recebimentos,
      valor: sum([vendas, recebimentos]).toFixed(2),
      esperado: expected.toFixed(2),
      contado: counted.get(code) ?? null,
      diferenca: counted.has(code) ? difference.toFixed(2) : null,
    };
  });
}

type GroupedAmounts = Record<`${'vendas' | 'receb'}_${PaymentGroup}`, string>;

export function groupedAmounts(entries: readonly Entry[]): GroupedAmounts {
  const groups: [string, string[]][] = Object.entries(PAYMENT_GROUPS);
  const grouped = groupBy(entries, ({ code }) => groups.find(([, codes]) => codes.includes(code))?.[0] ?? 'outros');
  return Object.fromEntries(
    groups.flatMap(([group]) => [
      [`vendas_${group}`, amountOf(grouped.get(group) ?? [], 'paid')],
      [`receb_${group}`, amountOf(grouped.get(group) ?? [], 'received')],
    ]),
  ) as GroupedAmounts;
}
