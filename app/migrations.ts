import { fileURLToPath } from 'node:url';
import { findMigrations } from '@webgestor/database';

/** This file and the built program are both one folder under the root, and the package ships the areas' migrations. */
export const MIGRATIONS = findMigrations(fileURLToPath(new URL('../domains', import.meta.url)));
