import { pluck } from '@webgestor/contract';
import { asJson, type Database, updateRows } from '@webgestor/database';
import { announceChanges } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { transfersFeed } from '../transfers/transfers.contract.ts';
import { documentName, isDocumentOf } from './documents.server.ts';
import { fromRow, keyColumns, MOVEMENT_KEY, type MovementRow, type StockMovement } from './movement-rows.ts';

/** It makes a transfer's two ends, which lock different stores, see each other. */
const TRANSFERS_LOCK = 7_301_060;

export const isTransfer = ({ kind }: StockMovement): boolean => kind === 'transferOut' || kind === 'transferIn';

/** An NF-e's dispatch has a letter before its key, and its entry has none. */
const SENT_PREFIX = documentName('outgoingNote');

/**
 * Gives transfers in the value that left their senders, after one of their ends changed, and returns those that must be
 * replayed. An NF-e whose dispatch is unknown, or had no cost, enters at its own value. One that came short gets
 * the share of what arrived.
 */
export async function followTransfers(tx: Database, ends: readonly StockMovement[]): Promise<StockMovement[]> {
  if (ends.length === 0) return [];
  await sql`select pg_advisory_xact_lock(${TRANSFERS_LOCK})`.execute(tx);
  const lines = ends.map(({ document, line }) => ({
    documento: document.startsWith(SENT_PREFIX) ? document.slice(SENT_PREFIX.length) : document,
    linha: line,
  }));
  const sent = sql`(
    select documento, linha, ${isDocumentOf('transfer')} as do_painel, (
      select -sum(valor) from movimentos m
      where tipo = 'transferOut' and m.linha = given.linha
        and m.documento in (given.documento, ${SENT_PREFIX} || given.documento)) as enviado
    from (
      select distinct documento collate "C" as documento, linha
      from json_to_recordset(${asJson(lines)}) lines (documento text, linha integer)) given)`;

  const { rows } = await sql<MovementRow & { enviado: string | null; do_painel: boolean }>`
    select m.*, chegado as enviado, do_painel
    from ${sent} sent
    join movimentos m using (documento, linha)
    cross join lateral (select coalesce(round(enviado * quantidade / quantidade_enviada, 2), enviado) as chegado) share
    where tipo = 'transferIn' and coalesce(valor_enviado, valor_informado)
      is distinct from coalesce(chegado, case when not do_painel then valor_informado end)`.execute(tx);
  if (rows.length > 0) await lockStores(tx, pluck(rows, 'filial_id'));
  const revalued = await sql<Record<'transferencia_id' | 'origem_id' | 'destino_id', number>>`
    update itens_transferencia i set valor = enviado
    from ${sent} sent, transferencias t
    where t.transferencia_id = case when do_painel then substr(documento, 2)::integer end and cancelada_em is null
      and (i.transferencia_id, i.linha) = (t.transferencia_id, sent.linha) and valor is distinct from enviado
    returning t.transferencia_id, origem_id, destino_id`.execute(tx);
  for (const storeId of new Set(revalued.rows.flatMap(({ origem_id, destino_id }) => [origem_id, destino_id]))) {
    const theirs = revalued.rows.filter(({ origem_id, destino_id }) => [origem_id, destino_id].includes(storeId));
    const ids = [...new Set(pluck(theirs, 'transferencia_id'))];
    await announceChanges(tx, transfersFeed.name, sql`select unnest(${ids}::integer[])`, storeId);
  }
  if (rows.length === 0) return [];
  const changes = rows.map((row) => ({
    ...keyColumns(fromRow(row)),
    valor_enviado: row.enviado,
    valor_informado: row.do_painel ? null : row.valor_informado,
  }));
  await updateRows(tx, 'movimentos', MOVEMENT_KEY, changes);
  return rows.map(fromRow);
}
