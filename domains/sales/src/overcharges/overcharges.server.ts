import { SORTABLE_PRODUCT_NAME } from '@webgestor/catalog/server';
import { columnOf, type OutputOf } from '@webgestor/contract';
import { addDays, toLocalTime } from '@webgestor/core';
import { among, type Database, type Sql } from '@webgestor/database';
import { type Area, type AttentionSource, handle, type Tally, type Work } from '@webgestor/server';
import { type DeclaredReport, headOffice, inPeriod, PERIOD_AND_STORE, picked } from '@webgestor/stores/server';
import { sql } from 'kysely';
import {
  type OverchargeDay,
  type OverchargeFilter,
  type OverchargeItem,
  overchargesContract,
  overchargesScreen,
} from './overcharges.contract.ts';

/** A programme sets its own price, and a receipt may be recognised as a programme's after it was judged. */
const OVERCHARGES = sql`
  select venda_id, linha, venda_nota_id, dia, filial_id, fantasia, venda_data_hora, vendedor_id, produto_id,
    to_char(venda_data_hora at time zone fuso, 'HH24:MI') as hora, ${SORTABLE_PRODUCT_NAME} as produto, quantidade,
    cobrado, teto, case when teto is not null then acima_pmc end as acima_pmc,
    case when is_ours then devido end as devido,
    case when is_ours then regra end as regra,
    case when is_ours then acima_preco else 0.00 end as acima_preco
  from cobrancas_acima
  join vendas_vigentes v using (venda_id)
  join itens_venda i using (venda_id, linha)
  join filiais using (filial_id)
  join produtos using (produto_id)
  cross join lateral (select not v.farmacia_popular and v.pbm is null and v.assefaz is null as is_ours) price
  where is_ours or acima_pmc > 0`;

const SUMS = sql`
  count(distinct venda_id) as vendas, coalesce(sum(acima_preco), 0.00) as acima_preco,
  coalesce(sum(acima_pmc), 0.00) as acima_pmc`;

type Totals = OutputOf<typeof overchargesContract.days>['totais'];

function matching({ actor }: Work, { dataI, dataF, filial_id, limite }: OverchargeFilter): Sql {
  const tests = [
    among('filial_id', filial_id ? [filial_id] : actor.storeIds),
    dataI && sql`dia >= ${dataI}`,
    dataF && sql`dia <= ${dataF}`,
    limite === 'preco' && sql`acima_preco > 0`,
    limite === 'pmc' && sql`acima_pmc > 0`,
  ];
  return sql`from (${OVERCHARGES}) overcharges where ${sql.join(tests.filter(Boolean), sql` and `)}`;
}

async function totalsOf(tx: Database, rows: Sql, counted: Sql): Promise<Totals & { total: number }> {
  return (await sql<Totals & { total: number }>`select ${SUMS}, ${counted} as total ${rows}`.execute(tx)).rows[0]!;
}

async function pageOf<Row>(
  work: Work,
  filter: OverchargeFilter,
  ordered: (rows: Sql) => Sql,
  counted: Sql,
): Promise<{ lista: Row[]; total: number; totais: Totals }> {
  const { pagina = 1, porPagina = 10 } = filter;
  const rows = matching(work, filter);
  const page = await sql<Row>`${ordered(rows)} limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(work.tx);
  const { total, ...totais } = await totalsOf(work.tx, rows, counted);
  return { lista: page.rows, total, totais };
}

const routes = [
  handle(overchargesContract.days, (filter, work) =>
    pageOf<OverchargeDay>(
      work,
      filter,
      (rows) => sql`select dia, filial_id, fantasia, ${SUMS} ${rows} group by 1, 2, 3 order by dia desc, filial_id`,
      sql`count(distinct (dia, filial_id))`,
    ),
  ),
  handle(overchargesContract.items, (filter, work) =>
    pageOf<OverchargeItem>(
      work,
      filter,
      (rows) => sql`select * ${rows} order by venda_data_hora desc, venda_id, linha`,
      sql`count(*)`,
    ),
  ),
];

const WATCHED_DAYS = 7;

async function lately(work: Work, limite: 'preco' | 'pmc'): Promise<Tally> {
  const dataI = addDays(toLocalTime(work.now, (await headOffice(work.tx)).fuso).date, 1 - WATCHED_DAYS);
  const totals = await totalsOf(work.tx, matching(work, { dataI, limite }), sql`count(*)`);
  const query = `de=${dataI}&limite=${limite}&ver=itens`;
  return { quantidade: totals.total, valor: totals[`acima_${limite}`], query };
}

const watched = { screen: overchargesScreen, detalhe: `a mais, em ${WATCHED_DAYS} dias`, icone: 'law' } as const;

const attention: AttentionSource[] = [
  {
    ...watched,
    assunto: 'vendas_acima_do_pmc',
    position: 12,
    counts: ['item vendido acima do PMC', 'itens vendidos acima do PMC'],
    cor: 'red',
    find: (work) => lately(work, 'pmc'),
  },
  {
    ...watched,
    assunto: 'vendas_acima_do_preco',
    position: 13,
    counts: ['item vendido acima do preço', 'itens vendidos acima do preço'],
    cor: 'orange',
    find: (work) => lately(work, 'preco'),
  },
];

const { text, code, date, number, price, amount } = columnOf;

const report: DeclaredReport = {
  id: 107,
  group: 'Vendas',
  path: 'cobrancas-acima',
  name: 'Cobranças acima do preço ou do PMC',
  description: 'Cada item que um caixa cobrou por mais que o preço que valia, ou que o teto legal.',
  needs: [overchargesScreen],
  filters: [...PERIOD_AND_STORE, 'vendedor', 'produto'],
  columns: [
    text('fantasia', 'Loja'),
    date('dia', 'Data'),
    code('hora', 'Hora'),
    code('venda_nota_id', 'Venda'),
    text('produto', 'Produto'),
    text('regra', 'Regra'),
    number('quantidade', 'Quant.'),
    price('cobrado', 'Cobrado'),
    price('devido', 'Devido'),
    amount('acima_preco', 'Acima do preço'),
    amount('acima_pmc', 'Acima do PMC'),
  ],
  query: (criteria) => ({
    rows: sql`
      select * from (${OVERCHARGES}) overcharges
      where ${inPeriod(criteria, 'dia')} and ${picked(criteria, 'filial_id', 'vendedor_id', 'produto_id')}`,
    order: 'fantasia, filial_id, venda_data_hora, venda_id, linha',
  }),
};

export const overchargesArea: Area = { screens: [overchargesScreen], routes, attention, reports: [report] };
