import type { Work } from '@webgestor/server';
import { centralStoreOf } from '../stores/stores.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** The store now follows another central, so the prices that it took from the store `formerId` may have changed. */
    centralChanged(work: Work, storeId: number, formerId: number): Promise<void>;
  }
}

/** Makes a store follow a central, and tells whether it followed another before. */
export async function followCentral(work: Work, storeId: number, central_id: number): Promise<boolean> {
  const formerId = await centralStoreOf(work.tx, storeId);
  const moved = await work.tx
    .updateTable('filiais')
    .set({ central_id })
    .where('filial_id', '=', storeId)
    .where('central_id', '<>', central_id)
    .returning('filial_id')
    .executeTakeFirst();
  if (moved) await work.callbacks.centralChanged(work, storeId, formerId);
  return moved !== undefined;
}
