import type { Work } from '@webgestor/platform/server';

/** When a duplicate product is merged into another, its debts name the one that stays. */
export async function repointAccountLines({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await tx.updateTable('debitos').set({ produto_id: toId }).where('produto_id', '=', fromId).execute();
}
