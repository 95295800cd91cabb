import { type Decimal, decimal, sum } from '@webgestor/core';
import { lockAccounts, type SaleReversal } from '@webgestor/customers/server';
import { groupBy } from '@webgestor/platform/contract';
import { among, insertRows, type Stored, type Work } from '@webgestor/platform/server';
import { settle, type Share, spendOn } from './settle.server.ts';

type Debt = Stored<'debitos'>;
type Reversal = SaleReversal & { amount?: string };

interface Refund {
  reversal: Reversal;
  /** Any one of the sale's debts, for what they share. */
  of: Debt;
  value: Decimal;
  offsets: Share<Debt>[];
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
    const { amount, returned } = reversal;
    const asked = returned ? decimal(amount ?? sum(returned.map(({ net }) => net))) : standing;
    const value = asked.lt(standing) ? asked : standing;
    if (value.lte(0)) return [];
    standing = standing.minus(value);
    return { reversal, of: debts.at(-1)!, value, offsets: spendOn(offsetOrder(debts, reversal), value) };
  });
}

/**
 * Each reversal is a negative row, offset at once against what its sale still owes. What was already paid or billed
 * stays on that row as the client's credit, for their next payment or closing.
 */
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
  if (refunds.length === 0) return;

  const rows = refunds.map(({ reversal: { venda_id, dia, returned }, of, value }) => ({
    venda_id,
    cliente_id: of.cliente_id,
    filial_id: of.filial_id,
    convenio_id: of.convenio_id,
    tipo: 'estorno' as const,
    descricao: returned ? 'Devolução' : 'Venda cancelada',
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
