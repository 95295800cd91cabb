import { groupBy, pluck, pluralise } from '@webgestor/contract';
import { shareDelivery } from '@webgestor/core';
import { insertRows } from '@webgestor/database';
import type { Callbacks, Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { orderLines, ordersWithIds } from './order-lines.server.ts';
import type { PurchaseOrder } from './orders.contract.ts';

/** A distributor may bill from any of its branches, which share the first eight characters of their CNPJ. */
const companyOf = (column: string): RawBuilder<string> =>
  sql`case length(${sql.ref(column)}) when 14 then left(${sql.ref(column)}, 8) else ${sql.ref(column)} end`;

/** The orders that an invoice may be for: its supplier's, standing when it was issued, and placed by the day that it came in. */
function ordersFor(invoiceId: number): RawBuilder<unknown> {
  return sql`ordem_id in (
    select o.ordem_id
    from notas_vigentes n
    join notas_recebidas r using (chave)
    join filiais f on f.filial_id = n.filial_id
    join ordens_compra o on o.filial_id = n.filial_id and o.cancelada_em is null and o.expira_em > r.emissao
    join fornecedores s on s.fornecedor_id = o.fornecedor_id
    where n.cab_nota_id = ${invoiceId} and ${companyOf('s.forn_cnpj')} = ${companyOf('r.emitente_cnpj')}
      and (o.confirmada_em at time zone f.fuso)::date <= n.data_recebimento)`;
}

interface Wanted {
  ordem_id: number;
  produto_id: number;
  pendente: string;
}

/** What no order asked for goes under `otherwise`. */
function shareOut(
  quantity: string,
  wanted: readonly Wanted[],
  otherwise: number,
): { ordem_id: number; quantidade: string }[] {
  if (wanted.length === 0) return [{ ordem_id: otherwise, quantidade: quantity }];
  const shares = shareDelivery(quantity, pluck(wanted, 'pendente'));
  return shares.flatMap((share, index) =>
    share.gt(0) ? { ordem_id: wanted[index]!.ordem_id, quantidade: share.toString() } : [],
  );
}

function summaryOf({ ordem_id, situacao, diferencas }: PurchaseOrder): string {
  const differences =
    diferencas > 0 ? `, com diferença de quantidade ou preço em ${pluralise(diferencas, 'produto')}` : '';
  return `Pedido de compra ${ordem_id} ${situacao === 'Atendido' ? 'atendido' : 'atendido em parte'}${differences}.`;
}

/** Sets a launch, as it now stands, against the open orders, and says what became of them. Free goods fill nothing. */
export async function fillOrders(work: Work, cab_nota_id: number): Promise<string | null> {
  const { tx } = work;
  await tx.deleteFrom('entregas_ordem').where('cab_nota_id', '=', cab_nota_id).execute();
  const open = await sql<Wanted>`
      select ordem_id, produto_id, pendente
      from ${orderLines(ordersFor(cab_nota_id))} lines
      where pendente > 0
      order by ordem_id`.execute(tx);
  if (open.rows.length === 0) return null;
  const wanted = groupBy(open.rows, ({ produto_id }) => produto_id);
  const brought = await sql<{ produto_id: number; units: string; custo_unitario: string }>`
    select produto_id, sum(item_notas_quant) as units,
      round(sum(total_custo) / sum(item_notas_quant), 6) as custo_unitario
    from itens_nota
    where cab_nota_id = ${cab_nota_id} and item_notas_quant > 0 and total_custo > 0 and natureza <> 'free'
    group by 1
    order by 1`.execute(tx);
  const [first] = brought.rows.flatMap(({ produto_id }) => wanted.get(produto_id) ?? []);
  if (!first) return null;

  const deliveries = brought.rows.flatMap(({ units, ...line }) =>
    shareOut(units, wanted.get(line.produto_id) ?? [], first.ordem_id).map((share) => ({
      ...line,
      ...share,
      cab_nota_id,
    })),
  );
  await insertRows(tx, 'entregas_ordem', deliveries).execute();
  const filled = await ordersWithIds(work, pluck(deliveries, 'ordem_id'));
  return filled.toReversed().map(summaryOf).join(' ');
}

/** An invoice that is not launched has filled no order yet, so its prices are of the oldest that still waits for each product. */
export const orderedPrices: Callbacks['orderedPrices'] = async (tx, key) => {
  const orders = sql`ordem_id in (
    select o.ordem_id
    from notas_recebidas r
    join ordens_compra o on o.filial_id = r.filial_id and o.cancelada_em is null and o.expira_em > r.emissao
    join fornecedores s on s.fornecedor_id = o.fornecedor_id
    where r.chave = ${key} and ${companyOf('s.forn_cnpj')} = ${companyOf('r.emitente_cnpj')})`;
  const { rows } = await sql<{ produto_id: number; preco: string }>`
    select distinct on (produto_id) produto_id, preco
    from ${orderLines(orders)} lines
    where preco is not null and case
      when exists (select from notas_vigentes where chave = ${key}) then (ordem_id, produto_id) in (
        select ordem_id, produto_id from entregas_ordem join notas_vigentes using (cab_nota_id) where chave = ${key})
      else pendente > 0 end
    order by produto_id, ordem_id`.execute(tx);
  return rows;
};
