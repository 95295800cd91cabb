import type { IsoDate } from '@webgestor/core';

/** The month that a bill is booked in, as its two fields. */
export function referenceMonth(day: IsoDate): { mes_refer: number; ano_refer: number } {
  return { mes_refer: Number(day.slice(5, 7)), ano_refer: Number(day.slice(0, 4)) };
}
