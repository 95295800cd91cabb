import { pluck } from '@webgestor/contract';
import { addMonths, startOfMonth, sum, toLocalTime } from '@webgestor/core';
import { among } from '@webgestor/database';
import { PACE_DAYS, unitsSold } from '@webgestor/inventory/server';
import { ALL_TIME, salesFigures } from '@webgestor/sales/server';
import type { AttentionSource } from '@webgestor/server';
import { sql } from 'kysely';
import { assistantScreen } from '../assistant/assistant.contract.ts';

const BEST_SELLERS = 100;

/** The best sellers of this month and the last that a store has run out of, with a month of their sales there. */
export const bestSellersOut: AttentionSource = {
  assunto: 'ruptura',
  screen: assistantScreen,
  position: 30,
  counts: ['mais vendido em falta', 'mais vendidos em falta'],
  detalhe: 'de venda por mês',
  icone: 'shortage',
  cor: 'orange',
  browses: true,
  async find(work) {
    const { tx, actor, now } = work;
    const dataI = addMonths(startOfMonth(toLocalTime(now, 'UTC').date), -1);
    const sold = await salesFigures(
      work,
      { ...ALL_TIME, dataI, picks: {} },
      { by: ['produto_id'], measures: ['receita', 'quantidade'], top: BEST_SELLERS },
    );
    const { rows } = await sql<{ produto: string; valor: string; loja: number }>`
      with best as materialized (
        select produto_id, receita / quantidade as price from (${sold}) figures where quantidade > 0)
      select p.produto, sum(round(price * sold.units * 30 / ${PACE_DAYS}::integer, 2)) as valor,
        (array_agg(s.filial_id order by sold.units desc, s.filial_id))[1] as loja
      from best
      join saldos s using (produto_id)
      join produtos p using (produto_id),
      lateral (select ${unitsSold(now)} as units offset 0) sold
      where ${among('s.filial_id', actor.storeIds)} and s.saldo <= 0 and p.prod_ativo and sold.units > 0
      group by p.produto_id
      order by valor desc`.execute(tx);
    return {
      quantidade: rows.length,
      valor: sum(pluck(rows, 'valor')).toFixed(2),
      // The assistant works on one store, so it opens on the one that loses most of the first product.
      query: `loja=${rows[0]?.loja}`,
      exemplos: [...new Set(pluck(rows, 'produto'))].slice(0, 3),
    };
  },
};
