import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { examplesOf, runExample } from '../../core/src/testing/readme-examples.ts';
import { booksOf, installed } from '../faults/served.ts';
import { startNetwork } from '../support/index.ts';
import { narrowings } from './narrowings.ts';

const RELEASED = fileURLToPath(new URL('released/', import.meta.url));
const read = (name) => readFileSync(join(RELEASED, name), 'utf8');

test.each(readdirSync(RELEASED).filter((name) => name.endsWith('.wgbackup')))(
  '%s restores, migrates and has the same totals',
  async (name) => {
    const program = await installed();
    expect(await program.run(['restore', join(RELEASED, name)])).toMatchObject({ code: 0 });
    expect(await booksOf(program)).toMatchObject(JSON.parse(read(name.replace('.wgbackup', '.json'))));
  },
);

test('nothing was removed from the promised routes, or narrowed in them', async () => {
  const current = (await (await startNetwork()).server.inject('/webgestor/api/openapi.json')).json();
  expect(narrowings(JSON.parse(read('openapi.json')), current)).toEqual([]);
});

test('a narrower input, a poorer answer and a lost route are each found', () => {
  const api = (input, answer) => {
    const json = (schema) => ({ content: { 'application/json': { schema: { type: 'object', ...schema } } } });
    return {
      paths: { '/a': { post: { parameters: [], requestBody: json(input), responses: { 200: json(answer) } } } },
    };
  };
  const text = (maxLength) => ({ properties: { nome: { type: 'string', maxLength } } });
  expect(narrowings(api(text(50), text()), api(text(60), { properties: { ...text().properties, mais: {} } }))).toEqual(
    [],
  );
  expect(narrowings(api(text(50), text()), api({ ...text(40), required: ['nome'] }, {}))).toEqual([
    'post /a body.nome: required',
    'post /a body.nome: maxLength',
    'post /a answer.nome: removed',
  ]);
  expect(narrowings(api({}, {}), { paths: {} })).toEqual(['post /a: removed']);
});

test.each(examplesOf(read('core-readme.txt')))(
  "the released README's example of %s gives the same results",
  (_topic, example) => runExample(example),
);
