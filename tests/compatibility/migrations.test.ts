import { readFileSync } from 'node:fs';
import { MIGRATIONS } from '@webgestor/app/server';
import { migrate, needsUpgrade } from '@webgestor/database';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { blankDatabase } from '../support/blank-database.ts';
import { SERVER_URL } from '../support/postgres.ts';
const RELEASED_SCHEMA = readFileSync(new URL('released/schema-021.sql', import.meta.url), 'utf8');

/** Everything in a schema, a line each. A backup stores a row by its columns' order, so that counts too. */
async function describeSchema(database) {
  const { rows } = await sql`
    with ours as (select oid, relname, relkind from pg_class where relnamespace = 'public'::regnamespace)
    select concat_ws(' ', relname, rank() over (partition by attrelid order by attnum), attname,
      format_type(atttypid, atttypmod), attcollation::regcollation, attnotnull, attidentity, attgenerated, attstorage,
      pg_get_expr(adbin, adrelid), col_description(attrelid, attnum)) as line
    from ours
    join pg_attribute on attrelid = ours.oid and attnum > 0 and not attisdropped
    left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
    where relkind in ('r', 'v')
    union all
    select concat_ws(' ', relname, relkind, obj_description(oid, 'pg_class'), pg_get_viewdef(oid, true), pg_get_indexdef(oid))
    from ours
    union all
    select concat_ws(' ', conname, pg_get_constraintdef(oid)) from pg_constraint where conrelid in (select oid from ours)
    union all
    select pg_get_triggerdef(oid) from pg_trigger where not tgisinternal
    union all
    select pg_get_functiondef(oid) from pg_proc where pronamespace = 'public'::regnamespace
    union all
    select extname from pg_extension`.execute(database);
  return rows.map(({ line }) => line).sort();
}

async function releasedDatabase() {
  const { database } = await blankDatabase();
  await database.transaction().execute((tx) => sql.raw(RELEASED_SCHEMA).execute(tx));
  return database;
}

const recorded = async (database) => (await sql`select nome from migracoes`.execute(database)).rows.length;

test('each migration has a number of its own', () => {
  expect(new Set(MIGRATIONS.map(({ number }) => number)).size).toBe(MIGRATIONS.length);
});

test("the packages' first migrations give exactly schema 021, and a database of that release is adopted", async () => {
  const [released, { database }] = [await releasedDatabase(), await blankDatabase()];
  const firsts = uniqBy(MIGRATIONS, ({ owner }) => owner).filter(({ number }) => number <= 21);
  await migrate(database, firsts);
  expect(await describeSchema(database)).toEqual(await describeSchema(released));

  await sql`insert into rede (rede) values ('Rede Antiga')`.execute(released);
  expect(await needsUpgrade(released, MIGRATIONS)).toBe(true);
  for (const each of [database, released]) await migrate(each, MIGRATIONS);
  expect(await describeSchema(released)).toEqual(await describeSchema(database));
  expect([await needsUpgrade(released, MIGRATIONS), await recorded(released)]).toEqual([false, MIGRATIONS.length]);
  expect((await sql`select rede from rede`.execute(released)).rows).toEqual([{ rede: 'Rede Antiga' }]);
});

test('a database of a format that was never released, or of a newer program, is refused', async () => {
  const database = await releasedDatabase();
  await sql`delete from migracoes where nome > '009'`.execute(database);
  await expect(migrate(database, MIGRATIONS)).rejects.toThrow('não foi lançada');
  await sql`delete from migracoes; insert into migracoes values ('stores/999-future.sql')`.execute(database);
  await expect(migrate(database, MIGRATIONS)).rejects.toThrow('versão mais nova');
});

// The embedded database has one connection, and only one server can hold its folder.
test.skipIf(!SERVER_URL)('servers that start together on an empty database each find it migrated once', async () => {
  const { database, connect } = await blankDatabase();
  const servers = [database, await connect(), await connect()];
  await Promise.all(servers.map((server) => migrate(server, MIGRATIONS)));
  expect(await recorded(database)).toBe(MIGRATIONS.length);
});

test("a release's escalated discounts go to each promotion of their product, or to a permanent one", async () => {
  const database = await releasedDatabase();
  await database.transaction().execute((tx) =>
    sql
      .raw(
        `set local session_replication_role = replica;
        insert into centrais (central_id, central, filial_id) values (1, 'Matriz', 1);
        insert into filiais (filial_id, fantasia, razao_social, cnpj, estado, fuso, central_id, is_central)
        values (1, 'A', 'A', '11111111000191', 'SP', 'UTC', 1, true), (2, 'B', 'B', '11111111000272', 'SP', 'UTC', 1, false);
        insert into produtos (produto) values ('Sem promoção'), ('Na filial'), ('Nas duas');
        insert into promocoes
        select p, f, false, '2026-01-01', '2026-01-31', 0, 0, 'V', false, false
        from (values (2, 2), (3, 1), (3, 2)) promoted (p, f);
        insert into descontos_escalonados (produto_id, quantidade, valor_pacote) select produto_id, 3, 24 from produtos`,
      )
      .execute(tx),
  );
  await migrate(database, MIGRATIONS);
  const { rows } = await sql`
    select concat_ws(' ', produto_id, filial_id, valor_pacote, termino_promocao) as tier
    from descontos_escalonados join promocoes using (produto_id, filial_id)
    order by 1`.execute(database);
  expect(rows.map(({ tier }) => tier)).toEqual([
    '1 1 24.00',
    '2 2 24.00 2026-01-31',
    '3 1 24.00 2026-01-31',
    '3 2 24.00 2026-01-31',
  ]);
});
