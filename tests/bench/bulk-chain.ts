import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { BY_HOUR, BY_STORE, BY_WEEKDAY, foundChain, loadChain } from '@webgestor/app/demo';
import { groupBy } from '@webgestor/contract';
import { addDays, addMonths, daysBetween, startOfMonth, toLocalTime, weekdayOf } from '@webgestor/core';
import { asJson } from '@webgestor/database';
import { addToSummary } from '@webgestor/sales/server';
import { transact } from '@webgestor/server';
import { operator } from '@webgestor/stores/server';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { embeddedDatabase } from '../../domains/platform/database/src/embedded/dialect.ts';
import { openEngine } from '../../domains/platform/database/src/embedded/engine.ts';

export const BULK_SIZES = {
  usual: { stores: 4, products: 15_000, months: 24, lines: 1_000_000, clients: 5000 },
  tenfold: { stores: 20, products: 30_000, months: 24, lines: 10_000_000, clients: 50_000 },
};

const ZONE = 'America/Sao_Paulo';
const LINES_PER_SALE = [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6];
const LARGE_TABLES = ['vendas', 'itens_venda'];

const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);

/** A draw from 1 up, each as often as its weight says. */
function draw(weights) {
  let before = 0;
  const whole = total(weights);
  const limits = weights.map((weight) => ((before += weight) - weight) / whole);
  return sql`width_bucket(random(), ${limits}::float8[])`;
}

/** How many sales each store makes on each day, up to yesterday. */
function calendar({ stores }, size, today) {
  const first = addMonths(today, -size.months);
  const days = Array.from({ length: daysBetween(first, today) }, (_, index) => addDays(first, index));
  const shares = days.flatMap((dia) =>
    stores.map(({ filial_id, index }) => ({
      dia,
      filial_id,
      share: BY_WEEKDAY[weekdayOf(dia)] * BY_STORE[index % BY_STORE.length],
    })),
  );
  const sales = (size.lines * LINES_PER_SALE.length) / total(LINES_PER_SALE) / total(shares.map(({ share }) => share));
  return shares.map(({ dia, filial_id, share }) => ({ dia, filial_id, vendas: Math.round(sales * share) }));
}

async function prepare(database, { products }, size, today) {
  const rows = products.map(({ produto_id, price, cost }, index) => ({ posicao: index + 1, produto_id, price, cost }));
  await sql`
    create temporary table catalogo as
    select * from json_to_recordset(${asJson(rows)}) given (posicao integer, produto_id integer, price numeric, cost numeric)`.execute(
    database,
  );
  await sql`
    with agreements as (
      insert into convenios (convenio) select 'Convênio ' || n from generate_series(1, 12) n returning convenio_id)
    insert into clientes (cliente, cli_data_cadastro, convenio_id)
    select 'Cliente ' || n, ${today}, (select array_agg(convenio_id) from agreements)[n % 48]
    from generate_series(1, ${size.clients}::integer) n`.execute(database);
  await sql`analyze catalogo, clientes, vendedores`.execute(database);
}

async function sell(database, { products }, size, days) {
  await sql`
    create temporary table rascunho as
    select nextval(pg_get_serial_sequence('vendas', 'venda_id')) as venda_id, * from (
      select dia, filial_id, (${draw(BY_HOUR)} - 1) * 3600 + floor(random() * 3600)::integer as segundo,
             (${LINES_PER_SALE}::integer[])[1 + floor(random() * ${sql.lit(LINES_PER_SALE.length)})] as linhas,
             equipe[1 + floor(random() * cardinality(equipe))] as vendedor_id,
             case when random() < 0.25
               then (select max(cliente_id) from clientes) - floor(random() * ${size.clients})::integer end as cliente_id,
             random() < 0.08 as farmacia_popular, random() < 0.12 as delivery, random() < 0.01 as cancelado,
             (array['17', '04', '03', '01'])[${draw([5, 4, 3, 2])}] as forma
      from json_to_recordset(${asJson(days)}) given (dia date, filial_id integer, vendas integer)
      join (select filial_id, array_agg(vendedor_id order by vendedor_id) as equipe from vendedores group by 1) staff using (filial_id)
      cross join generate_series(1, vendas)
      order by dia, segundo) drawn`.execute(database);
  await sql`
    with drawn as materialized (
      select venda_id, generate_series(1, linhas) as linha, ${draw(products.map(({ popularity }) => popularity))} as posicao,
             (array[1, 2, 3])[${draw([82, 9, 9])}] as quantidade, (array[1, 0.95, 0.9, 0.85])[${draw([4, 2, 1, 1])}] as cobrado
      from rascunho),
    lines as (
      insert into itens_venda (venda_id, linha, produto_id, cfop, itemvend_quant, total_tabela, itemvend_total, custo_medio,
                               custo_ultima_compra, comissao)
      select venda_id, linha, produto_id, '5405', quantidade, price * quantidade, price * quantidade * cobrado,
             cost * quantidade, cost * quantidade, round(price * quantidade * cobrado, 2) / 100
      from drawn join catalogo using (posicao) order by 1, 2
      returning venda_id, total_tabela, itemvend_total),
    sales as (
      select * from rascunho
      join (select venda_id, sum(total_tabela) as total_tabela, sum(itemvend_total) as receita from lines group by 1) sums using (venda_id)
      left join (select cliente_id, convenio_id from clientes) clients using (cliente_id)
      order by venda_id),
    payments as (insert into pagamentos_venda (venda_id, forma, valor) select venda_id, forma, receita from sales)
    insert into vendas (venda_id, documento, origem, venda_nota_id, nf_id, serie_id, filial_id, venda_data_hora, dia, hora, caixa_id,
                        vendedor_id, cliente_id, convenio_id, delivery, farmacia_popular, total_tabela, receita, frete, cancelado, conteudo_hash)
    select venda_id, 'V' || filial_id || '/' || venda_id, 'api', venda_id, venda_id, '1', filial_id,
           (dia + segundo * interval '1 second') at time zone ${ZONE}, dia, segundo / 3600, caixa_do_dia(dia),
           vendedor_id, cliente_id, convenio_id, delivery, farmacia_popular, total_tabela, receita, 0, cancelado, ''
    from sales`.execute(database);
  const { rows } = await sql`select min(venda_id) as first, count(*) as length from rascunho`.execute(database);
  await sql`drop table rascunho`.execute(database);
  return rows[0];
}

/** One sale in 250 has a unit of its first line brought back at the end of its day. */
async function takeReturns(database) {
  await sql`
    with returned as (
      select v.*, produto_id, round(itemvend_total / itemvend_quant, 2) as valor, comissao, itemvend_total
      from vendas v join itens_venda using (venda_id) where venda_id % 250 = 0 and linha = 1 and not cancelado),
    heads as (
      insert into devolucoes (documento, filial_id, caixa_id, venda_citada, venda_id, instante, dia, hora, valor, valor_vista, cancelado, conteudo_hash)
      select 'D' || filial_id || '/' || venda_id, filial_id, caixa_id, documento, venda_id,
             (dia + time '23:59:59') at time zone ${ZONE}, dia, 23, valor, valor, false, ''
      from returned order by venda_id returning devolucao_id, venda_id)
    insert into itens_devolucao (devolucao_id, linha, produto_id, quantidade, valor, linha_venda, comissao)
    select devolucao_id, 1, produto_id, 1, valor, 1, comissao * valor / itemvend_total from heads join returned using (venda_id)`.execute(
    database,
  );
  await sql`
    insert into caixas (filial_id, caixa_id, origem, abertura, fechamento, dia_abertura, dia_fechamento)
    select filial_id, caixa_do_dia(dia), 'diario', dia::timestamp at time zone ${ZONE}, (dia + time '23:59:59') at time zone ${ZONE}, dia, dia
    from (select distinct filial_id, dia from vendas) days`.execute(database);
}

/** A shelf opens with a count of all that it will sell. With one cost for good, its moving average is a running sum. */
async function keepLedger(database, storeIds, openingDay) {
  await sql`
    with moved as (
      select filial_id, produto_id, venda_data_hora as instante, 2 as ordem, documento, linha, 'sale' as tipo,
             -itemvend_quant as variacao, null as origem_documento, null::integer as origem_linha
      from vendas join itens_venda using (venda_id) where not cancelado and filial_id = any(${storeIds})
      union all
      select filial_id, produto_id, instante, 3, documento, linha, 'customerReturn', quantidade, venda_citada, linha_venda
      from devolucoes join itens_devolucao using (devolucao_id) where filial_id = any(${storeIds})),
    shelves as (
      select filial_id, produto_id, 1 + (produto_id + filial_id) % 9 as saldo, sum(variacao) as variacao from moved group by 1, 2),
    balances as (
      insert into saldos (produto_id, filial_id, saldo, saldo_valor, custo_medio)
      select produto_id, filial_id, saldo, saldo * cost, cost from shelves join catalogo using (produto_id))
    insert into movimentos (filial_id, produto_id, instante, ordem, documento, linha, tipo, variacao, origem_documento, origem_linha,
                            quantidade, custo_informado, valor, saldo, saldo_valor, custo_medio)
    select m.*, abs(variacao), case tipo when 'count' then cost end, variacao * cost,
           sum(variacao) over shelf, sum(variacao) over shelf * cost, cost
    from (table moved union all
          select filial_id, produto_id, ${openingDay}::timestamptz, 4, 'carga', 1, 'count', saldo - variacao, null, null from shelves) m
    join catalogo using (produto_id)
    window shelf as (partition by filial_id, produto_id order by instante, ordem, documento, linha rows unbounded preceding)`.execute(
    database,
  );
}

/** Building an index at the end is several times faster than keeping it. */
async function withoutIndexes(database, load) {
  const { rows } = await sql`
    select indexname, indexdef from pg_indexes
    where tablename = any(${LARGE_TABLES}) and indexname not in (select conname from pg_constraint)`.execute(database);
  for (const { indexname } of rows) await sql`drop index ${sql.id(indexname)}`.execute(database);
  await load();
  for (const { indexdef } of rows) await sql.raw(indexdef).execute(database);
}

/**
 * Fills an empty database with the sample chain's stores, staff and catalogue, and with sales of its shape up to
 * yesterday. The sales are written by SQL, as the product's commands would take hours, and still pass `check`.
 */
export async function loadBulkChain(runtime, size, onStep = () => {}) {
  await transact(runtime, await operator(runtime.database), (work) => foundChain(work, size));
  const chain = await loadChain(runtime.database, size);
  const today = toLocalTime(runtime.clock(), ZONE).date;
  const days = calendar(chain, size, today);
  await runtime.database.connection().execute(async (database) => {
    await prepare(database, chain, size, today);
    // The replica role skips foreign keys, which would double the time.
    await sql`
      set session_replication_role = replica; set work_mem = '256MB'; set maintenance_work_mem = '256MB'; select setseed(0.5)`.execute(
      database,
    );
    const months = [];
    await withoutIndexes(database, async () => {
      for (const [month, some] of groupBy(days, ({ dia }) => startOfMonth(dia))) {
        onStep(`sales of ${month}`);
        months.push(await sell(database, chain, size, some));
      }
      onStep('indexes');
    });
    await sql`analyze`.execute(database);
    await takeReturns(database);
    for (const stores of chunk(chain.stores, 2)) {
      onStep(`ledger of ${stores[0].tradeName}`);
      const storeIds = stores.map(({ filial_id }) => filial_id);
      await keepLedger(database, storeIds, days[0].dia);
    }
    await sql`analyze`.execute(database);
    for (const { first, length } of months) {
      onStep(`summary from sale ${first}`);
      await addToSummary(database, { sales: Array.from({ length }, (_, index) => first + index) }, 1);
    }
    const returns = await database.selectFrom('devolucoes').select('devolucao_id').execute();
    await addToSummary(database, { returns: returns.map(({ devolucao_id }) => devolucao_id) }, 1);
    await sql`drop table catalogo; reset session_replication_role; reset maintenance_work_mem; set work_mem = '64MB'`.execute(
      database,
    );
    onStep('vacuum');
    await sql`vacuum (freeze, analyze)`.execute(database);
  });
}

/** The embedded database of a data folder, in this thread. */
export function openDataFolder(folder) {
  mkdirSync(join(folder, 'rede'), { recursive: true });
  return openEngine(join(folder, 'rede', 'pglite-0.6')).then(embeddedDatabase);
}
