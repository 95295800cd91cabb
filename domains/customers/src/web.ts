import type { ScreenView } from '@webgestor/platform/web';

export const customersViews: ScreenView[] = [];
