import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings, runtimeOn } from '@webgestor/app/server';
import { ColumnStore } from '@webgestor/database';
import { sameThread } from '@webgestor/files';
import { SALES_COPY } from '@webgestor/sales/server';
import { digest, newToken } from '@webgestor/server';

/** Where this worker keeps its copy of the sales. One copy serves every test, since it follows whatever database asks. */
export const COPY_FOLDER = join(process.env.TEST_FOLDER ?? tmpdir(), `copia-${digest(newToken()).slice(0, 8)}`);

const salesCopy = new ColumnStore(COPY_FOLDER, SALES_COPY);

/** A runtime that calls nothing outside this machine and writes no key file. */
export function testRuntime(database, settings = {}, clock = undefined) {
  const runtime = runtimeOn(
    database,
    readSettings({ WEBGESTOR_OFFLINE: '1', WEBGESTOR_SECRET: 'segredo de teste', ...settings }),
    clock,
    sameThread,
  );
  runtime.surroundings.salesCopy = salesCopy;
  return runtime;
}
