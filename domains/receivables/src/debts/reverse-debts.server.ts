import { groupBy } from '@webgestor/contract';
import { type Decimal, decimal, type IsoDate, sum } from '@webgestor/core';
import { lockAccounts, type SaleReversal } from '@webgestor/customers/server';
import { among, type Database, insertRows } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { settle, type Share, spendOn } from './settle.server.ts';

type Debt = Stored<'debitos'>;
type Reversal = SaleReversal & { amount?: string };

interface Refund {
  /** Any one of the debts that it reverses, for what they share. */
  of: Debt;
  dia: IsoDate;
  descricao: string;
  value: Decimal;
  offsets: Share<Debt>[];
}

/** Writes each as a negative row. What its offsets do not use stays there as the client's credit. */
export async function writeRefunds(tx: Database, refunds: readonly Refund[]): Promise<void> {
  const rows = refunds.map(({ of: { venda_id, cliente_id, filial_id, convenio_id }, dia, descricao, value }) => ({
    venda_id,
    cliente_id,
    filial_id,
    convenio_id,
    tipo: 'estorno' as const,
    descricao,
    data_compra: dia,
    faturavel_em: dia,
    vencimento: dia,
    valor: value.negated().toFixed(2),
    saldo: value.negated().toFixed(2),
  }));
  const written = await insertRows(tx, 'debitos', rows).returning('debito_id').execute();
  await settle(
    tx,
    refunds.flatMap(({ offsets }, index) => {
      const estorno_id = written[index]!.debito_id;
      return offsets.flatMap(({ debt, value }) => [
        { debito_id: debt.debito_id, estorno_id, valor: value.toFixed(2) },
        { debito_id: estorno_id, estorno_id, valor: value.negated().toFixed(2) },
      ]);
    }),
  );
}

/** The returned items go first, and instalments from the last. What a closing has billed stays as it was billed. */
function offsetOrder(debts: readonly Debt[], { returned = [] }: Reversal): Debt[] {
  const isReturned = ({ linha }: Debt): number => Number(returned.some((line) => line.linha === linha));
  return debts
    .filter(({ fechamento_conv_id }) => fechamento_conv_id === null)
    .sort((a, b) => isReturned(b) - isReturned(a) || b.debito_id - a.debito_id);
}

function refundsOf(debts: readonly Debt[], reversals: readonly Reversal[]): Refund[] {
  let standing = sum(debts.map(({ valor }) => valor));
  return reversals.flatMap((reversal) => {
    const { amount, returned, dia } = reversal;
    const asked = returned ? decimal(amount ?? sum(returned.map(({ net }) => net))) : standing;
    const value = asked.lt(standing) ? asked : standing;
    if (value.lte(0)) return [];
    standing = standing.minus(value);
    const descricao = returned ? 'Devolução' : 'Venda cancelada';
    return { of: debts.at(-1)!, dia, descricao, value, offsets: spendOn(offsetOrder(debts, reversal), value) };
  });
}

/** A reversal is offset at once against what its sale still owes, and never takes off more than the sale put on. */
export async function reverseDebts({ tx }: Work, reversals: readonly Reversal[]): Promise<void> {
  await lockAccounts(tx);
  const bySale = groupBy(reversals, ({ venda_id }) => venda_id);
  const debts = await tx
    .selectFrom('debitos')
    .selectAll()
    .where(among('venda_id', [...bySale.keys()]))
    .orderBy('debito_id')
    .execute();
  const refunds = [...groupBy(debts, ({ venda_id }) => venda_id!)].flatMap(([saleId, ofSale]) =>
    refundsOf(ofSale, bySale.get(saleId)!),
  );
  if (refunds.length > 0) await writeRefunds(tx, refunds);
}
