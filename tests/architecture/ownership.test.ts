import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AREAS, MIGRATIONS } from '@webgestor/app/server';
import { relationsCreatedBy } from '@webgestor/database';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { LAYERS } from '../../app/scripts/layers.js';
import { emptyDatabase } from '../support/database.ts';
import { tablesInSql, tablesNamedIn } from './named-tables.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

const OWNERS = new Map(MIGRATIONS.flatMap((each) => relationsCreatedBy(each).map((name) => [name, each.owner])));

const layerOf = (name) => LAYERS.get(name) ?? LAYERS.get(`platform/${name}`);

function sourcesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : sourcesUnder(`${folder}/${entry.name}`);
    return /(?<!\.test|\.generated)\.tsx?$/.test(entry.name) ? [`${folder}/${entry.name}`] : [];
  });
}

/** What is wrong with a package's use of these tables. The app is above all, and may read any. */
function trespasses(user, uses) {
  const faults = uses.flatMap(({ name, writes }) => {
    const owner = OWNERS.get(name) ?? user;
    if (owner === user) return [];
    if (writes) return `writes ${name}, which is ${owner}'s`;
    if (user === 'app') return [];
    if (layerOf(owner) >= layerOf(user)) return `reads ${name} of ${owner}, which is not under it`;
    return AREAS.publishes.includes(name) ? [] : `reads ${name}, which ${owner} does not publish`;
  });
  return [...new Set(faults)];
}

const packageOf = (path) => /^domains\/(?:platform\/)?([^/]+)/.exec(path)?.[1] ?? 'app';

test('a table is written only by its owner, and read by others only when it is published from below', () => {
  const faults = [...sourcesUnder('domains'), ...sourcesUnder('app')].flatMap((path) =>
    trespasses(packageOf(path), tablesNamedIn(readFileSync(join(ROOT, path), 'utf8'))).map(
      (fault) => `${path} ${fault}`,
    ),
  );
  expect(faults).toEqual([]);
});

test('the same holds for the views that migrations declare', () => {
  const faults = MIGRATIONS.flatMap(({ name, owner, path }) => {
    const views = readFileSync(path, 'utf8').match(/^create (or replace )?view [^;]*/gm) ?? [];
    return trespasses(owner, views.flatMap(tablesInSql)).map((fault) => `${name} ${fault}`);
  });
  expect(faults).toEqual([]);
});

test('each kind of trespass is found', () => {
  const found = (source) => trespasses('inventory', tablesNamedIn(source));
  expect(found("tx.updateTable('produtos as p')")).toEqual(["writes produtos, which is catalog's"]);
  expect(found('sql`with gone as (delete from precos where ${x})`')).toEqual(["writes precos, which is catalog's"]);
  expect(found('sql`select ${x} from saldos join kits using (id)`')).toEqual([
    'reads kits of promotions, which is not under it',
  ]);
  expect(found("tx.selectFrom('saldos').leftJoin('perfis as r', 'a', 'b')")).toEqual([
    'reads perfis, which access does not publish',
  ]);
  expect(found("insertRows(tx, 'saldos', rows); tx.selectFrom('produtos')")).toEqual([]);
});

/** The tables that refer to `table`, by a foreign key or by a column of that name. */
async function tablesNaming(table, column) {
  const { rows } = await sql`
    select relname as name
    from pg_class c
    where relkind = 'r' and relnamespace = 'public'::regnamespace and relname <> ${table} and (
      exists (select from pg_attribute where attrelid = c.oid and attname = ${column})
      or exists (select from pg_constraint where conrelid = c.oid and confrelid = ${table}::text::regclass))`.execute(
    await emptyDatabase(),
  );
  return rows.map(({ name }) => name).sort();
}

test('every table that names a product has its step in a merge', async () => {
  expect(AREAS.mergeSteps.flatMap(({ tables }) => tables).sort()).toEqual(await tablesNaming('produtos', 'produto_id'));
});

test("every table that names a client has its part in that client's copy and erasure", async () => {
  expect(AREAS.personalData.flatMap(({ tables }) => tables).sort()).toEqual(
    await tablesNaming('clientes', 'cliente_id'),
  );
});

test('no two areas give one audited field different labels', () => {
  const labels = AREAS.auditFields.flatMap((fields) => Object.entries(fields.labels));
  const chosen = new Map(labels);
  expect(labels.filter(([name, label]) => chosen.get(name) !== label)).toEqual([]);
});

test("every area is in the server's list and in the browser's", () => {
  const areas = readdirSync(join(ROOT, 'domains')).filter((name) => name !== 'platform');
  const missingFrom = (list, suffix) => {
    const text = readFileSync(join(ROOT, list), 'utf8');
    return areas.filter((name) => !text.includes(`${name}${suffix},`));
  };
  expect([missingFrom('app/server/areas.ts', 'Area'), missingFrom('app/web/views.ts', 'Views')]).toEqual([[], []]);
});
