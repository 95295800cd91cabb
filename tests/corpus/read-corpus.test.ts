import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFiscalDocument } from '@webgestor/core/xml';
import { describe, expect, test } from 'vitest';

// WEBGESTOR_CORPUS names a folder of public files that are not ours to ship. `nfe/expected.json` says what each holds.
const folder = process.env.WEBGESTOR_CORPUS && join(process.env.WEBGESTOR_CORPUS, 'nfe');
const expected = folder ? JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) : {};

describe.runIf(folder)('real fiscal documents', () => {
  test.each(Object.entries(expected))('%s', (name, { traits: _traits, ...facts }) => {
    const { document } = readFiscalDocument(readFileSync(join(folder, name)));
    const counts = document.items && {
      itemCount: document.items.length,
      batchCount: document.items.flatMap(({ batches }) => batches).length,
    };
    expect({ ...document, ...counts }).toMatchObject(facts);
  });
});
