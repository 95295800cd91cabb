import { notFound, refusal, type Schema } from '@webgestor/contract';
import { insertRows } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import { lockSession } from '../assistant/drafts.server.ts';
import { acrossStores } from '../assistant/list-draft.server.ts';
import { daysAfter } from '../orders/confirm-orders.server.ts';
import { readSettings } from '../settings/settings.server.ts';
import type { Comparison, ListedQuotation } from './quotations.contract.ts';

export type StoredQuotation = Stored<'cotacoes'> & ListedQuotation & { resultado: Comparison | null };

/** A quotation is only for those who may use every store that it buys for. */
export async function quotationsWhere({ tx, actor }: Work, which: RawBuilder<unknown>): Promise<StoredQuotation[]> {
  const { rows } = await sql<StoredQuotation>`
    select q.*, numero_smartped is not null as smartped, resultado is not null as confirmada,
      (select fuso from filiais where filial_id = lojas[1]) as fuso,
      replies.*
    from cotacoes q,
      lateral (select count(*) as convidados, count(respondido_em) as respostas from convites_cotacao
      where cotacao_id = q.cotacao_id) replies
    where ${which} and lojas <@ ${actor.storeIds}::integer[] order by cotacao_id desc`.execute(tx);
  return rows;
}

export async function findQuotation(work: Work, id: number | RawBuilder<unknown>): Promise<StoredQuotation> {
  const [found] = await quotationsWhere(work, sql`cotacao_id = ${id}`);
  if (!found) throw notFound('Cotação não encontrada.');
  return found;
}

export async function lockQuotation(work: Work, id: number | RawBuilder<unknown>): Promise<StoredQuotation> {
  await lockSession(work.tx, (await findQuotation(work, id)).sessao_id);
  return findQuotation(work, id);
}

export async function lockOpenQuotation(work: Work, id: number | RawBuilder<unknown>): Promise<StoredQuotation> {
  const quotation = await lockQuotation(work, id);
  if (quotation.confirmada)
    throw refusal('quotation-confirmed', 'Esta cotação já foi confirmada. Para o que ficou sem preço, faça outra.', {
      status: 409,
    });
  return quotation;
}

export function quotationOf(invitationId: number): RawBuilder<unknown> {
  return sql`(select cotacao_id from convites_cotacao where convite_id = ${invitationId})`;
}

/** Stores a quotation of these rows, adding up each product's stores. */
export async function createQuotation(
  { tx, now }: Work,
  head: Pick<Insertable<Schema['cotacoes']>, 'sessao_id' | 'nome' | 'responsavel' | 'numero_smartped' | 'pendente'>,
  items: readonly DraftItem[],
): Promise<Stored<'cotacoes'>> {
  const lojas = [...new Set(items.map(({ filial_id }) => filial_id))].sort((a, b) => a - b);
  const expira_em = daysAfter(now, (await readSettings(tx)).COTACAO_VALIDADE_DIAS);
  const created = await tx
    .insertInto('cotacoes')
    .values({ ...head, lojas, criada_em: now, expira_em })
    .returningAll()
    .executeTakeFirstOrThrow();
  const rows = acrossStores(items).map(({ produto_id, pedido_qtpedido }) => ({
    cotacao_id: created.cotacao_id,
    produto_id,
    quantidade: pedido_qtpedido,
  }));
  await insertRows(tx, 'itens_cotacao', rows).execute();
  return created;
}
