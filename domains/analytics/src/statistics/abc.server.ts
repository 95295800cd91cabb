import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { type OutputOf, pluralise, type ReportPage, type ReportTotals, SAVED } from '@webgestor/contract';
import {
  type AbcClass,
  checkAbcClasses,
  decimal,
  DEFAULT_ABC_CLASSES,
  formatMoney,
  formatPercent,
  formatQuantity,
  sum,
} from '@webgestor/core';
import { among, type Database, insertRows, type Sql } from '@webgestor/database';
import { percentage } from '@webgestor/files';
import { audit, handle, requireRight, type Work } from '@webgestor/server';
import { picked, type Selection } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { type Build, serveStatistic } from './serve-statistic.server.ts';
import { classesOf, CURVE_TYPES, type StatisticInput } from './statistic-shape.contract.ts';
import { type AbcClassTotal, curvesContract, type ParetoPoint, statistics } from './statistics.contract.ts';
import { COSTS, figuresByProduct, PRODUCT_LOOK_UPS } from './statistics.server.ts';
import { knownTotal, profitOf } from './unknown-costs.server.ts';

async function savedClasses(tx: Database): Promise<readonly AbcClass[]> {
  const saved = await tx
    .selectFrom('classes_abc')
    .select(['classe as name', 'valor as share'])
    .orderBy('posicao')
    .execute();
  return saved.length > 0 ? saved : DEFAULT_ABC_CLASSES;
}

const RANKED_BY = {
  analisa_curva_custom: 'curva_totalvenda',
  lucro: 'coalesce(lucro, 0.00)',
  analisa_curva_custom_item: 'curva_qtvendida',
};

const PARETO_POINTS = 150;

/** The twin of core's `abcCurve`, so that only one page leaves the database. `products` has `produto_id` and `valor`. */
export function abcRanked(products: Sql, classes: readonly AbcClass[]): Sql {
  const limits = classes.slice(0, -1).map(({ name }, index) => {
    const share = sum(classes.slice(0, index + 1).map((each) => each.share)).toFixed();
    return sql`when (ate_aqui - positivo) * 100 < inteiro * ${share}::numeric then ${name}`;
  });
  return sql`
    select *, case ${sql.join(limits, sql` `)} else ${classes.at(-1)!.name} end as curva_classe,
      coalesce(${sql.raw(percentage('ate_aqui', 'inteiro'))}, 0.00) as acumulado
    from (
      select *, row_number() over ranked as curva_classificacao, sum(positivo) over ranked as ate_aqui,
        sum(positivo) over () as inteiro
      from (${products}) products, lateral (select greatest(valor, 0) as positivo) counted
      window ranked as (order by valor desc, produto_id rows unbounded preceding)) running`;
}

async function ranking(
  work: Work,
  selection: Selection,
  { compra = 'CMV', tipoCurva = 'analisa_curva_custom' }: StatisticInput['form'],
  classes: readonly AbcClass[],
): Promise<Sql> {
  const cost = COSTS[compra];
  const products = sql`
    select *, ${sql.raw(RANKED_BY[tipoCurva])} as valor
    from (
      select produto_id, quantidade as curva_qtvendida, receita as curva_totalvenda, sem_custo,
        ${sql.raw(profitOf('receita', cost))} as lucro
      from ${await figuresByProduct(work, selection, ['quantidade', 'receita', cost, 'sem_custo'])}) sold`;
  return sql`
    select produto_id, curva_qtvendida, curva_totalvenda, sem_custo, lucro, valor, curva_classificacao, curva_classe,
      acumulado
    from (${abcRanked(products, classes)}) curve`;
}

function classTotals(classes: readonly AbcClass[]): Sql {
  return sql`(
    select json_agg(json_build_object('nome', nome, 'total', total::text, 'itens', itens,
      'porc', coalesce(porc, 0.00)::text)
      order by place)
    from (
      select nome, place, coalesce(total, 0.00) as total, coalesce(itens, 0) as itens,
        ${sql.raw(percentage('positivo', 'sum(positivo) over ()'))} as porc
      from unnest(${classes.map(({ name }) => name)}::text[]) with ordinality given (nome, place)
      left join (
        select curva_classe as nome, sum(valor) as total, count(*) as itens, sum(greatest(valor, 0)) as positivo
        from base group by 1) sums using (nome)) classes)`;
}

const PARETO = sql`(
  select coalesce(json_agg(json_build_object(
    'posicao', curva_classificacao, 'valor', valor::text, 'acumulado', acumulado::text, 'classe', curva_classe)
    order by curva_classificacao), '[]')
  from base, (select count(*) as last from base) ranks
  where (curva_classificacao - 1) % (last / ${sql.lit(PARETO_POINTS)} + 1) = 0 or curva_classificacao = last)`;

function stockOf(selection: Selection): Record<string, Sql> {
  const stores = picked(selection, 'filial_id');
  return {
    fantasia: sql`
      (select case count(*) when 1 then min(fantasia) else count(*) || ' lojas' end from filiais where ${stores})`,
    prod_saldo: sql`(select coalesce(sum(saldo), 0) from saldos where produto_id = linha.produto_id and ${stores})`,
    // Free goods and transfers are not purchases.
    valor_ult_compra: sql`(
      select round(total_custo / item_notas_quant, 2) from itens_nota i join notas_vigentes using (cab_nota_id)
      where produto_id = linha.produto_id and ${stores} and item_notas_quant > 0
        and natureza not in ('free', 'transfer')
      order by entrada desc, chave desc, i.linha desc limit 1)`,
  };
}

const classesIn = ({ classes }: ReportTotals): AbcClassTotal[] => JSON.parse(classes!) as AbcClassTotal[];

const curve: Build = async (selection, { form, config, ocultas = [] }, work) => {
  const { tx, actor } = work;
  const classes = config ? classesOf(config) : await savedClasses(tx);
  checkAbcClasses(classes);
  const { tipoCurva = 'analisa_curva_custom' } = form;
  if (tipoCurva === 'lucro') requireRight(actor, COSTS_RIGHT);
  const format = tipoCurva === 'analisa_curva_custom_item' ? formatQuantity : formatMoney;
  return {
    rows: await ranking(work, selection, form, classes),
    keep: sql`not ${among('curva_classe', ocultas)}`,
    totals: { lucro: knownTotal('lucro'), classes: classTotals(classes), pareto: PARETO },
    lookUps: { ...PRODUCT_LOOK_UPS, ...stockOf(selection) },
    order: 'curva_classificacao',
    notes: [CURVE_TYPES[tipoCurva], ...(ocultas.length > 0 ? [`Sem as classes: ${ocultas.join(', ')}`] : [])],
    facts: (totals) =>
      classesIn(totals).map(({ nome, total, itens, porc }) => [
        `Classe ${nome}`,
        `${format(total)} · ${pluralise(itens, 'produto')} · ${formatPercent(porc)}`,
      ]),
  };
};

function answer({ somas, ...page }: ReportPage): OutputOf<typeof statistics.abc.list> {
  const { classes: _classes, pareto, ...ofColumns } = somas;
  const total = classesIn(somas);
  const aviso = total.some(({ itens }) => itens > 0) && total.every(({ porc }) => decimal(porc).isZero());
  const msg = aviso ? 'Nenhum produto tem valor acima de zero neste período, e todos ficam na última classe.' : '';
  return { ...page, somas: ofColumns, total, pareto: JSON.parse(pareto!) as ParetoPoint[], aviso, msg };
}

const readCurves = handle(curvesContract.read, async (_input, { tx }) => {
  const saved = (await savedClasses(tx)).map(({ name, share }) => [name, decimal(share).toFixed(2)]);
  const [classe1 = '', valor1 = '', classe2 = '', valor2 = '', classe3 = '', valor3 = ''] = saved.flat();
  return { lista: [{ classe1, valor1, classe2, valor2, classe3, valor3 }] };
});

const saveCurves = handle(curvesContract.save, async (config, work) => {
  const classes = classesOf(config);
  checkAbcClasses(classes);
  const rows = classes.map(({ name, share }, index) => ({
    posicao: index + 1,
    classe: name,
    valor: decimal(share).toFixed(2),
  }));
  await sql`lock table classes_abc in exclusive mode`.execute(work.tx);
  await work.tx.deleteFrom('classes_abc').execute();
  await insertRows(work.tx, 'classes_abc', rows).execute();
  const description = `Curvas ${rows.map(({ classe, valor }) => `${classe} ${formatPercent(valor)}`).join(', ')}`;
  await audit(work, { action: 'alterar', entity: 'classes_abc', description });
  return { msg: SAVED };
});

export const abcRoutes = [...serveStatistic(statistics.abc, curve, answer), readCurves, saveCurves];
