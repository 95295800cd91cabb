import type { InputOf, OutputOf } from '@webgestor/contract';
import { formatInstant, formatMoney } from '@webgestor/core';
import { alphabetical, among, type Database } from '@webgestor/database';
import { handle, type SearchSource } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { plainNumber } from '../recording/sale-rows.ts';
import { type ListedSale, type SaleFilter, salesContract, salesScreen } from './look-up.contract.ts';
import { LISTED_SALE } from './sale-columns.server.ts';

type Condition = RawBuilder<unknown>;
type Figures = OutputOf<typeof salesContract.list>['totais'] & { total: number };

const allOf = (conditions: readonly Condition[]): Condition => sql.join([sql`true`, ...conditions], sql` and `);

function period({ data_inicio, data_final }: SaleFilter): Condition[] {
  return [data_inicio && sql`dia >= ${data_inicio}`, data_final && sql`dia <= ${data_final}`].filter((each) => !!each);
}

/** The filters that the daily summary knows nothing of. */
function narrowing({ venda_nota_id, nf_id, produto_id, vendedor_id, caixa_id }: SaleFilter): Condition[] {
  return [
    venda_nota_id && sql`venda_nota_id = ${venda_nota_id}`,
    nf_id && sql`nf_id = ${plainNumber(String(nf_id))}`,
    vendedor_id && sql`vendedor_id = ${vendedor_id}`,
    caixa_id && sql`caixa_id = ${caixa_id}`,
    produto_id && sql`venda_id in (select venda_id from itens_venda where produto_id = ${produto_id})`,
  ].filter((each) => !!each);
}

async function figuresOf(tx: Database, storeIds: readonly number[], filter: SaleFilter): Promise<Figures> {
  const narrowed = narrowing(filter);
  const matching = allOf([among('filial_id', storeIds), ...period(filter), ...narrowed]);
  const { rows } = await (
    narrowed.length > 0
      ? sql<Figures>`
        select count(*) as total, coalesce(sum(receita) filter (where not cancelado), 0.00) as venda_total,
          null as devolucoes, null as receita
        from vendas where ${matching}`
      : sql<Figures>`
        select coalesce(sum(vendas + canceladas), 0) as total,
          coalesce(sum(receita) + sum(devolucoes), 0.00) as venda_total,
          coalesce(sum(devolucoes), 0.00) as devolucoes, coalesce(sum(receita), 0.00) as receita
        from resumo_vendas_dia where ${matching}`
  ).execute(tx);
  return rows[0]!;
}

/** Each store's index gives its first sales in order, so a page costs the same however many sales there are. */
async function pageOf(
  tx: Database,
  storeIds: readonly number[],
  { pagina = 1, porPagina = 10, ...filter }: InputOf<typeof salesContract.list>,
): Promise<ListedSale[]> {
  const byStore = filter.order_field === 'fantasia';
  const direction = filter.order_sort?.toLowerCase() === 'asc' ? sql`asc` : sql`desc`;
  const inTime = byStore ? sql`desc` : direction;
  const byDate = sql`venda_data_hora ${inTime}, venda_id ${inTime}`;
  const order = byStore ? sql`${alphabetical('f.fantasia')} ${direction}, f.filial_id, ${byDate}` : byDate;
  const narrowed = narrowing(filter);
  // A narrow filter has an index of its own, which is read once and not once for each store.
  const sales =
    narrowed.length > 0
      ? sql`join vendas v on v.filial_id = f.filial_id and ${allOf([...period(filter), ...narrowed])}`
      : sql`cross join lateral (
          select venda_id, venda_data_hora from vendas where filial_id = f.filial_id and ${allOf(period(filter))}
          order by dia ${inTime}, ${byDate} limit ${pagina * porPagina}) v`;
  const { rows } = await sql<ListedSale>`
    select ${LISTED_SALE}
    from (
      select venda_id from filiais f ${sales} where ${among('f.filial_id', storeIds)}
      order by ${order} limit ${porPagina} offset ${(pagina - 1) * porPagina}) page
    join vendas v using (venda_id) join filiais f using (filial_id) left join vendedores s using (vendedor_id)
    order by ${order}`.execute(tx);
  return rows;
}

export const listSales = handle(salesContract.list, async (input, { tx, actor }) => {
  const storeIds = input.filial_id ? [input.filial_id] : actor.storeIds;
  const { total, ...totais } = await figuresOf(tx, storeIds, input);
  return { lista: total > 0 ? await pageOf(tx, storeIds, input) : [], total, totais };
});

export const listSellers = handle(salesContract.sellers, async (_input, { tx, actor }) => ({
  lista: await tx
    .selectFrom('vendedores')
    .select(['vendedor_id', 'vendedor'])
    .where(sql<boolean>`(filial_id is null or ${among('filial_id', actor.storeIds)})`)
    .orderBy(alphabetical('vendedor'))
    .execute(),
}));

export const saleSearch: SearchSource = {
  screen: salesScreen,
  async find({ tx, actor }, typed, limit) {
    const text = typed.replaceAll(' ', '').toUpperCase();
    const isNumber = /^\d{1,15}$/.test(text);
    if (!isNumber && text.length !== 44) return [];
    const { rows } = await sql<ListedSale>`
      select ${LISTED_SALE} from vendas v join filiais f using (filial_id) left join vendedores s using (vendedor_id)
      where ${among('v.filial_id', actor.storeIds)}
        and ${isNumber ? sql`(venda_nota_id = ${text} or nf_id = ${plainNumber(text)})` : sql`chave = ${text}`}
      order by venda_data_hora desc limit ${limit}`.execute(tx);
    return rows.map(({ venda_id, venda_nota_id, fantasia, venda_data_hora, fuso, venda_total }) => ({
      id: venda_id,
      titulo: `Venda ${venda_nota_id}`,
      detalhe: [fantasia, formatInstant(venda_data_hora, fuso), formatMoney(venda_total)].join(' · '),
    }));
  },
};
