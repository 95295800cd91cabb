import type { BackupPlan } from '../backup/backup-folder.ts';
import type { Workshop } from '../workshop/jobs.ts';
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
  backups: BackupPlan;
  /** An address is missing when it may not be called. `authorities` gives, in PEM, those to trust besides Node's. */
  sefaz: { distributionUrl?: string; eventsUrl?: string; authorities: () => string | undefined };
  /** The only addresses at which SmartPed may be called. With none, it is off. */
  smartPed: { urls: string[]; timeoutMs: number };
  workshop: Workshop;
}
