import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import type { OrderSettings } from '../settings/settings.contract.ts';
import { readSettings } from '../settings/settings.server.ts';

/** The supplier of each product's last purchase within a year, among the invoice lines that `which` leaves. */
export function lastSuppliers(now: Date, settings: OrderSettings, which: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(
    select distinct on (produto_id) produto_id, fornecedor_id
    from notas_vigentes n
    join itens_nota l using (cab_nota_id)
    where ${settings.ANALISE_ULTIMO_FORNECEDOR === 'S'} and ${which} and valor_compra > 0
      and data_recebimento > ${now}::timestamptz - interval '1 year'
    order by produto_id, entrada desc, cab_nota_id desc)`;
}

/** For the rows that people put in a session's drafts, which no analysis has seen. */
export async function findLastSuppliers({ tx, now, actor }: Work, sessionId: number): Promise<void> {
  const last = lastSuppliers(
    now,
    await readSettings(tx),
    sql`n.filial_id = d.filial_id and l.produto_id = i.produto_id`,
  );
  await sql`
    update itens_pedido i set ultimo_fornecedor_id = (select fornecedor_id from ${last} last) from pedidos d
    where d.pedido_id = i.pedido_id and sessao_id = ${sessionId} and ${among('d.filial_id', actor.storeIds)}
      and demanda is null and ultimo_fornecedor_id is null`.execute(tx);
}
