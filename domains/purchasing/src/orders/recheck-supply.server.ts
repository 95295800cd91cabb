import { someOf } from '@webgestor/catalog/contract';
import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { pluck, type Warning } from '@webgestor/contract';
import { formatQuantity } from '@webgestor/core';
import { among, rowsOf } from '@webgestor/database';
import { inTransit } from '@webgestor/inventory/server';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import { isStanding, orderLines } from './order-lines.server.ts';

type Line = Pick<DraftItem, 'pedido_id' | 'filial_id' | 'produto_id' | 'pedido_qtpedido'>;

/**
 * Warns of the lines whose store has gained a pack or more since its analysis: in stock, on order or on its way. A row that
 * no analysis saw is held against open orders alone. A new analysis keeps a typed quantity, so that is also held against
 * all that other sessions have ordered since its own began. It locks the stores, so that two sessions take turns.
 */
export async function recheckSupply(work: Work, lines: readonly Line[]): Promise<Warning[]> {
  const storeIds = [...new Set(pluck(lines, 'filial_id'))];
  await lockStores(work.tx, storeIds);
  const asked = lines.map(({ pedido_id, produto_id, pedido_qtpedido }) => ({ pedido_id, produto_id, pedido_qtpedido }));
  const theirs = among('filial_id', storeIds);
  const { rows } = await sql<Record<'produto' | 'fantasia' | 'ganho', string>>`
    with open as (
      select filial_id, produto_id, sum(pendente) as quantidade
      from ${orderLines(sql`${theirs} and ${isStanding(work.now)}`)} lines
      join ordens_compra using (ordem_id)
      group by 1, 2),
    coming as (
      select filial_id, produto_id, sum(quantidade) as quantidade from (${inTransit(work)}) sent where ${theirs} group by 1, 2)
    select ${PRODUCT_NAME} as produto, fantasia, ganho
    from (
      select filial_id, produto_id, least(coalesce(i.embalagem, 1), asked.pedido_qtpedido) as embalagem,
        greatest(
          coalesce(open.quantidade, 0) - coalesce(i.em_aberto, 0) + case when i.saldo is null then 0 else
            greatest(coalesce(s.saldo, 0), 0) - greatest(i.saldo, 0) + coalesce(coming.quantidade, 0) - i.a_caminho end,
          case when i.digitado then (
            select sum(l.quantidade)
            from ordens_compra o
            join itens_ordem l using (ordem_id)
            where (o.filial_id, l.produto_id) = (d.filial_id, i.produto_id) and cancelada_em is null
              and confirmada_em >= dt_inicio and o.sessao_id is distinct from d.sessao_id) end) as ganho
      from (select pedido_id, produto_id, pedido_qtpedido from ${rowsOf('itens_pedido', asked)}) asked
      join itens_pedido i using (pedido_id, produto_id)
      join pedidos d using (pedido_id)
      join sessoes_pedido on pedidos_sessao_id = d.sessao_id
      left join saldos s using (filial_id, produto_id)
      left join open using (filial_id, produto_id)
      left join coming using (filial_id, produto_id)) gains
    join produtos using (produto_id)
    join filiais using (filial_id)
    where ganho >= gains.embalagem
    order by ganho desc, produto_id, filial_id`.execute(work.tx);
  if (rows.length === 0) return [];
  const named = rows.map(({ produto, fantasia, ganho }) => `${formatQuantity(ganho)} de ${produto} (${fantasia})`);
  const message = `Enquanto este pedido era montado, já chegaram ou foram pedidos: ${someOf(named)}. Analise de novo e corrija as quantidades digitadas, ou eles serão comprados outra vez.`;
  return [{ code: 'already-supplied', message }];
}
