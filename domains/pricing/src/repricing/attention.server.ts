import { joinStock, maybeAboveCeiling, maybeBelowCost, shelfPrices } from '@webgestor/catalog/server';
import { pluralise } from '@webgestor/contract';
import { sum } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import type { AttentionSource, Tally, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { cmedScreen } from '../cmed/cmed.contract.ts';
import { repricingScreen } from './repricing.contract.ts';

type StoreTally = Tally & { filial_id: number; fantasia: string };

/** By store, the active products whose prices are at fault by some `gap`, and its worth in stock. The worst comes first. */
async function faultyGoods(work: Work, suspects: number[], isFaulty: Sql, gap: Sql): Promise<StoreTally[]> {
  const { rows } = await sql<StoreTally>`
    select faults.*, fantasia
    from (
      select filial_id, count(*) as quantidade, sum(round(s.saldo * ${gap}, 2)) filter (where s.saldo > 0) as valor
      from precos_vigentes v
      join produtos p using (produto_id)
      ${joinStock(work)}
      where ${among('filial_id', work.actor.storeIds)} and prod_ativo and ${among('produto_id', suspects)}
        and ${isFaulty}
      group by 1) faults
    join filiais using (filial_id)
    order by quantidade desc, is_central desc, filial_id`.execute(work.tx);
  return rows;
}

export const aboveCeiling: AttentionSource = {
  assunto: 'acima_do_pmc',
  screen: cmedScreen,
  position: 10,
  counts: ['preço acima do PMC', 'preços acima do PMC'],
  detalhe: 'além do teto, no estoque',
  icone: 'law',
  cor: 'red',
  async find(work) {
    const shelf = shelfPrices(work);
    const gap = sql`(${shelf.highest} - v.pmc)`;
    const stores = await faultyGoods(work, await maybeAboveCeiling(work), shelf.aboveCeiling, gap);
    const quantidade = stores.reduce((total, store) => total + store.quantidade, 0);
    const amounts = stores.flatMap(({ valor }) => valor ?? []);
    return amounts.length > 0
      ? { quantidade, valor: sum(amounts).toFixed(2) }
      : { quantidade, valor: null, detalhe: 'Sem estoque no momento' };
  },
};

/** Repricing is of one store at a time, and a central's often mends those under it. So the line is of the worst store. */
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
    const gap = sql`(round(${shelf.cost}, 2) - ${shelf.lowest})`;
    const [worst, ...others] = await faultyGoods(work, await maybeBelowCost(work), shelf.belowCost, gap);
    if (!worst) return undefined;
    const more = others.length > 0 ? `; há mais em ${pluralise(others.length, 'loja')}` : '';
    return {
      ...worst,
      detalhe: `${worst.valor ? 'de prejuízo' : 'Sem estoque'} em ${worst.fantasia}${more}`,
      query: `loja=${worst.filial_id}&problema=custo`,
    };
  },
};
