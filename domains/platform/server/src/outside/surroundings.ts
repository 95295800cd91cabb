import type { Progress } from '@webgestor/contract';
import type { AreaSettings } from '../work/area-settings.ts';
import type { LookUps } from './look-ups.ts';
import type { Mailer } from './mailer.ts';
import type { Vault } from './vault.ts';

/** What the installation's settings give to handlers. */
export interface Surroundings {
  /** Of the links that we send. It never comes from a request. */
  origin: string;
  /** Support and social pages, for the footer. */
  links: { nome: string; url: string }[];
  minPasswordLength: number;
  /** Null when no mail can be sent. */
  mailer: Mailer | null;
  vault: Vault;
  lookUps: LookUps;
  /** The long work that this server is doing. */
  underWay: Set<Progress>;
  /** Read one with its declaration's `of`. */
  settings: Map<AreaSettings<unknown>, unknown>;
}

/** Whether a link that we send can be opened from another machine. */
export function isPublic({ origin }: Surroundings): boolean {
  return !/^(127\.|localhost$|0\.0\.0\.0$|\[::1?\]$)/.test(new URL(origin).hostname);
}
