import { sheetsScreen } from '@webgestor/contract';
import type { Area } from '@webgestor/server';
import { exportRoute } from './documents/export-list.server.ts';
import { filePruning, fileRoute } from './documents/files.server.ts';
import { sheetKindsRoute } from './sheets/sheets.server.ts';

export const filesArea: Area = {
  screens: [sheetsScreen],
  routes: [fileRoute, exportRoute, sheetKindsRoute],
  jobs: [filePruning],
  transientTables: ['arquivos_gerados'],
};
