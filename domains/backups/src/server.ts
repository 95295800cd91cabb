import type { Area } from '@webgestor/server';
import { backupScreen } from './backups/backups.contract.ts';
import { backupJobs, backupRoutes } from './backups/backups.server.ts';
import { overdueBackup } from './backups/overdue-backup.server.ts';
import { backupSettings } from './folder/backup-settings.server.ts';

export const backupsArea: Area = {
  screens: [backupScreen],
  routes: backupRoutes,
  jobs: backupJobs,
  settings: [backupSettings],
  attention: [overdueBackup],
  transientTables: ['pedidos_backup'],
};
export { backUpTo, backUpInto } from './folder/backup-folder.server.ts';
export { backupSettings } from './folder/backup-settings.server.ts';
export { restoreInto } from './folder/restore.server.ts';
