import { pluck } from '@webgestor/contract';
import { type Decimal, decimal, sum } from '@webgestor/core';
import { among, insertRows, updateRows } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import type { BillRow } from './bill-rows.server.ts';
import { billPaid, isPaidByPerson, lockInvoiceBills } from './invoice-bills.server.ts';

/** What the launch `by` takes off the bills of the launch `of`. With `whole`, it is all of them, whatever they add up to. */
export interface Abatement {
  by: number;
  of: number;
  amount: Decimal;
  whole: boolean;
}

type Applied = Stored<'abatimentos'>;

/** A bill's value before any abatement. One that was abated whole kept the value that it then had. */
function valueBefore(bill: BillRow, applied: readonly Applied[]): Decimal {
  const partial = applied.filter(
    ({ contas_pagar_id, integral }) => contas_pagar_id === bill.contas_pagar_id && !integral,
  );
  return sum(pluck(partial, 'valor')).plus(bill.contpag_valor);
}

/**
 * Makes `wanted` the only abatements on the bills of some launches, from the last to fall due backwards. A bill that a
 * person has paid stays as it is. Gives, for each of `wanted`, what no bill was left to take.
 */
export async function abateBills(
  work: Work,
  launchIds: readonly number[],
  wanted: readonly Abatement[],
): Promise<Decimal[]> {
  const { tx, now } = work;
  const bills = await lockInvoiceBills(work, launchIds);
  const before = await tx
    .selectFrom('abatimentos')
    .selectAll()
    .where(among('contas_pagar_id', pluck(bills, 'contas_pagar_id')))
    .execute();
  const paid = bills.filter(isPaidByPerson);
  const settledOn = ({ contas_pagar_id }: BillRow): Applied[] =>
    before.filter((each) => each.contas_pagar_id === contas_pagar_id);
  const undone = paid.filter((bill) =>
    settledOn(bill).some(({ cab_nota_id }) => !wanted.some(({ by }) => by === cab_nota_id)),
  );
  if (undone.length > 0) throw billPaid(undone);

  const open = bills
    .filter((bill) => !isPaidByPerson(bill))
    .map((bill) => ({ bill, value: valueBefore(bill, before), isGone: false }));
  const applied: Applied[] = [];
  const leftOver = wanted.map(({ by, of, amount, whole }) => {
    const paidOfIt = paid.filter(({ cab_nota_id }) => cab_nota_id === of);
    const settled = paidOfIt.flatMap(settledOn).filter(({ cab_nota_id }) => cab_nota_id === by);
    let left = amount.minus(sum(pluck(settled, 'valor')));
    for (const each of open.filter(({ bill, isGone }) => bill.cab_nota_id === of && !isGone)) {
      const taken = whole || each.value.lt(left) ? each.value : left;
      if (taken.lte(0)) break;
      each.isGone = taken.eq(each.value);
      if (!each.isGone) each.value = each.value.minus(taken);
      left = left.minus(taken);
      applied.push({
        contas_pagar_id: each.bill.contas_pagar_id,
        cab_nota_id: by,
        valor: taken.toFixed(2),
        integral: each.isGone,
      });
    }
    // With no payment behind it, what is left over was a discount or a credit, and not money that the supplier holds.
    return paidOfIt.length > 0 && left.gt(0) ? left : decimal('0');
  });

  const changed = open.filter(
    ({ bill, value, isGone }) => !value.eq(bill.contpag_valor) || isGone !== (bill.excluida_em !== null),
  );
  await updateRows(
    tx,
    'contas_pagar',
    ['contas_pagar_id'],
    changed.map(({ bill, value, isGone }) => ({
      contas_pagar_id: bill.contas_pagar_id,
      contpag_valor: value.toFixed(2),
      contpag_valorpago: bill.paga_no_historico ? value.toFixed(2) : null,
      // The early price and the boleto were those of another value.
      contpag_valor_antecipado: value.eq(bill.contpag_valor) ? bill.contpag_valor_antecipado : null,
      linha_digitavel: value.eq(bill.contpag_valor) ? bill.linha_digitavel : null,
      excluida_em: isGone ? now : null,
      versao: bill.versao + 1,
    })),
  );
  await tx
    .deleteFrom('abatimentos')
    .where(
      among(
        'contas_pagar_id',
        open.map(({ bill }) => bill.contas_pagar_id),
      ),
    )
    .execute();
  await insertRows(tx, 'abatimentos', applied).execute();
  return leftOver;
}
