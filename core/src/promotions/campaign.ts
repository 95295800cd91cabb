import { type IsoDate, daysBetween, weekdayOf } from '../dates/calendar.ts';
import type { LocalTime } from '../dates/time-zone.ts';
import { RuleError } from '../rule-error.ts';

/** When a campaign runs, on the store's clock. */
export interface CampaignWindow {
  active: boolean;
  /** `HH:mm`. Both the first and the last minute count. */
  startsAt: string;
  endsAt: string;
  /** Its last day. */
  closesOn: IsoDate;
  /** 0 is Sunday. */
  weekdays: readonly number[];
}

export function checkCampaignHours({ startsAt, endsAt }: Pick<CampaignWindow, 'startsAt' | 'endsAt'>): void {
  for (const time of [startsAt, endsAt]) {
    if (!/^([01]\d|2[0-3]):[0-5]\d$/.test(time))
      throw new RuleError('invalid-time', `Horário inválido: ${time}. Use o formato 08:30.`);
  }
  if (startsAt >= endsAt) throw new RuleError('empty-window', 'O horário inicial deve ser menor que o horário final');
}

export function isCampaignOn(campaign: CampaignWindow, { date, time }: LocalTime): boolean {
  checkCampaignHours(campaign);
  const minute = time.slice(0, 5);
  const runsThatDay =
    campaign.active && daysBetween(date, campaign.closesOn) >= 0 && campaign.weekdays.includes(weekdayOf(date));
  return runsThatDay && campaign.startsAt <= minute && minute <= campaign.endsAt;
}

/** The days of the run that is on at `date`. Only a campaign of every hour and weekday runs on past that day. */
export function campaignPeriod(campaign: CampaignWindow, date: IsoDate): { from: IsoDate; to: IsoDate } {
  const { startsAt, endsAt, weekdays, closesOn } = campaign;
  const neverPauses = startsAt === '00:00' && endsAt === '23:59' && new Set(weekdays).size === 7;
  return { from: date, to: neverPauses ? closesOn : date };
}
