import { fullName } from '@webgestor/catalog/contract';
import { groupBy, indexBy, pluck } from '@webgestor/contract';
import { decimal, shelfSurplus } from '@webgestor/core';
import { among } from '@webgestor/database';
import { DAYS_TO_COVER, MAY_SEND_GOODS } from '@webgestor/inventory/contract';
import { PACE_DAYS, unitsSold } from '@webgestor/inventory/server';
import { can, canUseStore, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { suggest } from '../analysis/suggestion.ts';
import { positions } from '../analysis/supply.server.ts';
import type { DraftFilter, DraftItem, DraftKey } from '../assistant/assistant.contract.ts';
import { storesIn } from '../assistant/drafts.server.ts';
import { draftItems } from '../assistant/list-draft.server.ts';
import type { SpareOffer } from './spare.contract.ts';

export const shelfKey = (storeId: number, productId: number): string => `${storeId}/${productId}`;

interface Giver {
  produto_id: number;
  filial_id: number;
  fantasia: string;
  units: number;
  maySend: boolean;
}

/**
 * The stores that can spare some products: first those from which the actor may send, then by their excess. A store also
 * keeps its own target in the session. One with an expired batch gives nothing, since that batch would leave first.
 */
async function giversOf(work: Work, sessionId: number, productIds: readonly number[]): Promise<Giver[]> {
  const { tx, actor, now } = work;
  const { rows } = await sql<Omit<Giver, 'units' | 'maySend'> & Record<'saldo' | 'minimo' | 'vendido', string>>`
    select s.produto_id, s.filial_id, f.fantasia, s.saldo, ${unitsSold(now)} as vendido,
      greatest(p.prod_estminimo, i.demanda + case when d.soma_minimo then i.minimo else 0 end) as minimo
    from saldos s
    join produtos p on p.produto_id = s.produto_id
    join filiais f on f.filial_id = s.filial_id
    left join pedidos d on d.sessao_id = ${sessionId} and d.filial_id = s.filial_id
    left join itens_pedido i on i.pedido_id = d.pedido_id and i.produto_id = s.produto_id
    where ${among('s.produto_id', productIds)} and s.saldo > greatest(p.prod_estminimo, 1)
      and coalesce((s.saldo_lotes -> 0 ->> 'expiresOn')::date >= (${now}::timestamptz at time zone f.fuso)::date, true)
    order by s.filial_id`.execute(tx);
  return rows
    .map(({ saldo, minimo, vendido, ...shelf }) => {
      const demand = decimal(vendido).times(DAYS_TO_COVER).dividedBy(PACE_DAYS);
      return {
        ...shelf,
        units: shelfSurplus({ stock: saldo, minimum: minimo, demand, coming: '0' }).toNumber(),
        maySend: can(actor, MAY_SEND_GOODS) && canUseStore(actor, shelf.filial_id),
      };
    })
    .filter(({ units }) => units > 0)
    .sort((a, b) => Number(b.maySend) - Number(a.maySend) || b.units - a.units);
}

/** The units that would take a row off the order, less those that its store has gained since the analysis. */
function unitsNeeded({ calculo, digitado, pedido_qtpedido }: DraftItem, heldNow: number): number {
  if (!calculo) return pedido_qtpedido;
  const { available, shortage } = suggest(calculo);
  const gained = Math.max(0, heldNow - available.minus(calculo.equivalentes).toNumber());
  const wanted = digitado ? pedido_qtpedido : Math.min(pedido_qtpedido, shortage.toNumber());
  return Math.max(0, Math.ceil(wanted - gained));
}

/** What a row still asks for once some units come from other stores. */
export function quantityAfter({ calculo, digitado, orcado, pedido_qtpedido }: DraftItem, coming: number): number {
  if (!calculo || digitado) return pedido_qtpedido - coming;
  const { units } = suggest({ ...calculo, a_caminho: decimal(calculo.a_caminho).plus(coming).toString() });
  const packsLeft = Math.ceil((pedido_qtpedido - coming) / calculo.embalagem);
  return orcado ? packsLeft * calculo.embalagem : Math.min(pedido_qtpedido, units);
}

/** What other stores can send of a draft's rows. Units that would not spare a whole pack are not offered. */
export async function spareOffers(
  work: Work,
  { filial_id, sessao_id, ...filter }: DraftKey & DraftFilter,
): Promise<{ items: DraftItem[]; offers: SpareOffer[] }> {
  const storeIds = storesIn(work, filial_id);
  const listed = await draftItems(work, sessao_id, storeIds, { ...filter, todos_produtos: false });
  const items = listed.filter(({ pedido_qtpedido }) => pedido_qtpedido > 0);
  const asking = new Set(items.map((item) => shelfKey(item.filial_id, item.produto_id)));
  const spare = await giversOf(work, sessao_id, [...new Set(pluck(items, 'produto_id'))]);
  const givers = groupBy(
    spare.filter((giver) => !asking.has(shelfKey(giver.filial_id, giver.produto_id))),
    ({ produto_id }) => produto_id,
  );
  const { rows } = await sql<{ filial_id: number; produto_id: number; units: number }>`
    select filial_id, produto_id, (saldo + a_chegar)::float8 as units
    from ${positions(work, storeIds)} held
    where ${among('produto_id', [...givers.keys()])}`.execute(work.tx);
  const held = indexBy(rows, (row) => shelfKey(row.filial_id, row.produto_id));

  const offers = items.flatMap((item) => {
    const { produto_id, valor_ult_compra } = item;
    const stores = givers.get(produto_id) ?? [];
    if (stores.length === 0) return [];
    let left = Math.min(
      unitsNeeded(item, held.get(shelfKey(item.filial_id, produto_id))?.units ?? 0),
      stores.reduce((total, { units }) => total + units, 0),
    );
    if (left === 0 || quantityAfter(item, left) >= item.pedido_qtpedido) return [];
    return stores.flatMap((giver) => {
      const quantidade = Math.min(left, giver.units);
      if (quantidade === 0) return [];
      left -= quantidade;
      giver.units -= quantidade;
      return {
        produto_id,
        produto: fullName(item),
        origem_id: giver.filial_id,
        origem: giver.fantasia,
        destino_id: item.filial_id,
        destino: item.fantasia,
        quantidade,
        valor: valor_ult_compra && decimal(valor_ult_compra).times(quantidade).toFixed(2),
        pode_enviar: giver.maySend,
      };
    });
  });
  return { items, offers };
}
