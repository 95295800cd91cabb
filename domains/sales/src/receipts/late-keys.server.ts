import { pluck } from '@webgestor/contract';
import { among, updateRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { applyCancellations, cancelledAmong } from '../recording/cancel-sales.server.ts';
import { markDaysOf } from '../recording/daily-summary.server.ts';
import { plainNumber } from '../recording/sale-rows.ts';
import { adoptReturns } from '../returns/return-notes.server.ts';
import type { LateKey } from './plan-receipts.ts';

/** Gives pushed sales their receipts' keys, which may have a cancellation or a return waiting. */
export async function giveKeys(work: Work, late: readonly LateKey[]): Promise<void> {
  const { tx } = work;
  if (late.length === 0) return;
  const rows = late.map(({ documento, chave, chave_deduzida, nf_id, serie_id, contingencia }) => ({
    documento,
    chave,
    chave_deduzida,
    nf_id: plainNumber(nf_id),
    serie_id,
    contingencia,
  }));
  await updateRows(tx, 'vendas', ['documento'], rows);
  const sent = late.flatMap(({ documento, data_nfce_envio }) =>
    data_nfce_envio ? { documento, data_nfce_envio: new Date(data_nfce_envio) } : [],
  );
  await updateRows(tx, 'vendas', ['documento'], sent);
  await sql`
    delete from vendas_em_duvida d using vendas v
    where v.venda_id = d.venda_id and ${among('v.documento', pluck(late, 'documento'))}`.execute(tx);
  await markDaysOf(tx, pluck(late, 'documento'));
  const keys = pluck(late, 'chave');
  await applyCancellations(work, [...(await cancelledAmong(tx, keys))]);
  await adoptReturns(work, keys);
}
