import type { AttentionSource } from '@webgestor/server';
import { findNetwork } from '@webgestor/stores/server';
import { lastOutsideCopy } from '../folder/outside-copy.server.ts';
import { backupScreen } from './backups.contract.ts';

const DAY_MS = 86_400_000;
const PATIENCE_DAYS = 7;

/** Counts the days since a backup left the server or, if none has, since the audit trail began with the network. */
export const overdueBackup: AttentionSource = {
  assunto: 'backup',
  screen: backupScreen,
  position: 90,
  counts: ['dia sem cópia do backup', 'dias sem cópia do backup'],
  detalhe: 'Baixe e guarde fora do servidor',
  icone: 'backup',
  cor: 'red',
  async find({ tx, actor, now }) {
    if (!actor.administrator || (await findNetwork(tx))?.demonstracao) return undefined;
    const founding = tx.selectFrom('auditoria').select('instante').orderBy('instante').limit(1);
    const since = (await lastOutsideCopy(tx)) ?? (await founding.executeTakeFirst())?.instante ?? now;
    const days = Math.floor((now.getTime() - since.getTime()) / DAY_MS);
    return days < PATIENCE_DAYS ? undefined : { quantidade: days, valor: null };
  },
};
