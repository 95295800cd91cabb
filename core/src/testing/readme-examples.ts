import { expect } from 'vitest';
import * as core from '../index.ts';
import * as xml from '../xml/index.ts';
import { plain } from './figures.ts';
import { sample } from './samples.ts';

const MODULES = {
  '@webgestor/core': core,
  '@webgestor/core/xml': xml,
  'node:fs': { readFileSync: (name) => sample(name.replace('.xml', '')) },
};

/** Each example of a README, with the heading that it is under. */
export const examplesOf = (readme) =>
  [...readme.matchAll(/^## ([^\n]+)\n[^#`]*(?:`[^`]+`[^#`]*)*```js\n([^]*?)```/gm)].map((match) => match.slice(1));

/** Runs an example, and checks each result that it shows. */
export function runExample(example) {
  expect.assertions(example.split('// →').length - 1);
  const program = example
    .replace(/^import (\{[^}]+\}) from ('.+');$/gm, 'const $1 = modules[$2];')
    .replace(/^(.+); \/\/ → (.+)$/gm, 'check($1, $2);');
  new Function('modules', 'check', program)(MODULES, (result, shown) => expect(plain(result)).toEqual(shown));
}
