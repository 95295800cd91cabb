// What the recipient of an NF-e may tell SEFAZ about it, and when (NT 2020.001).

/** Awareness, and then the conclusive ones: confirmed, disowned and not carried out. */
export const RECIPIENT_EVENT_TYPES = ['210210', '210200', '210220', '210240'] as const;

export type RecipientEvent = (typeof RECIPIENT_EVENT_TYPES)[number];

export const AWARENESS = '210210';
export const DAYS_FOR_AWARENESS = 10;
export const DAYS_TO_CONCLUDE = 90;

export interface EventHistory {
  authorisedAt: Date;
  /** The event that counts: the last conclusive one, else awareness. */
  standing: RecipientEvent | null;
  /** The highest sequence number that SEFAZ has of each event. */
  sequences: Partial<Record<RecipientEvent, number>>;
}

export type EventObstacle = 'standing' | 'concluded' | 'late' | 'exhausted';

export function eventDeadline(authorisedAt: Date, event: RecipientEvent): Date {
  return new Date(authorisedAt.getTime() + (event === AWARENESS ? DAYS_FOR_AWARENESS : DAYS_TO_CONCLUDE) * 86_400_000);
}

/** The sequence number to send an event with, or why it is not to be sent. A conclusive event may be sent twice. */
export function nextEventSequence(
  { authorisedAt, standing, sequences }: EventHistory,
  event: RecipientEvent,
  now: Date,
): number | EventObstacle {
  if (event === standing) return 'standing';
  if (event === AWARENESS && Object.keys(sequences).some((sent) => sent !== AWARENESS)) return 'concluded';
  if (now > eventDeadline(authorisedAt, event)) return 'late';
  const sequence = (sequences[event] ?? 0) + 1;
  return sequence > (event === AWARENESS ? 1 : 2) ? 'exhausted' : sequence;
}
