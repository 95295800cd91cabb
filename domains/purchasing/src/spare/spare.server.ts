import { forbidden, groupBy, pluck, pluralise, refusal } from '@webgestor/contract';
import { rowsOf } from '@webgestor/database';
import { MAX_TRANSFER_LINES, MAY_SEND_GOODS } from '@webgestor/inventory/contract';
import { sendTransfer } from '@webgestor/inventory/server';
import { can, handle, requireStore } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { chunk, sumBy } from 'es-toolkit';
import { sql } from 'kysely';
import { lockSession, storesIn } from '../assistant/drafts.server.ts';
import { quantityAfter, shelfKey, spareOffers } from './find-spare.server.ts';
import { spareContract, type SpareOffer } from './spare.contract.ts';

type Move = Pick<SpareOffer, 'origem_id' | 'destino_id' | 'produto_id'>;

const routeOf = ({ origem_id, destino_id }: Move): string => `${origem_id}/${destino_id}`;
const keyOf = (move: Move): string => `${routeOf(move)}/${move.produto_id}`;

const list = handle(spareContract.list, async (draft, work) => ({ lista: (await spareOffers(work, draft)).offers }));

const transfer = handle(spareContract.transfer, async ({ item, avisos_aceitos, ...draft }, work) => {
  const { tx, actor } = work;
  if (!can(actor, MAY_SEND_GOODS)) throw forbidden('Seu perfil não permite enviar transferências.');
  const origins = pluck(item, 'origem_id');
  for (const storeId of new Set(origins)) requireStore(actor, storeId);
  await lockSession(tx, draft.sessao_id);
  await lockStores(tx, [...origins, ...storesIn(work, draft.filial_id)]);

  // The offers are worked out again under the locks, so what was already sent, here or elsewhere, is not sent twice.
  const { items, offers } = await spareOffers(work, draft);
  const accepted = new Map(item.map((move) => [keyOf(move), move.quantidade]));
  const moves = offers
    .map((offer) => ({ ...offer, quantidade: Math.min(offer.quantidade, accepted.get(keyOf(offer)) ?? 0) }))
    .filter(({ quantidade }) => quantidade > 0);
  if (moves.length === 0)
    throw refusal('nothing-to-transfer', 'Estes produtos já foram transferidos, ou não sobram mais.', { status: 409 });

  const transferencias: number[] = [];
  for (const lines of [...groupBy(moves, routeOf).values()].flatMap((route) => chunk(route, MAX_TRANSFER_LINES))) {
    const id = await sendTransfer(work, {
      filial_id: lines[0]!.origem_id,
      destino_id: lines[0]!.destino_id,
      observacao: `Sobras para o pedido da sessão ${draft.sessao_id}`,
      item: lines.map(({ produto_id, quantidade }) => ({ produto_id, quantidade: String(quantidade) })),
      avisos_aceitos,
    });
    transferencias.push(id);
  }

  const arriving = groupBy(moves, ({ destino_id, produto_id }) => shelfKey(destino_id, produto_id));
  const changes = items.flatMap((row) => {
    const { pedido_id, filial_id, produto_id } = row;
    const units = sumBy(arriving.get(shelfKey(filial_id, produto_id)) ?? [], ({ quantidade }) => quantidade);
    return units > 0 ? { pedido_id, produto_id, a_caminho: units, pedido_qtpedido: quantityAfter(row, units) } : [];
  });
  await sql`
    update itens_pedido i
    set a_caminho = i.a_caminho + c.a_caminho, pedido_qtpedido = c.pedido_qtpedido
    from ${rowsOf('itens_pedido', changes)} c
    where (i.pedido_id, i.produto_id) = (c.pedido_id, c.produto_id)`.execute(tx);

  const stale = accepted.size - moves.length;
  const sent = pluralise(transferencias.length, 'transferência enviada', 'transferências enviadas');
  const rest = stale > 0 ? ` ${pluralise(stale, 'item já não sobrava', 'itens já não sobravam')}.` : '';
  return {
    transferencias,
    msg: `${sent}, com ${pluralise(moves.length, 'item', 'itens')} que o pedido não compra mais.${rest}`,
  };
});

export const spareRoutes = [list, transfer];
