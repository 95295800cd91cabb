import { joinAreas } from '@webgestor/platform/server';
import { checkBills } from './bills/check-bills.server.ts';
import { classificationArea } from './classification/classification.server.ts';

export { createBills } from './bills/create-bills.server.ts';
export { type Classification, defaultClassification } from './classification/classification.server.ts';
export * from './references/references.server.ts';

export const payablesArea = joinAreas(classificationArea, { checks: [checkBills] });
