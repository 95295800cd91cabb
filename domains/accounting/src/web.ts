import type { ScreenView } from '@webgestor/ui';

export const accountingViews: ScreenView[] = [];
