import { lastOutsideCopy, type Work } from '@webgestor/platform/server';
import { findNetwork } from '@webgestor/stores/server';
import type { NeedsAttention } from './attention.contract.ts';

const DAY_MS = 86_400_000;
const PATIENCE_DAYS = 7;

/** Counts the days since a backup left the server or, if none has, since the audit trail began with the network. */
export async function overdueBackup({ tx, actor, now }: Work, path: string): Promise<NeedsAttention[]> {
  if (!actor.administrator || (await findNetwork(tx))?.demonstracao) return [];
  const founding = tx.selectFrom('auditoria').select('instante').orderBy('instante').limit(1);
  const since = (await lastOutsideCopy(tx)) ?? (await founding.executeTakeFirst())?.instante ?? now;
  const days = Math.floor((now.getTime() - since.getTime()) / DAY_MS);
  return days < PATIENCE_DAYS ? [] : [{ assunto: 'backup', quantidade: days, valor: '0.00', path }];
}
