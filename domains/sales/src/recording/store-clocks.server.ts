import { indexBy } from '@webgestor/contract';
import { type IsoDate, toLocalTime } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { allStores } from '@webgestor/stores/server';

export interface StoreMoment {
  instante: Date;
  dia: IsoDate;
  hora: number;
  /** `HH:mm:ss`. */
  horario: string;
  fuso: string;
}

/** Gives a function that reads an instant on a store's clock. */
export async function storeClocks(tx: Database): Promise<(storeId: number, at: string | Date) => StoreMoment> {
  const stores = indexBy(await allStores(tx), ({ filial_id }) => filial_id);
  return (storeId, at) => {
    const { fuso } = stores.get(storeId)!;
    const instante = new Date(at);
    const { date, time } = toLocalTime(instante, fuso);
    return { instante, dia: date, hora: Number(time.slice(0, 2)), horario: time, fuso };
  };
}
