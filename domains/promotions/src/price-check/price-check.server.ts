import { describeRule } from '@webgestor/catalog/contract';
import { readOffers, referenceCost } from '@webgestor/catalog/server';
import { notFound } from '@webgestor/contract';
import {
  type AgreementTerms,
  applicablePrice,
  type PriceCandidate,
  pricePerUnit,
  type PriceRule,
  toInstant,
  toLocalTime,
} from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { type Area, handle } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { checkPrice, listAgreementOptions, priceCheckScreen, type Quote } from './price-check.contract.ts';

const RULES: Record<PriceRule, Quote['regra']> = {
  sale: 'venda',
  credit: 'crediario',
  loyalty: 'fidelidade',
  agreement: 'convenio',
  promotion: 'promocao',
  escalated: 'escalonado',
  payAndTake: 'pague_leve',
  flyer: 'tabloide',
  campaign: 'campanha',
};

const PAYMENT = { V: 'immediate', C: 'credit', P: 'instalments' } as const;

declare module '@webgestor/server' {
  interface Callbacks {
    agreementTerms(tx: Database, agreementId: number, productId: number): Promise<AgreementTerms & { name: string }>;
    agreementOptions(tx: Database): Promise<{ convenio_id: number; convenio: string }[]>;
  }
}

const check = handle(checkPrice, async (input, work) => {
  const { tx, now, callbacks } = work;
  const { produto_id, filial_id, convenio_id, quantidade: quantity = '1' } = input;
  const { fuso } = await requireStoreRow(tx, filial_id);
  const clock = toLocalTime(now, fuso);
  const at = { date: input.data ?? clock.date, time: input.hora ? `${input.hora}:00` : clock.time };
  const shelf = sql`produto_id = ${produto_id} and filial_id = ${filial_id}`;
  const [offer] = await readOffers(work, shelf, toInstant(at.date, fuso));
  if (!offer) throw notFound('Produto não localizado nesta loja!');
  const { purchase } = await tx
    .selectFrom('produtos as p')
    .select(referenceCost(work, filial_id).as('purchase'))
    .where('produto_id', '=', produto_id)
    .executeTakeFirstOrThrow();
  const agreement = convenio_id ? await callbacks.agreementTerms(tx, convenio_id, produto_id) : null;
  const best = applicablePrice(
    { ...offer, prices: { ...offer.prices, purchase } },
    { at, quantity, payment: PAYMENT[input.pagamento ?? 'V'], loyaltyCard: input.fidelidade, agreement },
  );

  const describe = ({ rule, name }: PriceCandidate): string =>
    rule === 'sale' && offer.limitado
      ? `${describeRule({ rule })}, limitado ao PMC`
      : describeRule({ rule, name: rule === 'agreement' ? agreement?.name : name });
  const winner = best.candidates.findIndex(({ rule, total }) => rule === best.rule && total.eq(best.total));
  const lista = best.candidates.map((candidate, index) => ({
    regra: RULES[candidate.rule],
    descricao: describe(candidate),
    unitario: pricePerUnit(candidate.total, quantity).toFixed(2),
    total: candidate.total.toFixed(2),
    vence: index === winner,
  }));
  return { ...lista[winner]!, data: at.date, hora: at.time.slice(0, 5), lista };
});

const agreements = handle(listAgreementOptions, async (_input, { tx, callbacks }) => ({
  lista: await callbacks.agreementOptions(tx),
}));

export const priceCheckArea: Area = { screens: [priceCheckScreen], routes: [check, agreements] };
