import { IconDatabaseExport } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { backupScreen } from './backups/backups.contract.ts';

export const backupsViews = [
  screenView(backupScreen, IconDatabaseExport, async () => (await import('./backups/BackupScreen.tsx')).BackupScreen),
];
