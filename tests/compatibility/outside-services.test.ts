import { MIGRATIONS } from '@webgestor/app/server';
import { openInMemory } from '@webgestor/database';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { applyMigrations, migrate } from '../../domains/platform/database/src/migrations/migrate.ts';

// Stores 1 and 2 are in Alagoas, and only 2 chose its rate. Product 2 is sold by the third of a pack, product 3 is
// exempt, and the ceiling of product 4 waits for review.
const RELEASED_ROWS = `
  set local session_replication_role = replica;
  insert into filiais (filial_id, fantasia, razao_social, cnpj, estado, fuso, central_id)
  select id, 'Loja ' || id, 'Rede', '1122233300000' || id, uf, 'America/Maceio', 1
  from (values (1, 'AL'), (2, 'AL'), (3, 'SE')) given (id, uf);
  insert into aliquotas_cmed values (2, '19', '19', false);
  insert into produtos (produto_id, produto, hospitalar, categoria_id)
  select id, 'P' || id, case when id = 2 then 3 else 1 end, 1 from generate_series(1, 4) id;
  insert into codigos_barras (gtin, produto_id) select lpad(id::text, 14, '0'), id from generate_series(1, 4) id;
  insert into cmed_medicamentos (chave, produto, generico, isento_icms, gtins, pmc)
  select id, 'M' || id, false, id = 3, array[lpad(id::text, 14, '0')], '{"0": "8.10", "19": "10.00", "20.5": "10.19"}'
  from generate_series(1, 4) id;
  insert into tetos_cmed (produto_id, filial_id, pmc, retido, preco_anterior, ambiguo)
  select *, 1, false from (values
    (1, 1, 10, null), (1, 2, 10, null), (1, 3, 10, null), (2, 1, 3.33, null), (3, 1, 8.10, null), (4, 1, 2, 10)) given;

  insert into notas_recebidas
    (chave, filial_id, nota_fiscal, emitente_cnpj, emitente, emissao, valor_total, autorizada, xml, recebida_em)
  select id, 1, id, '', '', '2026-02-25', 1, true, '\\xe700'::bytea || xml::bytea, now()
  from (values
    (1, '<dhRecbto>2026-03-01T23:30:00-03:00</dhRecbto>'),
    (2, '<n:dhRecbto>2026-02-28T08:00:00-04:00</n:dhRecbto>'),
    (3, '<dhRecbto>2026-13-45T08:00:00-03:00</dhRecbto>'),
    (4, '<NFe/>')) given (id, xml);
  insert into manifestacoes values ('1', '210200', '2026-03-03T12:00:00Z', '891')`;

let database;
const rows = async (query) => (await sql.raw(query).execute(database)).rows.map((row) => Object.values(row));

beforeAll(async () => {
  database = await openInMemory();
  const released = MIGRATIONS.filter(({ number }) => number <= 21);
  await database.transaction().execute(async (tx) => {
    await applyMigrations(tx, released);
    await sql.raw(RELEASED_ROWS).execute(tx);
  });
  await migrate(database, MIGRATIONS);
}, 120_000);
afterAll(() => database.destroy());

test("the ceilings of a store in Alagoas that chose no rate move to the list's 20.5, and no others do", async () => {
  expect(await rows('select produto_id, filial_id, pmc, retido from tetos_cmed order by 1, 2')).toEqual([
    [1, 1, '10.19', null],
    [1, 2, '10.00', null],
    [1, 3, '10.00', null],
    [2, 1, '3.39', null],
    [3, 1, '8.10', null],
    [4, 1, '2.00', '10.19'],
  ]);
});

test('stored invoices gain the time of their authorisation, and stored events are the first of their kind', async () => {
  expect((await rows('select autorizada_em from notas_recebidas order by chave')).flat()).toEqual([
    new Date('2026-03-02T02:30:00Z'),
    new Date('2026-02-28T12:00:00Z'),
    null,
    null,
  ]);
  expect(await rows('select evento, sequencia, instante, protocolo from manifestacoes')).toEqual([
    ['210200', 1, new Date('2026-03-03T12:00:00Z'), '891'],
  ]);
});
