import { changePrices } from '@webgestor/catalog/server';
import { indexBy, pluck, refusal } from '@webgestor/contract';
import { decimal, roundUnitCost, salePriceOnEntry, unitCeiling } from '@webgestor/core';
import { among } from '@webgestor/database';
import { isPaidByPerson, lockInvoiceBills, reverseBills } from '@webgestor/payables/server';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { beginLaunch } from '../launch/begin-launch.server.ts';
import { lastingDoubts, referenceOf, registerMissing, unreviewed } from '../launch/launch-history.server.ts';
import { postInvoice } from '../launch/post-invoice.server.ts';
import { entryOf, hasProduct, type ReviewLine, type ReviewTerms } from '../launch/review-lines.ts';
import { type Launch, lockLaunch, withdrawLaunch } from '../status/reverse-launch.server.ts';
import { compareLaunch, type OldLine } from './compare-launch.server.ts';

/** The price that a line's right figures give, when its product still sells at the one that its wrong figures gave. */
function correctedPrice(line: ReviewLine, old: OldLine, terms: ReviewTerms): string | null {
  if (!hasProduct(line) || decimal(old.unidades).isZero()) return null;
  const { tipo_preco, margem_lucro, prod_prvenda } = line.product;
  const pricing = { priceType: tipo_preco, followsPmc: true, markup: margem_lucro, currentPrice: '0' };
  const unitCost = roundUnitCost(decimal(old.valor).dividedBy(old.unidades));
  const wrong = salePriceOnEntry(pricing, { ceiling: unitCeiling(line.item.pmc, old.fator), unitCost });
  const right = salePriceOnEntry(pricing, entryOf(line, terms));
  return wrong.eq(prod_prvenda) && wrong.gt(0) && right.gt(0) && !right.eq(wrong) ? right.toFixed(2) : null;
}

/** Each price is corrected where it is held: in the store, or in the one that it inherits from. */
async function correctPrices(
  work: Work,
  launch: Launch,
  prices: readonly { produto_id: number; price: string }[],
): Promise<number> {
  const { rows } = await sql<{ produto_id: number; filial_id: number }>`
    select distinct on (produto_id) produto_id, p.filial_id
    from herancas h join precos p on p.filial_id = h.origem_id
    where h.filial_id = ${launch.filial_id} and ${among('produto_id', pluck(prices, 'produto_id'))}
      and prod_prvenda is not null
    order by produto_id, nivel`.execute(work.tx);
  const holderOf = indexBy(rows, ({ produto_id }) => produto_id);
  return changePrices(
    work,
    { reason: `Relançamento da nota ${launch.nota_fiscal}`, document: launch.chave },
    prices.map((change) => ({ ...change, filial_id: holderOf.get(change.produto_id)!.filial_id })),
  );
}

/** Replaces an earlier release's launch with today's, at the same instant. Payments and prices that were right stay. */
export async function relaunch(work: Work, launchId: number): Promise<{ msg: string }> {
  const old = await lockLaunch(work, launchId);
  if (!old.regras_antigas)
    throw refusal(
      'not-outdated',
      'Esta nota já foi lançada pelas regras atuais. Para mudá-la, exclua-a e lance-a de novo.',
      {
        status: 409,
      },
    );
  const { stored, instalments, differences, ...compared } = await compareLaunch(work, old);
  const isPaid = (await lockInvoiceBills(work, [launchId])).some(isPaidByPerson);
  const newBills = isPaid ? null : instalments;
  if (newBills) await reverseBills(work, launchId);
  await withdrawLaunch(work, old);

  const launching = await beginLaunch(work, compared);
  const parties = { storeId: old.filial_id, supplierId: launching.supplierId };
  const lines = (await registerMissing(work, compared, parties, compared.lines)).lines.map(unreviewed);
  const prices = compared.lines.filter(hasProduct).flatMap((line) => {
    const price = correctedPrice(line, stored[line.item.line - 1]!, compared);
    return price ? { produto_id: line.product.produto_id, price } : [];
  });
  const repriced = await correctPrices(work, old, prices);

  const launch = { ...compared, ...launching, lines, receivedAt: old.entrada, instalments: newBills ?? [] };
  const guesses = await lastingDoubts(work, launch, ['unsure-unit', 'batches-differ']);
  const unpayable = instalments && isPaid ? [`Há conta já paga, e por isso isto não mudou: ${differences.at(-1)}`] : [];
  const { doubts } = await postInvoice(work, {
    ...launch,
    classification: await referenceOf(work, launching.supplierId),
    paidBefore: launching.previous?.paidBefore,
    billsOf: newBills ? undefined : launchId,
    doubts: [...guesses, ...unpayable],
  });
  const said = [
    `Nota ${old.nota_fiscal} relançada.`,
    repriced > 0 && `Preços corrigidos: ${repriced}.`,
    ...unpayable,
    ...doubts,
  ];
  return { msg: said.filter(Boolean).join(' ') };
}
