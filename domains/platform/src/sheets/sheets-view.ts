import { IconTableImport } from '@tabler/icons-react';
import { screenView } from '../ui/screen-view.ts';
import { sheetsScreen } from './sheets.contract.ts';

export const sheetsView = screenView(
  sheetsScreen,
  IconTableImport,
  async () => (await import('./SheetsScreen.tsx')).SheetsScreen,
);
