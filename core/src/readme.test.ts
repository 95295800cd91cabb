import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as core from './index.ts';
import { plain } from './testing/figures.ts';
import { sample } from './testing/samples.ts';
import * as xml from './xml/index.ts';

const MODULES = {
  '@webgestor/core': core,
  '@webgestor/core/xml': xml,
  'node:fs': { readFileSync: (name) => sample(name.replace('.xml', '')) },
};

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
const examples = [...readme.matchAll(/^## ([^\n]+)\n[^#`]*(?:`[^`]+`[^#`]*)*```js\n([^]*?)```/gm)].map((match) =>
  match.slice(1),
);

test('every example of the README is found', () => {
  expect(examples).toHaveLength(readme.split('```js').length - 1);
});

test.each(examples)('the example of %s gives the results that it shows', (_topic, example) => {
  expect.assertions(example.split('// →').length - 1);
  const program = example
    .replace(/^import (\{[^}]+\}) from ('.+');$/gm, 'const $1 = modules[$2];')
    .replace(/^(.+); \/\/ → (.+)$/gm, 'check($1, $2);');
  new Function('modules', 'check', program)(MODULES, (result, shown) => expect(plain(result)).toEqual(shown));
});
