import type { Work } from '@webgestor/platform/server';
import { sql } from 'kysely';

/** Tables with one row for each product of an owner, and the quantity that two such rows add up in. */
const LINES = [
  {
    table: 'itens_pedido',
    owner: 'pedido_id',
    merged: sql`pedido_qtpedido = least(9999, kept.pedido_qtpedido + gone.pedido_qtpedido), digitado = kept.digitado or gone.digitado`,
  },
  { table: 'itens_cotacao', owner: 'cotacao_id', merged: sql`quantidade = kept.quantidade + gone.quantidade` },
  { table: 'itens_ordem', owner: 'ordem_id', merged: sql`quantidade = kept.quantidade + gone.quantidade` },
  { table: 'precos_cotacao', owner: 'convite_id' },
  { table: 'embalagens_compra', owner: 'fornecedor_id' },
];

/** Moves all that names a duplicate product to the one that it is merged into. */
export async function repointOrderLines({ tx }: Work, fromId: number, toId: number): Promise<void> {
  for (const { table, owner, merged } of LINES) {
    const [lines, key] = [sql.table(table), sql.id(owner)];
    const twins = sql`kept.${key} = gone.${key} and kept.produto_id = ${toId} and gone.produto_id = ${fromId}`;
    if (merged) await sql`update ${lines} kept set ${merged} from ${lines} gone where ${twins}`.execute(tx);
    await sql`delete from ${lines} gone using ${lines} kept where ${twins}`.execute(tx);
    await sql`update ${lines} set produto_id = ${toId} where produto_id = ${fromId}`.execute(tx);
  }
  await tx.updateTable('entregas_ordem').set({ produto_id: toId }).where('produto_id', '=', fromId).execute();
}
