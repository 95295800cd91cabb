import { forbidden, notFound, pluck, refusal } from '@webgestor/contract';
import { looksLikeAccessKey } from '@webgestor/core';
import { among } from '@webgestor/database';
import { MAY_RECEIVE_GOODS } from '@webgestor/inventory/contract';
import { can, type Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { loadDelivery, type StoredReceiving } from './delivery.server.ts';

type Source = Pick<StoredReceiving, 'filial_id' | 'chave' | 'transferencia_id'>;

const cannotReceive = (message: string): Error => refusal('not-receivable', message, { status: 409 });

export function requireMayReceiveTransfers({ actor }: Work): void {
  if (!can(actor, MAY_RECEIVE_GOODS)) throw forbidden('Seu perfil não pode receber transferências.');
}

async function transferSource(work: Work, id: number): Promise<Source> {
  requireMayReceiveTransfers(work);
  const { destino_id, cancelada_em } = await work.tx
    .selectFrom('transferencias')
    .select(['destino_id', 'cancelada_em'])
    .where('transferencia_id', '=', id)
    .where(among('destino_id', work.actor.storeIds))
    .executeTakeFirstOrThrow(() =>
      notFound(`Não há transferência ${id} para as suas lojas. De uma nota, leia a chave de acesso do DANFE.`),
    );
  if (cancelada_em) throw cannotReceive('Esta transferência foi cancelada.');
  const { rows } = await sql`select from conferencias where transferencia_sobras_id = ${id}`.execute(work.tx);
  if (rows.length > 0) throw cannotReceive('Esta transferência são as sobras de outro recebimento, já conferidas.');
  return { filial_id: destino_id, chave: null, transferencia_id: id };
}

/** The DANFE of a transfer made in the panel stands for that transfer. */
async function invoiceSource(work: Work, chave: string): Promise<Source> {
  const { tx, actor } = work;
  const transfers = await tx
    .selectFrom('transferencias')
    .select('transferencia_id')
    .where('chave', '=', chave)
    .where(among('destino_id', actor.storeIds))
    .execute();
  const ids = pluck(transfers, 'transferencia_id');
  if (ids.length > 1) throw cannotReceive(`Esta nota traz as transferências ${ids.join(', ')}. Confira cada uma.`);
  if (ids[0]) return transferSource(work, ids[0]);

  const { filial_id, cancelled } = await tx
    .selectFrom('notas_recebidas')
    .select(['filial_id', sql<boolean>`chave in (select chave from notas_canceladas)`.as('cancelled')])
    .where('chave', '=', chave)
    .where(among('filial_id', actor.storeIds))
    .executeTakeFirstOrThrow(() =>
      notFound('O XML desta nota ainda não chegou às suas lojas. Traga-o em Buscar NFe, e leia a chave de novo.'),
    );
  if (cancelled) throw cannotReceive('O fornecedor cancelou esta nota. Não receba a mercadoria com ela.');
  const source = { filial_id, chave, transferencia_id: null };
  const { lines, launch, senderId } = await loadDelivery(work, source);
  if (lines.length === 0) throw cannotReceive('Esta nota não traz mercadoria para o estoque.');
  if (senderId) requireMayReceiveTransfers(work);
  // Only its launch tells whether it is the note of a transfer made in the panel.
  if (senderId && !launch)
    throw cannotReceive('Esta nota é de outra loja da rede. Informe o número da transferência, ou lance antes a nota.');
  return source;
}

function findSource(work: Work, typed: string): Promise<Source> {
  const code = typed.replace(/^\][A-Za-z]\d|[\s.-]/g, '').toUpperCase();
  if (looksLikeAccessKey(code)) return invoiceSource(work, code);
  if (/^\d{1,7}$/.test(code)) return transferSource(work, Number(code));
  const message = 'Leia a chave de acesso do DANFE, que tem 44 dígitos, ou digite o número de uma transferência.';
  throw refusal('not-a-document', message, { field: 'codigo' });
}

/** A document has one receiving, so reading its key again, on any device, goes on with it. */
export async function openReceiving(work: Work, typed: string): Promise<{ conferencia_id: number }> {
  const { tx, actor, now } = work;
  const source = await findSource(work, typed);
  await lockStores(tx, [source.filial_id]);
  const { rows } = await sql<{ conferencia_id: number }>`
    select conferencia_id from conferencias
    where situacao <> 'cancelada' and (chave = ${source.chave} or transferencia_id = ${source.transferencia_id})`.execute(
    tx,
  );
  return (
    rows[0] ??
    tx
      .insertInto('conferencias')
      .values({ ...source, usuario_id: actor.userId, aberta_em: now })
      .returning('conferencia_id')
      .executeTakeFirstOrThrow()
  );
}
