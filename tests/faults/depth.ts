import { Random } from '@webgestor/app/demo';

/** `npm run test:faults` runs each fault in full. Otherwise a short version runs, from the same seed. */
export const IS_FULL = process.env.FAULTS === 'full';

export const chance = (name) => new Random(`${process.env.FAULTS_SEED ?? 1} ${name}`);

export const LONG = { timeout: IS_FULL ? 3_600_000 : 240_000 };
