import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { examplesOf, runExample } from './testing/readme-examples.ts';

const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
const examples = examplesOf(readme);

test('every example of the README is found', () => {
  expect(examples).toHaveLength(readme.split('```js').length - 1);
});

test.each(examples)('the example of %s gives the results that it shows', (_topic, example) => runExample(example));
