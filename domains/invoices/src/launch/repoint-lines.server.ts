import type { Work } from '@webgestor/platform/server';

/** For a merge of two products: the lines of the duplicate become the other's. */
export async function repointInvoiceLines({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await tx.updateTable('itens_nota').set({ produto_id: toId }).where('produto_id', '=', fromId).execute();
}
