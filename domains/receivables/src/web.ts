import type { ScreenView } from '@webgestor/platform/web';

export const receivablesViews: ScreenView[] = [];
