import { indexBy, type InputOf, pluralise, refusal, requireAccepted } from '@webgestor/contract';
import { decimal, formatMoney, sum } from '@webgestor/core';
import { insertRows, rowsOf } from '@webgestor/database';
import { audit, type Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { z } from 'zod';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import { lockSession } from '../assistant/drafts.server.ts';
import { orderedItems } from '../assistant/list-draft.server.ts';
import { withBarcode } from '../files/file-rows.server.ts';
import { readSettings, requireSuppliers } from '../settings/settings.server.ts';
import { confirmation, ordersContract } from './orders.contract.ts';
import { recheckSupply } from './recheck-supply.server.ts';

export interface ConfirmedLine extends Pick<DraftItem, 'pedido_id' | 'filial_id' | 'produto_id' | 'pedido_qtpedido'> {
  fornecedor_id: number;
  preco: string | null;
}

export function daysAfter(now: Date, days: string): Date {
  return new Date(now.getTime() + Number(days) * 86_400_000);
}

/** The one way to confirm. The quantities leave their drafts, so confirming twice orders once. The session must be locked. */
export async function placeOrders(
  work: Work,
  sessao_id: number,
  lines: readonly ConfirmedLine[],
  left: number,
): Promise<z.output<typeof confirmation>> {
  const { tx, actor, now } = work;
  if (lines.length === 0)
    throw refusal('empty-order', 'Nenhum produto a pedir tem fornecedor escolhido.', { status: 409 });
  const keyOf = ({ filial_id, fornecedor_id }: Pick<ConfirmedLine, 'filial_id' | 'fornecedor_id'>): string =>
    `${filial_id}/${fornecedor_id}`;
  const shared = {
    sessao_id,
    usuario: actor.name,
    confirmada_em: now,
    expira_em: daysAfter(now, (await readSettings(tx)).PEDIDO_VALIDADE_DIAS),
  };
  const heads = uniqBy(lines, keyOf).map(({ filial_id, fornecedor_id }) => ({ filial_id, fornecedor_id, ...shared }));
  const orders = indexBy(await insertRows(tx, 'ordens_compra', heads).returningAll().execute(), keyOf);
  const items = lines.map((line) => ({
    ordem_id: orders.get(keyOf(line))!.ordem_id,
    produto_id: line.produto_id,
    quantidade: line.pedido_qtpedido,
    preco: line.preco,
  }));
  await insertRows(tx, 'itens_ordem', items).execute();

  const confirmed = rowsOf(
    'itens_pedido',
    lines.map(({ pedido_id, produto_id, pedido_qtpedido }) => ({ pedido_id, produto_id, pedido_qtpedido })),
  );
  await sql`
    update itens_pedido i
    set em_aberto = i.em_aberto + c.pedido_qtpedido, pedido_qtpedido = 0, digitado = false, tipo_inclusao = null,
      em_falta = false
    from ${confirmed} c where (i.pedido_id, i.produto_id) = (c.pedido_id, c.produto_id)`.execute(tx);
  await sql`
    update faltas_atendidas a set pedido_id = null from faltas f, ${confirmed} c
    where f.falta_id = a.falta_id and (a.pedido_id, f.produto_id) = (c.pedido_id, c.produto_id)`.execute(tx);

  const pedidos = [...orders.values()].map(({ ordem_id }) => ordem_id);
  const value = sum(items.map(({ quantidade, preco }) => decimal(preco ?? '0').times(quantidade)));
  const description = `${pluralise(pedidos.length, 'pedido confirmado', 'pedidos confirmados')}, no total de ${formatMoney(value)}`;
  await audit(work, {
    action: 'confirmar',
    entity: 'ordens_compra',
    record: pedidos[0],
    description,
    after: { pedidos },
  });
  const rest =
    left > 0
      ? ` ${pluralise(left, 'item sem fornecedor continua', 'itens sem fornecedor continuam')} no assistente.`
      : '';
  return { msg: `${description}.${rest}`, pedidos };
}

export async function confirmDraft(
  work: Work,
  { filial_id, form, fornecedor_id: chosen, remessa, avisos_aceitos }: InputOf<typeof ordersContract.confirm>,
): Promise<z.output<typeof confirmation>> {
  await lockSession(work.tx, form.sessao_id);
  if (chosen) await requireSuppliers(work.tx, [chosen]);
  const items = await orderedItems(work, filial_id, form);
  const lines = (remessa ? withBarcode(items) : items).flatMap((item) => {
    const fornecedor_id = chosen ?? item.fornecedor_id;
    return fornecedor_id ? { ...item, fornecedor_id, preco: item.valor_ult_compra } : [];
  });
  requireAccepted(await recheckSupply(work, lines), avisos_aceitos);
  return placeOrders(work, form.sessao_id, lines, items.length - lines.length);
}
