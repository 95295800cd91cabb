import { refusal } from '@webgestor/contract';
import { paymentName } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { goesToAccount } from './payments.contract.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** Clients' payments of these days were made or undone. */
    paymentsChanged(work: Work, days: readonly { filial_id: number; dia: string }[]): Promise<void>;
  }
}

export async function checkAccount(work: Work, forma: string, accountId: number | null | undefined): Promise<void> {
  if (!accountId) return;
  const message = `Um recebimento em ${paymentName(forma)} passa pelo caixa, e não entra direto em uma conta.`;
  if (!goesToAccount(forma)) throw refusal('not-direct', message, { field: 'conta_financeira_id' });
  await work.callbacks.requireAccount(work, accountId);
}

/** Says which account some closings were paid into. Clients' accounts must be locked. */
export async function setClosingsAccount(
  { tx }: Work,
  closingIds: readonly number[],
  conta_financeira_id: number | null,
): Promise<void> {
  await tx
    .updateTable('recebimentos')
    .set({ conta_financeira_id })
    .where('estornado_em', 'is', null)
    .where(among('fechamento_conv_id', closingIds))
    .execute();
}
