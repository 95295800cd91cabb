import { writeFileSync } from 'node:fs';
import { packEmptyDatabase } from '@webgestor/database';
import { MIGRATIONS } from '../migrations.ts';

writeFileSync('dist/empty-database.zip', await packEmptyDatabase(MIGRATIONS));
