import { addDays, MONOPHASE_NCMS, NOT_MONOPHASE_NCMS, toLocalTime } from '@webgestor/core';
import { type Database, fromColumns, type Sql, toColumns } from '@webgestor/database';
import type { Callbacks, Work } from '@webgestor/server';
import type { RecordId, Selection } from '@webgestor/stores/server';
import { pickBy } from 'es-toolkit';
import { sql } from 'kysely';
import { ALL_TIME, readSalesCopy } from './refresh-copy.server.ts';

// The one source of every figure about sales. DuckDB groups the lines, and PostgreSQL gets the groups as a query.

/** What each figure is, over a group of lines. */
const MEASURES = {
  vendas: 'count(distinct venda_id)',
  quantidade: 'sum(quantidade)',
  total_tabela: 'sum(total_tabela)',
  receita: 'sum(receita)',
  custo_medio: 'sum(custo_medio)',
  custo_ultima_compra: 'sum(custo_ultima_compra)',
  comissao: 'sum(comissao)',
  subsidio: 'sum(subsidio)',
  sem_custo: 'sum(case when custo_medio is null then receita end)',
  devolvido: 'sum(case when venda_id is null then receita end)',
  de_delivery: 'sum(case when delivery then receita end)',
  de_farmacia_popular: 'sum(case when farmacia_popular then receita end)',
};

export type Measure = keyof typeof MEASURES;

const OF_PRODUCT = ['categoria_id', 'subcategoria_id', 'fornecedor_id', 'grupo_id'] as const;
const OF_LINE = ['filial_id', 'produto_id', 'vendedor_id', 'convenio_id', 'cliente_id'] as const;

/** The receipt's, else the product's as it is now. */
const NCM = `coalesce(ncm_cupom, ncm_produto, '')`;

const DERIVED: Partial<Record<string, string>> = {
  // The twin of core's `isMonophase`.
  monofasico: `regexp_matches(${NCM}, '^(${MONOPHASE_NCMS.join('|')})')
    and ${NCM} not in ('${NOT_MONOPHASE_NCMS.join("', '")}')`,
  mes: `date_trunc('month', dia)::date`,
  dia_semana: 'extract(dow from dia)',
};

const KEY_TYPES: Partial<Record<string, string>> = {
  dia: 'date',
  mes: 'date',
  cfop: 'text',
  monofasico: 'boolean',
  com_st: 'boolean',
};

/** A column that figures can be grouped by. */
export type Dimension =
  | (typeof OF_PRODUCT | typeof OF_LINE)[number]
  | 'mes'
  | 'dia_semana'
  | 'dia'
  | 'hora'
  | 'cfop'
  | 'tabloid_id'
  | 'monofasico'
  | 'com_st';

export interface Question {
  by: readonly Dimension[];
  measures: readonly Measure[];
  /** A further test, on what a sale's lines share or on the `cfop` that it is grouped by. */
  only?: Sql;
  /** Only this many groups, those with the most of the first measure. */
  top?: number;
}

type Scope = Omit<Selection, 'today'>;

/** Whether one sale may fall in several groups, so that their counts of sales do not add up. */
export const splitsSales = (name: string): boolean =>
  [...OF_PRODUCT, 'produto_id', 'cfop', 'tabloid_id', 'monofasico', 'com_st'].includes(name);

/** The ids are written out, which lets DuckDB skip the parts of a table that have none of them. */
function inScope({ dataI, dataF, picks }: Scope, columns: readonly RecordId[]): Sql {
  const tests = columns.flatMap((id) => {
    const ids = picks[id]?.map((each) => sql.lit(each));
    return ids ? sql`${sql.ref(id)} in (${sql.join([sql`null`, ...ids])})` : [];
  });
  return sql.join([sql`dia between ${dataI}::date and ${dataF}::date`, ...tests], sql` and `);
}

/** The days on which a product is in each flyer of a store. Of two flyers at once, the cheaper one takes the day. */
function flyerDays(tx: Database, { dataI, dataF }: Scope): Promise<Sql> {
  const spans = sql`
    select tabloid_id, produto_id as do_produto, filial_id as da_loja, lower(span) as desde, upper(span) - 1 as ate
    from (
      select tabloid_id, produto_id, filial_id, multirange(prazo) - coalesce(range_agg(prazo) over cheaper, '{}') as dias
      from tabloides join tabloide_lojas using (tabloid_id) join tabloide_produtos using (tabloid_id),
        daterange(inicio_promocao, termino_promocao, '[]') prazo
      where ativo and inicio_promocao <= ${dataF} and termino_promocao >= ${dataI}
      window cheaper as (
        partition by produto_id, filial_id
        order by preco_tabloid, tabloid_id rows between unbounded preceding and 1 preceding)) offers,
    unnest(dias) span`;
  const types = { tabloid_id: 'integer', do_produto: 'integer', da_loja: 'integer', desde: 'date', ate: 'date' };
  return toColumns(tx, spans, types);
}

const needsProducts = ({ picks }: Scope, { by }: Question): boolean =>
  by.includes('monofasico') || OF_PRODUCT.some((id) => by.includes(id) || picks[id]);

async function answer(tx: Database, copy: Database, scope: Scope, question: Question): Promise<Sql> {
  const { by, measures, only = sql`true`, top } = question;
  const takesWholeSales = ![...by, ...Object.keys(pickBy(scope.picks, Boolean))].some(splitsSales);
  const formulas = { ...MEASURES, ...(takesWholeSales && { vendas: 'count_if(primeira)' }) };
  const columns = [
    ...by.map((name) => `${DERIVED[name] ?? name} as ${name}`),
    ...measures.map((name) => `coalesce(${formulas[name]}, 0) as ${name}`),
  ];
  const products = needsProducts(scope, question) ? sql`join copia_produtos using (produto_id)` : sql``;
  const flyers = by.includes('tabloid_id')
    ? sql`
      left join (${await flyerDays(tx, scope)})
        on do_produto = produto_id and da_loja = filial_id and dia between desde and ate`
    : sql``;
  const groups = sql`
    select ${sql.raw(columns.join(', '))}
    from copia_linhas ${products} ${flyers}
    where ${inScope(scope, [...OF_LINE, ...OF_PRODUCT])} and ${only}
    group by all
    ${top ? sql`order by ${sql.lit(by.length + 1)} desc, 1 limit ${sql.lit(top)}` : sql``}`;
  return fromColumns(copy, groups, {
    ...Object.fromEntries(by.map((name) => [name, KEY_TYPES[name] ?? 'integer'])),
    ...Object.fromEntries(measures.map((name) => [name, name === 'vendas' ? 'bigint' : 'numeric'])),
  });
}

/** Answers several questions as of one moment. */
export function salesFiguresTogether(work: Work, scope: Scope, questions: readonly Question[]): Promise<Sql[]> {
  const products = questions.some((question) => needsProducts(scope, question));
  return readSalesCopy(work, { ...scope, products }, async (copy) => {
    const answers = [];
    for (const question of questions) answers.push(await answer(work.tx, copy, scope, question));
    return answers;
  });
}

/**
 * A query with a column for each dimension and each measure, and a row for each group that has a line. With no dimension
 * it has one row. A product's groups are those that it has now.
 */
export async function salesFigures(work: Work, scope: Scope, question: Question): Promise<Sql> {
  return (await salesFiguresTogether(work, scope, [question]))[0]!;
}

/** A query for the `valor` that was paid in each `forma`, by store. */
export function paymentFigures(work: Work, scope: Scope): Promise<Sql> {
  const sums = sql`
    select filial_id, code as forma, sum(amount) as valor
    from copia_caixas where figure = 'paid' and ${inScope(scope, ['filial_id'])} group by all`;
  const types = { filial_id: 'integer', forma: 'text', valor: 'numeric' };
  return readSalesCopy(work, scope, (copy) => fromColumns(copy, sums, types));
}

export const withUnitsSold: Callbacks['withUnitsSold'] = (work, start, read) => {
  const scope = { ...ALL_TIME, dataI: addDays(toLocalTime(start, 'UTC').date, -1), picks: {} };
  const sold = sql`
    select filial_id, produto_id, sum(quantidade) as units
    from copia_linhas
    where ${inScope(scope, [])} and venda_id is not null and instante >= ${start}::timestamptz
    group by all`;
  return readSalesCopy(work, scope, (copy) => read(copy, sold));
};
