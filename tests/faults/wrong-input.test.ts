import { growChain } from '@webgestor/app/demo';
import { allRoutes } from '@webgestor/app/server';
import { API_PREFIX, hasBody } from '@webgestor/contract';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { exampleInput } from '../access/example-input.ts';
import { startNetwork } from '../support/index.ts';
import { chance, IS_FULL, LONG } from './depth.ts';

const DEEP = '<deep>';
const WRONG = [
  null,
  true,
  [],
  {},
  [null],
  -1,
  0,
  0.5,
  999_999,
  2 ** 31 - 1,
  2 ** 31,
  1e308,
  '',
  'x',
  '-1',
  '0',
  'a\0b',
  '\ud800',
  "'%_\\",
  'x'.repeat(20_000),
  '9999999999.99',
  '9'.repeat(40),
  '0000-01-01',
  '9999-12-31',
  '31/02/2026',
  DEEP,
];

/** The path to every field of a schema, the optional ones too. */
function fieldsOf(schema, path = []) {
  const inner = schema.anyOf?.flatMap((option) => fieldsOf(option, path).slice(1)) ?? [];
  const items = schema.items ? fieldsOf(schema.items, [...path, 0]) : [];
  return [
    path,
    ...inner,
    ...items,
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => fieldsOf(field, [...path, name])),
  ];
}

function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  return Object.assign(typeof key === 'number' ? [] : {}, whole, { [key]: withValue(whole?.[key], rest, value) });
}

function requestFor(endpoint, input) {
  const text = (value) =>
    encodeURIComponent(
      String(typeof value === 'object' ? JSON.stringify(value) : value)
        .toWellFormed()
        .slice(0, 2000),
    );
  const url = API_PREFIX + endpoint.path.replace(/:(\w+)/g, (_match, name) => text(input?.[name] ?? 1));
  if (!hasBody(endpoint))
    return {
      url: `${url}?${Object.entries({ ...input })
        .map(([name, value]) => `${name}=${text(value)}`)
        .slice(0, 60)
        .join('&')}`,
    };
  const payload = JSON.stringify(endpoint.bareBody ? input : { dados: input }).replace(
    `"${DEEP}"`,
    '['.repeat(20_000) + ']'.repeat(20_000),
  );
  return { url, payload };
}

test('no endpoint answers wrong input with a fault', LONG, async () => {
  const random = chance('input');
  const network = await startNetwork({
    found: (runtime) => growChain(runtime, { stores: 2, products: 30, months: 1, salesPerDay: 1 }),
  });
  const [session] = await network.rows('select * from sessoes');
  const faults = [];
  let sent = 0;

  // What deletes goes last, so that the others find their records.
  for (const endpoint of allRoutes()
    .map((route) => route.endpoint)
    .sort((a, b) => (a.method === 'DELETE') - (b.method === 'DELETE'))) {
    await network.database
      .insertInto('sessoes')
      .values(session)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await network.rows('update usuarios set ativo = true, perfil_id = 1 where usuario_id = 1');
    const authentication = endpoint.access === 'storeKey' ? (await network.till(1)).key : network.token;
    const example = exampleInput(endpoint, () => undefined);
    const cases = fieldsOf(z.toJSONSchema(endpoint.input, { io: 'input', unrepresentable: 'any' })).flatMap((path) =>
      [...WRONG, undefined].map((value) => [path, value]),
    );

    for (const [path, value] of IS_FULL ? cases : Array.from({ length: 3 }, () => random.pick(cases))) {
      if (endpoint.access === 'storeKey') await network.rows('delete from chamadas_loja');
      const headers = { authentication, 'content-type': 'application/json', 'idempotency-key': String((sent += 1)) };
      const reply = await network.server.inject({
        method: endpoint.method,
        headers,
        ...requestFor(endpoint, withValue(example, path, value) ?? null),
      });
      if (reply.statusCode < 400 || (reply.statusCode < 500 && reply.json().msg)) continue;
      const cause = /"stack":"(.*?)\\n/.exec(network.logs.findLast((line) => line.includes('"stack"')) ?? '')?.[1];
      faults.push(
        `${reply.statusCode} ${endpoint.method} ${endpoint.path} ${path.join('.')}=${JSON.stringify(value)?.slice(0, 20)}: ${cause}`,
      );
    }
    network.logs.length = network.statements.length = 0;
  }
  expect(faults).toEqual([]);
});
