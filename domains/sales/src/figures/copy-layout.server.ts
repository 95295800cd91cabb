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
  ncm_produto: 'text',
};

export const PRODUCT_GROUPS = sql`
  select produto_id, categoria_id, subcategoria_id, fornecedor_id, grupo_compra_id as grupo_id, ncm as ncm_produto
  from produtos`;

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

/** A return is taxed as its sale was. ST is CFOP 5405 or 6404, CSOSN 500 or CST 60, after the origin's digit. */
const taxed = (lines: string, saleId: Sql): Sql => sql`
  select ${saleId} as venda_id, ${OF_ANY_LINE}, ncm_cupom,
    coalesce(cupom_com_st, cfop in ('5405', '6404'), false) as com_st
  from ${sql.table(lines)}
  left join lateral (
    select case when length(ncm) = 8 and ncm not like '00%' then ncm end as ncm_cupom,
      c.cfop = '5405' or substr(cst_icms, 2) in ('500', '60') as cupom_com_st
    from cupons
    join itens_cupom c using (cupom_id)
    where chave = chave_venda and (linha = linha_venda or valor = valor_enviado)
    order by valor = valor_enviado desc, linha = linha_venda desc, linha
    limit 1) printed on true`;

const LINES: CopiedTable = {
  name: 'copia_linhas',
  columns: { ...LINE_COLUMNS, ncm_cupom: 'text', com_st: 'boolean' },
  source: sql`
    ${taxed('linhas_vendidas', sql`venda_id`)}
    union all
    ${taxed('linhas_devolvidas', sql`null`)}`,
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
