import { addDays, addMonths, type IsoDate, startOfMonth } from '@webgestor/core';
import type { Sql } from '@webgestor/database';
import { type Measure, MEASURES, PRODUCT_MEASURES } from '@webgestor/sales/server';
import { inPeriod, picked, type Selection } from '@webgestor/stores/server';
import { sql } from 'kysely';

const OF_PRODUCT = ['categoria_id', 'subcategoria_id', 'fornecedor_id', 'grupo_id'] as const;
const OF_LINE = ['filial_id', 'produto_id', 'vendedor_id', 'convenio_id', 'cliente_id'] as const;

const OF_DAY = {
  mes: `date_trunc('month', dia::timestamp)::date`,
  dia_semana: 'extract(dow from dia)::integer',
  dia: 'dia',
};

/** A column that figures can be grouped by. */
export type Dimension =
  (typeof OF_PRODUCT | typeof OF_LINE)[number] | keyof typeof OF_DAY | 'hora' | 'cfop' | 'tabloid_id';

interface Question {
  by: readonly Dimension[];
  measures: readonly Measure[];
  /** A further test on each line, which no summary can answer. */
  only?: Sql;
}

const isOneOf = (names: readonly string[]) => (name: string) => names.includes(name);

/** Whether one sale may fall in several groups, so that their counts of sales do not add up. */
export const splitsSales = isOneOf([...OF_PRODUCT, 'produto_id', 'cfop', 'tabloid_id']);

/** A summary's rows for a period: those of the months that it holds whole, and those of the days around them. */
export function summaryRows(table: string, { dataI, dataF }: Selection, byDay = false): Sql {
  const rows = (monthly: boolean, first: IsoDate, last: IsoDate): Sql =>
    sql`select * from ${sql.table(table)} where mensal = ${sql.lit(monthly)} and dia between ${first} and ${last}`;
  const [startsWhole, endsWhole] = [dataI === startOfMonth(dataI), addDays(dataF, 1).endsWith('-01')];
  const first = startsWhole ? dataI : addMonths(startOfMonth(dataI), 1);
  const last = endsWhole ? dataF : addDays(startOfMonth(dataF), -1);
  if (byDay || first > last) return rows(false, dataI, dataF);
  const parts = [
    rows(true, first, last),
    ...(startsWhole ? [] : [rows(false, dataI, addDays(first, -1))]),
    ...(endsWhole ? [] : [rows(false, startOfMonth(dataF), dataF)]),
  ];
  return sql.join(parts, sql` union all `);
}

/** The summary that holds the answer, if one does. */
function summaryFor(selection: Selection, { by, measures, only }: Question): Sql | null {
  const { picks } = selection;
  // A few products' lines are quicker to find than their rows in a summary.
  if (only || picks.produto_id) return null;
  const used = [...new Set([...by, ...[...OF_LINE, ...OF_PRODUCT].filter((id) => picks[id])])];
  const byDay = by.some(isOneOf(['dia', 'dia_semana']));
  const [cut = 'loja', ...otherCuts] = used.filter((name) => !(name in OF_DAY) && name !== 'filial_id');

  if (otherCuts.length === 0 && isOneOf(['loja', 'hora', 'vendedor_id', 'convenio_id'])(cut)) {
    const key = cut === 'hora' ? sql`chave` : sql`nullif(chave, 0)`;
    return sql`
      select *, ${key} as ${sql.ref(cut)}
      from (${summaryRows('resumo_vendas', selection, byDay)}) periods
      where corte = ${sql.lit(cut)}`;
  }
  const isAboutProducts = used.every(isOneOf([...OF_PRODUCT, 'produto_id', ...Object.keys(OF_DAY)]));
  const addsUp = measures.every((name) =>
    name === 'vendas' ? by.includes('produto_id') : PRODUCT_MEASURES.includes(name),
  );
  return isAboutProducts && addsUp ? summaryRows('resumo_produtos', selection, byDay) : null;
}

const listOf = (parts: readonly string[]): Sql => sql.raw(parts.join(', '));

const groupedBy = ({ by }: Question): Sql =>
  listOf(by.length > 0 ? by.map((_name, index) => String(index + 1)) : ['()']);

function keysOf({ by }: Question): string[] {
  return by.map((name) => (name in OF_DAY ? `${OF_DAY[name as keyof typeof OF_DAY]} as ${name}` : name));
}

/** The days on which a product is in each flyer of a store. Of two flyers at once, the cheaper one takes the day. */
function flyerDays({ dataI, dataF }: Selection): Sql {
  return sql`
    select tabloid_id, produto_id as do_produto, filial_id as da_loja,
           multirange(prazo) - coalesce(range_agg(prazo) over cheaper, '{}') as dias
    from tabloides join tabloide_lojas using (tabloid_id) join tabloide_produtos using (tabloid_id),
      daterange(inicio_promocao, termino_promocao, '[]') prazo
    where ativo and inicio_promocao <= ${dataF} and termino_promocao >= ${dataI}
    window cheaper as (
      partition by produto_id, filial_id
      order by preco_tabloid, tabloid_id rows between unbounded preceding and 1 preceding)`;
}

/** Some rows within the selection, with their product's groups as they are now. */
function within(rows: Sql, selection: Selection, { by }: Question): Sql {
  const needsProduct = OF_PRODUCT.some((id) => by.includes(id) || selection.picks[id]);
  const products = sql`
    join (select produto_id, categoria_id, subcategoria_id, fornecedor_id, grupo_compra_id as grupo_id
      from produtos) p using (produto_id)`;
  const flyers = sql`
    left join (${flyerDays(selection)}) t on (do_produto, da_loja) = (produto_id, filial_id) and dias @> dia`;
  const joins = [needsProduct ? products : sql``, by.includes('tabloid_id') ? flyers : sql``];
  return sql`(${rows}) l ${sql.join(joins, sql` `)} where ${picked(selection, ...OF_LINE, ...OF_PRODUCT)}`;
}

function sumsOf({ measures }: Question): string[] {
  return measures.map((name) =>
    name === 'vendas' ? 'coalesce(sum(vendas), 0)::bigint as vendas' : `coalesce(sum(${name}), 0.00) as ${name}`,
  );
}

/**
 * The one source of every figure about sales: a query with a column for each dimension and each measure, and a row for
 * each group that has a line. With no dimension it has one row. It reads a summary where one fits, or else the lines.
 */
export function salesFigures(selection: Selection, question: Question): Sql {
  const { by, measures, only = sql`true` } = question;
  const summary = summaryFor(selection, question);
  if (summary) {
    return sql`
      select ${listOf([...keysOf(question), ...sumsOf(question)])} from ${within(summary, selection, question)}
      and linhas <> 0 group by ${groupedBy(question)}`;
  }
  const measured = measures.map(
    (name) => `coalesce(${MEASURES[name]}, ${name === 'vendas' ? '0' : '0.00'}) as ${name}`,
  );
  const grouped = (lines: Sql): Sql => sql`
    select ${listOf([...keysOf(question), ...measured])}
    from ${within(lines, selection, question)} and ${inPeriod(selection, 'dia')} and ${only}
    group by ${groupedBy(question)}`;
  const [sold, returned] = [sql`table linhas_vendidas`, sql`table linhas_devolvidas`];
  // Grouping once pays where there are many groups, but the planner cannot take a product's filters into a union.
  if (by.includes('produto_id') && !OF_PRODUCT.some((id) => selection.picks[id]))
    return grouped(sql`${sold} union all ${returned}`);
  return sql`
    select ${listOf([...by, ...sumsOf(question)])}
    from (${grouped(sold)} union all ${grouped(returned)}) parts
    group by ${groupedBy(question)}`;
}
