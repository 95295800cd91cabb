import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import type { PurchaseOrder } from './orders.contract.ts';

/** An order that was neither cancelled nor left to expire. */
export function isStanding(at: Date): RawBuilder<boolean> {
  return sql`cancelada_em is null and expira_em > ${at}`;
}

/** Each product that some orders asked for or were brought, with what standing invoices delivered and what is `pendente`. */
export function orderLines(orders: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(
    select o.ordem_id, line.*, greatest(quantidade - recebido, 0) as pendente
    from (select ordem_id from ordens_compra where ${orders}) o, lateral (
      select produto_id, coalesce(quantidade, 0) as quantidade, preco, coalesce(recebido, 0) as recebido,
             coalesce(round(custo, 2), 0) as valor_recebido, round(custo / recebido, 2) as preco_recebido
      from (select * from itens_ordem where ordem_id = o.ordem_id) asked
      full join (
        select produto_id, sum(quantidade) as recebido, sum(quantidade * custo_unitario) as custo
        from entregas_ordem join notas_vigentes using (cab_nota_id) where ordem_id = o.ordem_id group by 1
      ) brought using (produto_id)) line)`;
}

export async function ordersWithIds({ tx, now }: Work, ids: readonly number[]): Promise<PurchaseOrder[]> {
  const { rows } = await sql<PurchaseOrder>`
    select o.*, fantasia, fuso, fornecedor, itens, valor, valor_recebido,
      case when any_received then differing else 0 end as diferencas,
           case
             when pendente = 0 then 'Atendido'
             when cancelada_em is not null then 'Cancelado'
             when expira_em <= ${now} then 'Vencido'
             when any_received then 'Parcial'
             else 'Aberto'
           end as situacao,
           (select string_agg(distinct nota_fiscal, ', ') from entregas_ordem e join notas_vigentes using (cab_nota_id)
             join notas_recebidas using (chave)
            where e.ordem_id = o.ordem_id) as notas
    from ordens_compra o join filiais using (filial_id) join fornecedores using (fornecedor_id)
    join (
      select ordem_id, count(*) filter (where quantidade > 0) as itens,
        coalesce(sum(quantidade * preco), 0.00) as valor,
             sum(valor_recebido) as valor_recebido, sum(pendente) as pendente, bool_or(recebido > 0) as any_received,
             count(*) filter (where recebido <> quantidade or preco_recebido <> preco) as differing
      from ${orderLines(among('ordem_id', ids))} lines group by 1) totals using (ordem_id)
    order by ordem_id desc`.execute(tx);
  return rows;
}
