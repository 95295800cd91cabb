import { emptyDatabase } from '@webgestor/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { asJson } from './rows.ts';

test('only what PostgreSQL cannot read is replaced in rows sent as JSON', async () => {
  const texts = ['a\0', '💊'.slice(0, 1), '💊', '\\u0000', '\\\0'];
  const { rows } = await sql`select value from json_array_elements_text(${asJson(texts)})`.execute(
    await emptyDatabase(),
  );
  expect(rows.map(({ value }) => value)).toEqual(['a\uFFFD', '\uFFFD', '💊', '\\u0000', '\\\uFFFD']);
});
