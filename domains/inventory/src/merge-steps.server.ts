import { type MergeStep, repoint, repointing } from '@webgestor/catalog/server';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { mergeStock } from './ledger/revalue.server.ts';

/** In a count that is still open, the two products' quantities add up. */
async function mergeCounts({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await sql`
    with gone as (
      delete from itens_contagem i using contagens c
      where c.contagem_id = i.contagem_id and c.situacao = 'aberta' and i.produto_id = ${fromId} returning i.*)
    insert into itens_contagem as kept select contagem_id, ${toId}, ${toId}, quantidade, contado_em, lido_em from gone
    on conflict (contagem_id, linha) do update set quantidade = kept.quantidade + excluded.quantidade`.execute(tx);
  await repoint(tx, 'itens_contagem', fromId, toId);
}

export const inventoryMergeSteps: MergeStep[] = [
  { tables: ['itens_contagem'], run: mergeCounts },
  repointing('itens_transferencia'),
  repointing('ajustes'),
  { tables: ['movimentos', 'saldos'], run: mergeStock },
];
