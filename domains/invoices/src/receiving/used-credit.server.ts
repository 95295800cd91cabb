import type { Work } from '@webgestor/server';

declare module '@webgestor/server' {
  interface Callbacks {
    /** Refuses when a store has now used more credit than this supplier owes it. */
    requireCreditCovered(work: Work, storeId: number, supplierId: number): Promise<void>;
  }
}

/** Runs a step that may take back an invoice's credit for a shortage. If that was abated, a debt would be on no bill. */
export async function keepingCreditCovered(work: Work, key: string | null, step: () => Promise<void>): Promise<void> {
  const credited = await work.tx
    .selectFrom('notas_vigentes')
    .select(['filial_id', 'fornecedor_id'])
    .where('chave', '=', key)
    .where('valor_falta', '>', '0')
    .executeTakeFirst();
  await step();
  if (credited) await work.callbacks.requireCreditCovered(work, credited.filial_id, credited.fornecedor_id);
}
