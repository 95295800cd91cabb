import { type IsoDate, toLocalTime } from '@webgestor/core';
import type { Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';

/** Clients belong to no one store, so their day is the head office's. */
export async function networkToday({ tx, now }: Work): Promise<IsoDate> {
  return toLocalTime(now, (await headOffice(tx)).fuso).date;
}
