import { groupBy, indexBy, pluck, Refusal, refusal } from '@webgestor/contract';
import { allocate, allocatePayment, type Decimal, decimal, formatMoney, sum, toLocalTime } from '@webgestor/core';
import { lockAccounts } from '@webgestor/customers/server';
import { among, type Database, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { type OpenDebt, settle, type Share, takeShares } from '../debts/settle.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** Money came in at these registers. A null one is the store's register of that day. */
    paymentsReceived(
      work: Work,
      payments: readonly { filial_id: number; caixa_id: number | null; at: Date }[],
    ): Promise<void>;
  }
}

export interface ClientPayment {
  cliente_id: number;
  at: Date;
  /** A `tPag` code. */
  forma: string;
  valor: string;
  desconto?: string;
  /** The part of `valor` that settles no debt. */
  juros?: string;
  caixa_id?: number | null;
  conta_financeira_id?: number | null;
  /** The store's own name for it. */
  documento?: string;
  /** The debts to settle. Without them, those that fall due first. */
  debitos?: readonly number[];
}

export type PaymentOutcome = { recebimento_id: number; repeated: boolean } | Refusal;

type Debt = OpenDebt & { cliente_id: number; filial_id: number };
type Named = Pick<ClientPayment, 'cliente_id' | 'forma' | 'valor' | 'desconto' | 'juros'>;

function unbilledDebts(tx: Database, clientIds: readonly number[]): Promise<Debt[]> {
  return tx
    .selectFrom('debitos')
    .select(['debito_id', 'cliente_id', 'filial_id', 'saldo'])
    .where(among('cliente_id', clientIds))
    .where('saldo', '<>', '0')
    .where('fechamento_conv_id', 'is', null)
    .orderBy('vencimento')
    .orderBy('debito_id')
    .execute();
}

function sharesOf(payment: ClientPayment, open: readonly Debt[]): Share<Debt>[] | Refusal {
  const { valor, desconto = '0', juros = '0', debitos } = payment;
  if (decimal(juros).gt(0) && decimal(juros).gte(valor))
    return refusal('only-interest', 'O valor recebido inclui os juros, e deve ser maior que eles.', { field: 'juros' });
  const paid = sum([valor, desconto]).minus(juros);
  if (paid.isZero()) return refusal('nothing-paid', 'Informe um valor maior que zero', { field: 'valor' });
  const debts = open.filter(({ saldo, debito_id }) => decimal(saldo).lt(0) || (debitos?.includes(debito_id) ?? true));
  const values = allocatePayment(paid, pluck(debts, 'saldo'));
  if (values) return takeShares(debts, values);
  const owed = sum(pluck(debts, 'saldo'));
  const message = owed.gt(0)
    ? `O valor com o desconto passa do que há a receber: ${formatMoney(owed)}. Se a diferença for de juros, informe-os.`
    : 'Este cliente não tem débito a receber. O que está em um fechamento é recebido pelo convênio.';
  return refusal('overpayment', message, { status: 409, field: 'valor' });
}

/** The part of the money that settles debts made in other stores. */
export function otherStoresPart(
  money: string,
  storeId: number,
  shares: readonly Share<{ filial_id: number }>[],
): string {
  const settled = (here: boolean): Decimal =>
    sum(
      shares
        .filter(({ debt, value }) => value.gt(0) && (debt.filial_id === storeId) === here)
        .map(({ value }) => value),
    );
  return allocate(money, [settled(true), settled(false)])[1]!.toFixed(2);
}

function contentOf({ cliente_id, forma, valor, desconto = '0', juros = '0' }: Named): string {
  return [cliente_id, forma, ...[valor, desconto, juros].map((amount) => decimal(amount).toFixed(2))].join();
}

/** Receives clients' payments at a store, and gives an outcome for each, in order. A refused one stops no other. */
export async function receivePayments(
  work: Work,
  { filial_id, fuso }: { filial_id: number; fuso: string },
  payments: readonly ClientPayment[],
): Promise<PaymentOutcome[]> {
  const { tx } = work;
  if (payments.length === 0) return [];
  await lockStores(tx, [filial_id]);
  await lockAccounts(tx);
  const clientIds = payments.map(({ cliente_id }) => cliente_id);
  const open = groupBy(await unbilledDebts(tx, clientIds), ({ cliente_id }) => cliente_id);
  const documents = payments.flatMap(({ documento }) => documento ?? []);
  const stored = await tx
    .selectFrom('recebimentos')
    .selectAll()
    .where('filial_id', '=', filial_id)
    .where(among('documento', documents))
    .execute();

  const named: Map<string | null | undefined, Named> = indexBy(stored, ({ documento }) => documento);
  const accepted: { payment: ClientPayment; shares: Share<Debt>[] }[] = [];
  const standsFor = payments.map((payment): Named | Refusal => {
    const first = payment.documento === undefined ? undefined : named.get(payment.documento);
    if (first && contentOf(first) === contentOf(payment)) return first;
    if (first) return refusal('conflict', 'Este recebimento já foi enviado com outros dados.', { status: 409 });
    const shares = sharesOf(payment, open.get(payment.cliente_id) ?? []);
    if (shares instanceof Refusal) return shares;
    named.set(payment.documento, payment);
    accepted.push({ payment, shares });
    return payment;
  });

  const rows = accepted.map(({ payment, shares }) => ({
    cliente_id: payment.cliente_id,
    filial_id,
    caixa_id: payment.caixa_id ?? null,
    conta_financeira_id: payment.conta_financeira_id ?? null,
    documento: payment.documento ?? null,
    instante: payment.at,
    dia: toLocalTime(payment.at, fuso).date,
    forma: payment.forma,
    valor: payment.valor,
    desconto: payment.desconto ?? '0',
    juros: payment.juros ?? '0',
    outras_lojas: otherStoresPart(payment.valor, filial_id, shares),
  }));
  const written = await insertRows(tx, 'recebimentos', rows).returning('recebimento_id').execute();
  await settle(
    tx,
    accepted.flatMap(({ shares }, index) =>
      shares.map(({ debt, value }) => ({ ...written[index]!, debito_id: debt.debito_id, valor: value.toFixed(2) })),
    ),
  );

  await work.callbacks.paymentsReceived(
    work,
    rows.map(({ caixa_id, instante }) => ({ filial_id, caixa_id, at: instante })),
  );
  await work.callbacks.paymentsChanged(work, rows);

  const ids = new Map<Named, number>([
    ...stored.map((row) => [row, row.recebimento_id] as const),
    ...accepted.map(({ payment }, index) => [payment, written[index]!.recebimento_id] as const),
  ]);
  return standsFor.map((first, index) =>
    first instanceof Refusal ? first : { recebimento_id: ids.get(first)!, repeated: first !== payments[index] },
  );
}
