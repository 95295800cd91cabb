import { JOINED_STOCK, referenceCost } from '@webgestor/catalog/server';
import { among } from '@webgestor/database';
import { inTransit } from '@webgestor/inventory/server';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { MAX_QUANTITY } from '../assistant/assistant.contract.ts';
import { isStanding, orderLines } from '../orders/order-lines.server.ts';
import type { OrderSettings } from '../settings/settings.contract.ts';
import { lastSuppliers } from './last-suppliers.server.ts';
import type { OrderFigures } from './suggestion.ts';

export interface Supply extends Omit<OrderFigures, 'demanda' | 'soma_minimo' | 'equivalentes' | 'limite'> {
  produto_id: number;
  equivalentes: string | null;
  ultimo_fornecedor_id: number | null;
  prazo_entrega: number;
  custo: string | null;
}

/** What a store has and expects of each product `p` that `which` leaves, and the terms on which it buys it. */
export async function supplyOf(
  work: Work,
  storeId: number,
  settings: OrderSettings,
  which: RawBuilder<unknown>,
): Promise<Supply[]> {
  const { tx, now } = work;
  const withEquivalents = settings.ANALISE_PRODUTOS_EQUIVALENTES === 'S';
  const { rows } = await sql<Supply>`
    select p.produto_id, p.prod_estminimo as minimo, coalesce(s.saldo, 0) as saldo,
      coalesce(open.quantidade, 0) as em_aberto,
           coalesce(coming.quantidade, 0) as a_caminho,
           case when ${withEquivalents} then coalesce(related.saldo, 0) end as equivalentes,
           last.fornecedor_id as ultimo_fornecedor_id,
           coalesce(pack.embalagem, box.embalagem, terms.embalagem, 1) as embalagem,
           coalesce(terms.prazo_entrega, ${Number(settings.ANALISE_PRAZO_ENTREGA)}) as prazo_entrega,
           round(${referenceCost(work, JOINED_STOCK)}, 2) as custo
    from produtos p
    left join saldos s on s.produto_id = p.produto_id and s.filial_id = ${storeId}
    left join (
      select produto_id, sum(pendente) as quantidade
      from ${orderLines(sql`filial_id = ${storeId} and ${isStanding(now)}`)} lines
      group by 1
    ) open on open.produto_id = p.produto_id
    left join (
      select produto_id, sum(quantidade) as quantidade
      from (${inTransit(work)}) sent
      where filial_id = ${storeId}
      group by 1
    ) coming on coming.produto_id = p.produto_id
    left join (
      select r.produto_id, sum(saldo) as saldo
      from produtos_relacionados r
      join saldos s on s.produto_id = r.produto_id_relacionado
      where ${withEquivalents} and filial_id = ${storeId} and saldo > 0 group by 1
    ) related on related.produto_id = p.produto_id
    left join ${lastSuppliers(now, settings, sql`filial_id = ${storeId}`)} last on last.produto_id = p.produto_id
    left join condicoes_compra terms on terms.fornecedor_id = coalesce(last.fornecedor_id, p.fornecedor_id)
    left join embalagens_compra pack on pack.produto_id = p.produto_id
      and pack.fornecedor_id = coalesce(last.fornecedor_id, p.fornecedor_id)
    left join (
      select produto_id, fornecedor_id, min(fator)::integer as embalagem from embalagens_fornecedor where unidade <> ''
      group by 1, 2 having min(fator) between 2 and ${MAX_QUANTITY}
    ) box on box.produto_id = p.produto_id and box.fornecedor_id = coalesce(last.fornecedor_id, p.fornecedor_id)
    where ${which}`.execute(tx);
  return rows;
}

/** A table of what some stores now hold and expect: `filial_id`, `produto_id`, `saldo` and `a_chegar`. */
export function positions(work: Work, storeIds: readonly number[]): RawBuilder<unknown> {
  const theirs = among('filial_id', storeIds);
  return sql`(
    select filial_id, produto_id, sum(saldo) as saldo, sum(a_chegar) as a_chegar
    from (
      select filial_id, produto_id, greatest(saldo, 0) as saldo, 0 as a_chegar from saldos
      union all
      select filial_id, produto_id, 0, quantidade from (${inTransit(work)}) sent
      union all
      select filial_id, produto_id, 0, pendente
      from ${orderLines(sql`${theirs} and ${isStanding(work.now)}`)} lines
      join ordens_compra using (ordem_id)) parts
    where ${theirs}
    group by 1, 2)`;
}
