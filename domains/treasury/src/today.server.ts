import { refusal, requireAccepted } from '@webgestor/contract';
import { type IsoDate, toLocalTime, unlikelyDocumentDay, type Oddity } from '@webgestor/core';
import type { Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';

/** An account may serve every store, so the treasury's day is the head office's. */
export async function todayOf({ tx, now }: Work): Promise<IsoDate> {
  return toLocalTime(now, (await headOffice(tx)).fuso).date;
}

/** Refuses a typed day that is still to come, and asks about one that is far back, with any other oddities. */
export async function checkTypedDay(
  work: Work,
  { dia, avisos_aceitos }: { dia: IsoDate; avisos_aceitos?: string[] },
  others: readonly Oddity[] = [],
): Promise<void> {
  const today = await todayOf(work);
  if (dia > today) throw refusal('future-date', 'A data não pode ser posterior a hoje.', { field: 'dia' });
  requireAccepted([...unlikelyDocumentDay('A data', dia, today), ...others], avisos_aceitos);
}
