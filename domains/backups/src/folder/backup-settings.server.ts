import { join, resolve } from 'node:path';
import { field } from '@webgestor/contract';
import { areaSettings } from '@webgestor/server';
import { z } from 'zod';

/** Where the daily backups go, and when. */
export interface BackupPlan {
  folder: string;
  /** The installation's own, beside which a backup is no protection. */
  dataFolder: string;
  /** How many daily backups stay. Zero makes none. */
  keep: number;
  /** On the head office's clock. */
  hour: number;
  /** The database serves one caller at a time. */
  embedded: boolean;
}

export const backupSettings = areaSettings(
  {
    WEBGESTOR_BACKUP_DIR: z.string().optional(),
    WEBGESTOR_BACKUP_KEEP: field.whole(0, 3650).default(14),
    WEBGESTOR_BACKUP_HOUR: field.whole(0, 23).default(3),
  },
  (values, { dataFolder, embedded }): BackupPlan => ({
    folder: resolve(values.WEBGESTOR_BACKUP_DIR ?? join(dataFolder, 'backups')),
    dataFolder,
    keep: values.WEBGESTOR_BACKUP_KEEP,
    hour: values.WEBGESTOR_BACKUP_HOUR,
    embedded,
  }),
);
