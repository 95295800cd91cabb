import { notFound, type Schema } from '@webgestor/contract';
import { formatMoney, type IsoDate, toLocalTime } from '@webgestor/core';
import { among, insertRows } from '@webgestor/database';
import { audit, type RecordChange, type Stored, type Work } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { type Insertable, sql } from 'kysely';

// What every command on bills does to their rows.

export type BillRow = Stored<'contas_pagar'>;
export type NewBillRow = Insertable<Schema['contas_pagar']>;

/** Today on each store's own clock, by the store's id. */
export async function storeDays({ tx, now }: Work): Promise<Map<number, IsoDate>> {
  return new Map((await allStores(tx)).map(({ filial_id, fuso }) => [filial_id, toLocalTime(now, fuso).date]));
}

/** Those of the bills that exist and are the actor's. Whoever else wants them waits, then sees what became of them. */
export function lockBills({ tx, actor }: Work, ids: readonly number[]): Promise<BillRow[]> {
  return tx
    .selectFrom('contas_vigentes')
    .selectAll()
    .where(among('contas_pagar_id', ids))
    .where(among('filial_id', actor.storeIds))
    .orderBy('contas_pagar_id')
    .forNoKeyUpdate()
    .execute();
}

export async function lockBill(work: Work, id: number): Promise<BillRow> {
  const [bill] = await lockBills(work, [id]);
  if (!bill) throw notFound();
  return bill;
}

/** Every row must have the same fields. */
export function insertBills({ tx }: Work, rows: readonly NewBillRow[]): Promise<BillRow[]> {
  return insertRows(tx, 'contas_pagar', rows).returningAll().execute();
}

/** A deleted bill stays in the table, and counts nowhere. */
export async function deleteBills({ tx, now }: Work, bills: readonly BillRow[]): Promise<void> {
  const ids = bills.map(({ contas_pagar_id }) => contas_pagar_id);
  await tx
    .updateTable('contas_pagar')
    .set({ excluida_em: now, versao: sql`versao + 1` })
    .where(among('contas_pagar_id', ids))
    .execute();
}

export function billChange(change: { before?: BillRow; after?: BillRow }): RecordChange {
  const { contas_pagar_id, filial_id, contpag_num_doc, contpag_valor } = (change.after ?? change.before)!;
  return {
    entity: 'contas_pagar',
    record: contas_pagar_id,
    storeId: filial_id,
    description: `Documento ${contpag_num_doc}, ${formatMoney(contpag_valor)}`,
    ...change,
  };
}

export function auditBill(work: Work, action: string, change: { before?: BillRow; after?: BillRow }): Promise<void> {
  return audit(work, { action, ...billChange(change) });
}
