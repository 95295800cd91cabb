import { readSettings, runtimeOn } from '@webgestor/app/server';
import { sameThread } from '@webgestor/files';

/** A runtime that calls nothing outside this machine and writes no key file. */
export function testRuntime(database, settings = {}, clock = undefined) {
  return runtimeOn(
    database,
    readSettings({ WEBGESTOR_OFFLINE: '1', WEBGESTOR_SECRET: 'segredo de teste', ...settings }),
    clock,
    sameThread,
  );
}
