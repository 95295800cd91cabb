import type { ColumnLayout, ColumnStore, ColumnTypes, Sql } from '@webgestor/database';
import { digest } from '@webgestor/server';
import { sql } from 'kysely';

// What the columnar copy of the sales holds, and where PostgreSQL has it.

declare module '@webgestor/server' {
  interface Surroundings {
    salesCopy: ColumnStore;
  }
}

/** What sales put in each register on each day: a `figure`, with its payment's `code` where it has one. */
export const SALES_MONEY = sql`
  select dia, filial_id, caixa_id, 'paid' as figure, forma as code, sum(valor) as amount
  from vendas_vigentes
  join pagamentos_venda using (venda_id)
  group by dia, filial_id, caixa_id, forma
  union all
  select dia, filial_id, caixa_id, unnest(array['discount', 'subsidy', 'freight']), '',
    unnest(array[sum(total_tabela - receita), sum(subsidio), sum(frete)])
  from vendas_vigentes
  group by dia, filial_id, caixa_id`;

const MONEY = 'decimal(16, 2)';
const STORE_DAY = { dia: 'date', filial_id: 'integer' };

export const MARK_COLUMNS = { ...STORE_DAY, marca: 'uuid' };

export const PRODUCT_COLUMNS = {
  produto_id: 'integer',
  categoria_id: 'integer',
  subcategoria_id: 'integer',
  fornecedor_id: 'integer',
  grupo_id: 'integer',
};

export const PRODUCT_GROUPS = sql`
  select produto_id, categoria_id, subcategoria_id, fornecedor_id, grupo_compra_id as grupo_id from produtos`;

/** A table that is replaced a store's day at a time. */
export interface CopiedTable {
  name: string;
  columns: ColumnTypes;
  source: Sql;
  /** A column that DuckDB works out from the others. */
  derived?: string;
}

const LINE_COLUMNS = {
  ...STORE_DAY,
  // Null on a return's line.
  venda_id: 'bigint',
  instante: 'timestamptz',
  hora: 'smallint',
  vendedor_id: 'integer',
  cliente_id: 'integer',
  convenio_id: 'integer',
  delivery: 'boolean',
  farmacia_popular: 'boolean',
  produto_id: 'integer',
  cfop: 'text',
  quantidade: 'decimal(18, 4)',
  total_tabela: MONEY,
  receita: MONEY,
  custo_medio: MONEY,
  custo_ultima_compra: MONEY,
  comissao: MONEY,
  subsidio: MONEY,
};

const OF_ANY_LINE = sql.raw(
  Object.keys(LINE_COLUMNS)
    .filter((name) => name !== 'venda_id')
    .join(', '),
);

const LINES: CopiedTable = {
  name: 'copia_linhas',
  columns: LINE_COLUMNS,
  source: sql`
    select venda_id, ${OF_ANY_LINE} from linhas_vendidas
    union all
    select null, ${OF_ANY_LINE} from linhas_devolvidas`,
  // Counting one line of each sale is several times faster than counting distinct sales.
  derived: 'venda_id is not null and row_number() over (partition by venda_id) = 1 as primeira',
};

const TAKINGS: CopiedTable = {
  name: 'copia_caixas',
  columns: { ...STORE_DAY, caixa_id: 'integer', figure: 'text', code: 'text', amount: MONEY },
  source: SALES_MONEY,
};

export const COPIED_TABLES = [LINES, TAKINGS];

function create(name: string, columns: ColumnTypes): string {
  return `create table if not exists ${name} (${Object.entries(columns)
    .map((column) => column.join(' '))
    .join(', ')});`;
}

const tables = [
  create(LINES.name, { ...LINES.columns, primeira: 'boolean' }),
  create(TAKINGS.name, TAKINGS.columns),
  create('copia_dias', MARK_COLUMNS),
  create('copia_produtos', PRODUCT_COLUMNS),
  create('copia_catalogo', { marca: 'text' }),
].join('\n');

/** Raise it when a release changes what a stored sale's columns hold without marking its day. */
const MEANING = 1;

export const SALES_COPY: ColumnLayout = { name: `vendas-${digest(MEANING + tables).slice(0, 8)}`, tables };
