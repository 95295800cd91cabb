import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { settle } from '../debts/settle.server.ts';

/** Reopens what the payments settled. They stay, marked as undone. */
export async function undoPayments(work: Work, paymentIds: readonly number[]): Promise<void> {
  const { tx, now } = work;
  const chosen = among('recebimento_id', paymentIds);
  const opposite = await tx
    .selectFrom('baixas')
    .select(['debito_id', sql<number>`recebimento_id`.as('recebimento_id'), sql<string>`-valor`.as('valor')])
    .where(chosen)
    .execute();
  await settle(tx, opposite);
  const undone = await tx
    .updateTable('recebimentos')
    .set({ estornado_em: now })
    .where(chosen)
    .returning(['filial_id', 'dia'])
    .execute();
  await work.callbacks.paymentsChanged(work, undone);
}
