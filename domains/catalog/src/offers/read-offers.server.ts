import { indexBy } from '@webgestor/contract';
import { type IsoDate, type Offer, shelfOffer, toLocalTime } from '@webgestor/core';
import { rowsOf, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { memoize } from 'es-toolkit';
import { type RawBuilder, sql } from 'kysely';
import { type PriceField, pricesOf } from '../prices/prices.contract.ts';
import type { Terms } from './promotion-terms.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** A table with each `ListedOffer` of the active flyers and campaigns. */
    listedOffers: RawBuilder<ListedOffer>;
  }
}

/** A flyer's or a campaign's price for a product in a store. Its days and hours are on that store's clock. */
export interface ListedOffer {
  produto_id: number;
  filial_id: number;
  regra: string;
  oferta_id: number;
  nome: string;
  preco: string;
  /** A campaign has no first day. */
  inicio: IsoDate | null;
  termino: IsoDate;
  horario_inicio: string;
  horario_fim: string;
  /** From Sunday. */
  dias: boolean[];
}

export interface Shelf {
  produto_id: number;
  filial_id: number;
}

export const shelfKey = ({ produto_id, filial_id }: Shelf): string => `${filial_id}/${produto_id}`;

/** The escalated discounts of the row `t` of `promocoes_vigentes`. */
export const tiersOfPromotion = sql<{ quantidade: number; valor_pacote: string }[]>`(
  select coalesce(json_agg(json_build_object('quantidade', quantidade, 'valor_pacote', valor_pacote::text)
    order by quantidade), '[]')
  from descontos_escalonados e where (e.produto_id, e.filial_id) = (t.produto_id, t.origem_id))`;

type Row = Shelf &
  Record<PriceField, string> &
  Terms & {
    fuso: string;
    limitado: boolean;
    tiers: { quantidade: number; valor_pacote: string }[];
    listed: ListedOffer[] | null;
  };

/** All that may set a product's price in a store. Its prices lack the cost. */
export interface StoreOffer extends Shelf, Offer {
  fuso: string;
  /** Its sale price is the store's ceiling, under the one that it would inherit. */
  limitado: boolean;
}

function offerOf(row: Row): StoreOffer {
  const { produto_id, filial_id, fuso, limitado } = row;
  const { inicio_promocao: from, termino_promocao: to, promocao_pague: pay, promocao_leve: take } = row;
  const period = row.promocao_permanente ? 'permanent' : from && to ? { from, to } : null;
  const listed = (rule: string): ListedOffer[] => row.listed?.filter(({ regra }) => regra === rule) ?? [];
  return {
    produto_id,
    filial_id,
    fuso,
    limitado,
    prices: pricesOf({ ...row, valor_ult_compra: null }),
    promotion: period && {
      period,
      immediatePaymentOnly: row.promocao_vista,
      allowsAgreements: row.promocao_convenio,
      tiers: row.tiers.map(({ quantidade, valor_pacote }) => ({ quantity: quantidade, packageValue: valor_pacote })),
      payAndTake: pay > 0 ? { pay, take, of: row.tipo_preco_promocao_pl === 'P' ? 'promotion' : 'sale' } : undefined,
    },
    flyers: listed('flyer').map((flyer) => ({
      name: flyer.nome,
      price: flyer.preco,
      from: flyer.inicio!,
      to: flyer.termino,
    })),
    campaigns: listed('campaign').map((campaign) => ({
      name: campaign.nome,
      price: campaign.preco,
      active: true,
      startsAt: campaign.horario_inicio,
      endsAt: campaign.horario_fim,
      closesOn: campaign.termino,
      weekdays: campaign.dias.flatMap((runs, weekday) => (runs ? weekday : [])),
    })),
  };
}

/**
 * The one way to read what core's `applicablePrice` needs, for some shelves or for the rows `v` of `precos_vigentes`
 * that pass a test. It leaves out flyers and campaigns that ended before `since`.
 */
export async function readOffers({ tx, callbacks }: Work, which: Sql | Shelf[], since: Date): Promise<StoreOffer[]> {
  const chosen = Array.isArray(which)
    ? sql`(select produto_id, filial_id from ${rowsOf('precos', which)}) shelves
      join precos_vigentes v using (produto_id, filial_id)`
    : sql`precos_vigentes v where ${which}`;
  // In one join, the planner may work out every product's promotion in every store to give a few shelves.
  const { rows } = await sql<Row>`
    with v as materialized (select v.* from ${chosen})
    select t.*, v.prod_prvenda, v.prod_prpromocao, v.prod_prcrediario, v.prod_prfidelidade, v.limitado, f.fuso,
      ${tiersOfPromotion} as tiers,
      (select jsonb_agg(to_jsonb(o) || jsonb_build_object('preco', preco::text) order by oferta_id)
        from ${callbacks.listedOffers} o
        where (o.produto_id, o.filial_id) = (v.produto_id, v.filial_id)
          and o.termino >= (${since}::timestamptz at time zone f.fuso)::date) as listed
    from v
    join filiais f on f.filial_id = v.filial_id
    cross join lateral (
      select * from promocoes_vigentes where (produto_id, filial_id) = (v.produto_id, v.filial_id) offset 0) t`.execute(
    tx,
  );
  return rows.map(offerOf);
}

/**
 * The offer that wins now, in the fields of a promotion. A price of zero is none, and so are days where it has no end.
 */
export interface StatedOffer {
  prod_prpromocao: string;
  inicio_promocao: IsoDate | null;
  termino_promocao: IsoDate | null;
}

/** Gives a function for the `StatedOffer` of any of those shelves. */
export async function loadShelfOffers(work: Work, which: Sql): Promise<(shelf: Shelf) => StatedOffer> {
  const offers = indexBy(await readOffers(work, which, work.now), shelfKey);
  const clockIn = memoize((zone: string) => toLocalTime(work.now, zone));
  return (shelf) => {
    const offer = offers.get(shelfKey(shelf));
    const winner = offer && shelfOffer(offer, clockIn(offer.fuso));
    return {
      prod_prpromocao: winner?.total.toFixed(2) ?? '0.00',
      inicio_promocao: winner?.period?.from ?? null,
      termino_promocao: winner?.period?.to ?? null,
    };
  };
}
