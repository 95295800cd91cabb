import { pricesOf } from '@webgestor/catalog/contract';
import { referenceCost, tiersOfProduct } from '@webgestor/catalog/server';
import { notFound } from '@webgestor/contract';
import {
  type AgreementTerms,
  applicablePrice,
  type CampaignWindow,
  isCampaignOn,
  type IsoDate,
  type LocalTime,
  type Offer,
  type Period,
  pricePerUnit,
  type PriceRule,
  toLocalTime,
} from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { type Area, handle, type Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { checkPrice, listAgreementOptions, priceCheckScreen, type Quote } from './price-check.contract.ts';

const RULES: Record<PriceRule, [Quote['regra'], string]> = {
  sale: ['venda', 'Preço de venda'],
  credit: ['crediario', 'Preço de crediário'],
  loyalty: ['fidelidade', 'Preço do cartão fidelidade'],
  agreement: ['convenio', 'Convênio'],
  promotion: ['promocao', 'Preço de promoção'],
  escalated: ['escalonado', 'Desconto escalonado'],
  payAndTake: ['pague_leve', 'Pague/leve'],
  flyer: ['tabloide', 'Tabloide'],
  campaign: ['campanha', 'Campanha'],
};

const PAYMENT = { V: 'immediate', C: 'credit', P: 'instalments' } as const;

type Named<Rule> = Rule & { name: string };

declare module '@webgestor/server' {
  interface Callbacks {
    agreementTerms(tx: Database, agreementId: number, productId: number): Promise<Named<AgreementTerms>>;
    agreementOptions(tx: Database): Promise<{ convenio_id: number; convenio: string }[]>;
  }
}

async function productOffer(
  work: Work,
  productId: number,
  storeId: number,
): Promise<Pick<Offer, 'prices' | 'promotion'>> {
  const row = await work.tx
    .selectFrom('produtos as p')
    .innerJoin('precos_vigentes as v', 'v.produto_id', 'p.produto_id')
    .innerJoin('promocoes_vigentes as t', (join) =>
      join.onRef('t.produto_id', '=', 'v.produto_id').onRef('t.filial_id', '=', 'v.filial_id'),
    )
    .selectAll(['v', 't'])
    .select([referenceCost(work, storeId).as('cost'), tiersOfProduct.as('tiers')])
    .where('p.produto_id', '=', productId)
    .where('v.filial_id', '=', storeId)
    .executeTakeFirstOrThrow(() => notFound('Produto não localizado nesta loja!'));

  const { inicio_promocao: from, termino_promocao: to, promocao_pague: pay, promocao_leve: take } = row;
  const period = row.promocao_permanente ? 'permanent' : from && to ? { from, to } : null;
  return {
    prices: pricesOf({ ...row, valor_ult_compra: row.cost }),
    promotion: period && {
      period,
      immediatePaymentOnly: row.promocao_vista,
      allowsAgreements: row.promocao_convenio,
      tiers: row.tiers.map(({ quantidade, valor_pacote }) => ({ quantity: quantidade, packageValue: valor_pacote })),
      payAndTake: pay > 0 ? { pay, take, of: row.tipo_preco_promocao_pl === 'P' ? 'promotion' : 'sale' } : undefined,
    },
  };
}

async function flyersOn(
  tx: Database,
  productId: number,
  storeId: number,
  day: IsoDate,
): Promise<Named<Period & { price: string }>[]> {
  const { rows } = await sql<Named<Period & { price: string }>>`
    select tabloid as name, inicio_promocao as "from", termino_promocao as "to", preco_tabloid as price
    from tabloides join tabloide_lojas using (tabloid_id) join tabloide_produtos using (tabloid_id)
    where ativo and produto_id = ${productId} and filial_id = ${storeId}
      and ${day} between inicio_promocao and termino_promocao
    order by tabloid_id`.execute(tx);
  return rows;
}

async function campaignsOn(
  tx: Database,
  productId: number,
  storeId: number,
  at: LocalTime,
): Promise<Named<CampaignWindow & { price: string }>[]> {
  const { rows } = await sql<Named<CampaignWindow & { price: string }>>`
    select campanha as name, c.ativo as active, horario_inicio as "startsAt", horario_fim as "endsAt",
      data_encerramento as "closesOn", valor as price,
      array(select day - 1
        from unnest(array_positions(array[domingo, segunda, terca, quarta, quinta, sexta, sabado], true)) day)
        as weekdays
    from campanhas c join itens_campanha i using (campanha_id)
    where i.ativo and produto_id = ${productId} and filial_id = ${storeId} order by campanha_id`.execute(tx);
  return rows.filter((campaign) => isCampaignOn(campaign, at));
}

const check = handle(checkPrice, async (input, work) => {
  const { tx, now, callbacks } = work;
  const { produto_id, filial_id, convenio_id, quantidade: quantity = '1' } = input;
  const clock = toLocalTime(now, (await requireStoreRow(tx, filial_id)).fuso);
  const at = { date: input.data ?? clock.date, time: input.hora ? `${input.hora}:00` : clock.time };
  const offer = {
    ...(await productOffer(work, produto_id, filial_id)),
    flyers: await flyersOn(tx, produto_id, filial_id, at.date),
    campaigns: await campaignsOn(tx, produto_id, filial_id, at),
  };
  const agreement = convenio_id ? await callbacks.agreementTerms(tx, convenio_id, produto_id) : null;
  const best = applicablePrice(offer, {
    at,
    quantity,
    payment: PAYMENT[input.pagamento ?? 'V'],
    loyaltyCard: input.fidelidade,
    agreement,
  });

  // The candidates of one rule come in the order of its records.
  const names: Partial<Record<PriceRule, { name: string }[]>> = {
    flyer: [...offer.flyers],
    campaign: [...offer.campaigns],
    agreement: agreement ? [agreement] : [],
  };
  const winner = best.candidates.findIndex(({ rule, total }) => rule === best.rule && total.eq(best.total));
  const lista = best.candidates.map(({ rule, total }, index) => ({
    regra: RULES[rule][0],
    descricao: [RULES[rule][1], names[rule]?.shift()?.name].filter(Boolean).join(' '),
    unitario: pricePerUnit(total, quantity).toFixed(2),
    total: total.toFixed(2),
    vence: index === winner,
  }));
  return { ...lista[winner]!, data: at.date, hora: at.time.slice(0, 5), lista };
});

const agreements = handle(listAgreementOptions, async (_input, { tx, callbacks }) => ({
  lista: await callbacks.agreementOptions(tx),
}));

export const priceCheckArea: Area = { screens: [priceCheckScreen], routes: [check, agreements] };
