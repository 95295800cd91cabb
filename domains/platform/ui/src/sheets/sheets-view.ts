import { IconTableImport } from '@tabler/icons-react';
import { sheetsScreen } from '@webgestor/contract';
import { screenView } from '../kit/screen-view.ts';

export const sheetsView = screenView(
  sheetsScreen,
  IconTableImport,
  async () => (await import('./SheetsScreen.tsx')).SheetsScreen,
);
