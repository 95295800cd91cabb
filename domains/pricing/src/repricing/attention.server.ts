import { joinStock, maybeAboveCeiling, maybeBelowCost, shelfPrices } from '@webgestor/catalog/server';
import { among, type Sql } from '@webgestor/database';
import type { AttentionSource, Tally, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { cmedScreen } from '../cmed/cmed.contract.ts';
import { repricingScreen } from './repricing.contract.ts';

/**
 * The active products whose prices are at fault by some `gap`, its worth in stock, and the store with the most of them.
 */
async function faultyGoods(work: Work, suspects: number[], isFaulty: Sql, gap: Sql): Promise<Tally & { loja: number }> {
  const { rows } = await sql<Tally & { loja: number }>`
    select count(distinct produto_id) as quantidade,
      sum(round(s.saldo * ${gap}, 2)) filter (where s.saldo > 0) as valor,
      mode() within group (order by filial_id) as loja
    from precos_vigentes v
    join produtos p using (produto_id)
    ${joinStock(work)}
    where ${among('filial_id', work.actor.storeIds)} and prod_ativo and ${among('produto_id', suspects)}
      and ${isFaulty}`.execute(work.tx);
  return rows[0]!.valor ? rows[0]! : { ...rows[0]!, detalhe: 'Sem estoque no momento' };
}

export const aboveCeiling: AttentionSource = {
  assunto: 'acima_do_pmc',
  screen: cmedScreen,
  position: 10,
  counts: ['produto acima do PMC', 'produtos acima do PMC'],
  detalhe: 'além do teto, no estoque',
  icone: 'law',
  cor: 'red',
  async find(work) {
    const shelf = shelfPrices(work);
    return faultyGoods(work, await maybeAboveCeiling(work), shelf.aboveCeiling, sql`(${shelf.highest} - v.pmc)`);
  },
};

export const belowCost: AttentionSource = {
  assunto: 'abaixo_do_custo',
  screen: repricingScreen,
  position: 11,
  counts: ['produto abaixo do custo', 'produtos abaixo do custo'],
  detalhe: 'de prejuízo, no estoque',
  icone: 'loss',
  cor: 'red',
  async find(work) {
    const shelf = shelfPrices(work);
    const { loja, ...tally } = await faultyGoods(
      work,
      await maybeBelowCost(work),
      shelf.belowCost,
      sql`(round(${shelf.cost}, 2) - ${shelf.lowest})`,
    );
    return { ...tally, query: `loja=${loja}&problema=custo` };
  },
};
