import type { Work } from '@webgestor/platform/server';
import { sql } from 'kysely';

/** Moves a duplicate's transfers, write-offs and counts to its twin. In a count still open, the two add up. */
export async function repointStockDocuments({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await sql`
    with gone as (
      delete from itens_contagem i using contagens c
      where c.contagem_id = i.contagem_id and c.situacao = 'aberta' and i.produto_id = ${fromId} returning i.*)
    insert into itens_contagem as kept select contagem_id, ${toId}, ${toId}, quantidade, contado_em, lido_em from gone
    on conflict (contagem_id, linha) do update set quantidade = kept.quantidade + excluded.quantidade`.execute(tx);
  for (const table of ['itens_transferencia', 'ajustes', 'itens_contagem'] as const)
    await tx.updateTable(table).set({ produto_id: toId }).where('produto_id', '=', fromId).execute();
}
