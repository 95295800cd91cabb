import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { groupBy, pluck } from '@webgestor/contract';
import { addDays, addMonths, startOfMonth, sum, toLocalTime } from '@webgestor/core';
import { among } from '@webgestor/database';
import { PACE_DAYS, unitsSold } from '@webgestor/inventory/server';
import { ALL_TIME, salesFigures } from '@webgestor/sales/server';
import { type Area, type AttentionSource, handle, handleBrowsing, requireStore, type Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { analyse } from '../analysis/analyse.server.ts';
import { positions } from '../analysis/supply.server.ts';
import { assistantScreen, USUAL_TERMS } from '../assistant/assistant.contract.ts';
import { createSession } from '../assistant/sessions.server.ts';
import { BEST_SELLERS, BEST_SELLERS_VIEW, bestSellersContract, type SoldOut } from './best-sellers.contract.ts';

/** The best sellers of this month and the last that a store has run out of, with a month of their sales there. */
async function soldOut(work: Work): Promise<(Omit<SoldOut, 'a_chegar'> & { nome: string })[]> {
  const { tx, actor, now } = work;
  const dataI = addMonths(startOfMonth(toLocalTime(now, 'UTC').date), -1);
  const sold = await salesFigures(
    work,
    { ...ALL_TIME, dataI, picks: {} },
    { by: ['produto_id'], measures: ['receita', 'quantidade'], top: BEST_SELLERS },
  );
  const { rows } = await sql<Omit<SoldOut, 'a_chegar'> & { nome: string }>`
    with best as materialized (
      select produto_id, receita / quantidade as price from (${sold}) figures where quantidade > 0)
    select p.produto_id, p.produto as nome, ${PRODUCT_NAME} as produto,
      sum(round(price * sold.units * 30 / ${PACE_DAYS}::integer, 2)) as valor,
      json_agg(json_build_object('filial_id', s.filial_id, 'fantasia', fantasia)
        order by sold.units desc, s.filial_id) as lojas
    from best
    join saldos s using (produto_id)
    join produtos p using (produto_id)
    join filiais f on f.filial_id = s.filial_id,
    lateral (select ${unitsSold(now)} as units offset 0) sold
    where ${among('s.filial_id', actor.storeIds)} and s.saldo <= 0 and p.prod_ativo and sold.units > 0
    group by p.produto_id
    order by valor desc, p.produto_id`.execute(tx);
  return rows;
}

const attention: AttentionSource = {
  assunto: 'ruptura',
  screen: assistantScreen,
  position: 30,
  counts: ['mais vendido em falta', 'mais vendidos em falta'],
  detalhe: 'de venda por mês',
  icone: 'shortage',
  cor: 'orange',
  browses: true,
  async find(work) {
    const rows = await soldOut(work);
    return {
      quantidade: rows.length,
      valor: sum(pluck(rows, 'valor')).toFixed(2),
      query: `ver=${BEST_SELLERS_VIEW}`,
      exemplos: [...new Set(pluck(rows, 'nome'))].slice(0, 3),
    };
  },
};

const list = handleBrowsing(bestSellersContract.list, async (_input, work) => {
  const products = await soldOut(work);
  const { rows } = await sql<{ filial_id: number; produto_id: number; a_chegar: string }>`
    select filial_id, produto_id, a_chegar
    from ${positions(work, work.actor.storeIds)} held
    where ${among('produto_id', pluck(products, 'produto_id'))} and saldo = 0`.execute(work.tx);
  return {
    lista: products.map(({ produto_id, produto, lojas, valor }) => {
      const theirs = rows.filter(
        (row) => row.produto_id === produto_id && lojas.some(({ filial_id }) => filial_id === row.filial_id),
      );
      return { produto_id, produto, lojas, valor, a_chegar: sum(pluck(theirs, 'a_chegar')).toString() };
    }),
  };
});

const order = handle(bestSellersContract.order, async ({ item }, work) => {
  const { pedidos_sessao_id: sessao_id } = await createSession(work);
  for (const [filial_id, shelves] of groupBy(item, (shelf) => shelf.filial_id)) {
    requireStore(work.actor, filial_id);
    // Today counts, since a product may have sold out this morning.
    const dataF = toLocalTime(work.now, (await requireStoreRow(work.tx, filial_id)).fuso).date;
    const terms = { dataI: addDays(dataF, 1 - USUAL_TERMS.daysAnalysed), dataF, dias: USUAL_TERMS.daysToSupply };
    await analyse(work, { filial_id, sessao_id, ...terms }, new Set(pluck(shelves, 'produto_id')));
  }
  return { sessao_id };
});

export const bestSellersArea: Area = { routes: [list, order], attention: [attention] };
