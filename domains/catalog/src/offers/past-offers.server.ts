import { groupBy, indexBy, pluck } from '@webgestor/contract';
import { type Offer, priceInStore } from '@webgestor/core';
import { among, rowsOf } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { PriceField } from '../prices/prices.contract.ts';
import { readOffers, type Shelf, shelfKey } from './read-offers.server.ts';

/** What is known of a shelf at some moment. Where it is in doubt it errs high, so that no till is wrongly accused. */
export interface PastOffer extends Offer {
  ceiling: string | null;
}

interface Limits extends Shelf {
  /** The store, its central and the head office. */
  levels: number[];
  offers_since: Date | null;
  merged_at: Date | null;
  pmc: string | null;
  pmc_since: Date | null;
  /** The highest ceiling on record, and since when there has been one. */
  highest: string | null;
  known_since: Date | null;
}

type Change = Stored<'historico_precos'> & { instante: Date };

async function limitsOf({ tx }: Work, shelves: readonly Shelf[], since: Date): Promise<Limits[]> {
  const { rows } = await sql<Limits>`
    select produto_id, filial_id, v.pmc, greatest(p.pmc_em, t.pmc_em) as pmc_since,
      array[filial_id, v.central_filial_id, (select filial_id from filiais where is_central)] as levels,
      (select max(instante) from ofertas_alteradas a
        where (a.produto_id, a.filial_id) = (v.produto_id, v.filial_id) and instante > ${since}) as offers_since,
      (select max(instante) from fusoes_produtos m where m.produto_id = p.produto_id) as merged_at,
      greatest(p.pmc, t.pmc, t.anterior, t.maior_anterior, given.pmc) as highest,
      case when t.anterior is null then least(t.pmc_em, given.pmc_em) else 'epoch' end as known_since
    from (select produto_id, filial_id from ${rowsOf('precos', shelves)}) shelves
    join precos_vigentes v using (produto_id, filial_id)
    join produtos p using (produto_id)
    left join tetos_cmed t using (produto_id, filial_id)
    cross join lateral (
      select max(i.pmc) as pmc, min(i.pmc_em) as pmc_em
      from tetos_informados i
      where i.produto_id = p.produto_id and i.pmc is not null
        and greatest(p.pmc_em, t.pmc_em) > ${since}) given`.execute(tx);
  return rows;
}

function ceilingAt({ pmc, pmc_since, highest, known_since }: Limits, at: Date): string | null {
  if (!pmc || !pmc_since || pmc_since <= at) return pmc;
  return known_since && known_since <= at ? highest : null;
}

/** A row that is inherited on both sides is a change of central, and tells what the store inherited before it. */
function valueBefore({ anterior, anterior_herdado, novo_herdado }: Change): string | null {
  return anterior_herdado && !novo_herdado ? null : anterior;
}

/**
 * Gives a function for what applied on any of these shelves at a moment from `since` on. Prices are rewound through
 * their history. Offers have none, so those of a shelf count only if none has been changed after that moment.
 */
export async function loadPastOffers(
  work: Work,
  shelves: readonly Shelf[],
  since: Date,
): Promise<(shelf: Shelf, at: Date) => PastOffer> {
  const { tx } = work;
  const distinct = [...indexBy(shelves, shelfKey).values()].map(({ produto_id, filial_id }) => ({
    produto_id,
    filial_id,
  }));
  const theirs = among('produto_id', [...new Set(pluck(distinct, 'produto_id'))]);
  const offers = indexBy(await readOffers(work, distinct, since), shelfKey);
  const limits = indexBy(await limitsOf(work, distinct, since), shelfKey);
  const prices = indexBy(await tx.selectFrom('precos').selectAll().where(theirs).execute(), shelfKey);
  const { rows: history } = await sql<Change>`
    select h.*, instante
    from historico_precos h
    join alteracoes_preco using (alteracao_id)
    where ${theirs} and instante > ${since}
    order by alteracao_id`.execute(tx);
  const changes = groupBy(history, shelfKey);

  return (shelf, at) => {
    const known = limits.get(shelfKey(shelf))!;
    if (known.merged_at && known.merged_at > at) return { prices: { sale: '0' }, ceiling: null };
    const ceiling = ceilingAt(known, at);
    const isUntouched = !known.offers_since || known.offers_since <= at;
    const priceOf = (field: PriceField) =>
      priceInStore(
        known.levels.map((filial_id) => {
          const key = shelfKey({ produto_id: shelf.produto_id, filial_id });
          const next = changes.get(key)?.find(({ campo, instante }) => campo === field && instante > at);
          return next ? valueBefore(next) : prices.get(key)?.[field];
        }),
        ceiling,
      );
    return {
      ...(isUntouched && offers.get(shelfKey(shelf))),
      prices: {
        sale: priceOf('prod_prvenda'),
        promotion: priceOf('prod_prpromocao'),
        credit: priceOf('prod_prcrediario'),
      },
      ceiling,
    };
  };
}
