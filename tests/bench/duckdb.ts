import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { sql } from 'kysely';

const FOLDER = resolve('.cache/duckdb');
const MONEY = 'decimal(14, 2)';
const OF_SALE = {
  venda_id: 'bigint',
  filial_id: 'integer',
  dia: 'date',
  hora: 'smallint',
  vendedor_id: 'integer',
  cliente_id: 'integer',
  cancelado: 'boolean',
};

/** Each line comes with its sale's columns, so DuckDB joins nothing but products. */
const TABLES = {
  itens_venda: {
    ...OF_SALE,
    produto_id: 'integer',
    itemvend_quant: 'decimal(18, 4)',
    total_tabela: MONEY,
    itemvend_total: MONEY,
    custo_medio: MONEY,
  },
  pagamentos_venda: { ...OF_SALE, forma: 'text', valor: MONEY },
  produtos: { produto_id: 'integer', categoria_id: 'integer', fornecedor_id: 'integer' },
};

const SALES_AT_A_TIME = 200_000;

async function copy(database, connection, table) {
  const columns = Object.entries(TABLES[table]);
  const file = join(FOLDER, 'part.csv');
  await connection.run(`create table ${table} (${columns.map((column) => column.join(' ')).join()})`);
  const line = `format('${columns.map(() => '%s').join()}', ${columns.map(([name]) => (name in OF_SALE ? name : `t.${name}`)).join()})`;
  for (let first = 0; ; first += SALES_AT_A_TIME) {
    const range = `between ${first} and ${first + SALES_AT_A_TIME - 1}`;
    const source =
      table === 'produtos'
        ? `where produto_id ${range}`
        : `join vendas v using (venda_id) where t.venda_id ${range} and v.venda_id ${range}`;
    const { rows } = await sql
      .raw(`select string_agg(${line}, e'\\n') as csv from ${table} t ${source}`)
      .execute(database);
    if (rows[0].csv === null) break;
    writeFileSync(file, rows[0].csv);
    await connection.run(`copy ${table} from '${file}' (header false)`);
  }
  rmSync(file, { force: true });
}

/** Bare DuckDB, over a copy of a database's sale lines that is kept under `.cache`. */
export async function duckDbOf(database) {
  mkdirSync(FOLDER, { recursive: true });
  const { rows } = await sql`select max(venda_id) || '-' || max(dia) as name from vendas`.execute(database);
  const instance = await DuckDBInstance.create(join(FOLDER, `${rows[0].name}.duckdb`));
  const connection = await instance.connect();
  if ((await connection.runAndReadAll('show tables')).getRows().length === 0) {
    await connection.run('begin');
    for (const table of Object.keys(TABLES)) await copy(database, connection, table);
    await connection.run('commit; checkpoint');
  }
  return { query: (text) => connection.runAndReadAll(text), close: () => instance.closeSync() };
}
