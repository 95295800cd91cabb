import { joinAreas } from '@webgestor/server';

export const accountingArea = joinAreas();
