import { productsScreen } from '@webgestor/catalog/contract';
import { changePrices, maySetOwnPrice } from '@webgestor/catalog/server';
import {
  decimal,
  type FiscalNote,
  formatDate,
  type IsoDate,
  launchError,
  launchWarnings,
  parseDate,
  toInstant,
  toLocalTime,
} from '@webgestor/core';
import { findReference } from '@webgestor/payables/server';
import {
  indexBy,
  type InputOf,
  type OutputOf,
  permissionFor,
  refusal,
  requireAccepted,
} from '@webgestor/platform/contract';
import { audit, can, canUseStore, handle, requireStore, type Work } from '@webgestor/platform/server';
import { centralStoreOf, headOffice, type Store } from '@webgestor/stores/server';
import { launchContract, type Review } from './launch.contract.ts';
import { matchProducts } from './match-products.server.ts';
import { beginLaunch, type MatchedLine, postInvoice } from './post-invoice.server.ts';
import { readInvoice } from './read-invoice.ts';
import { toLaunchLine } from './review-lines.ts';

type Launched = OutputOf<typeof launchContract.launch>;

type ReviewedLine = MatchedLine & { typedPrice: string; seenPrice: string | undefined };

async function reviewedLines(
  work: Work,
  note: FiscalNote,
  place: { storeId: number; supplierId: number },
  review: Review,
): Promise<ReviewedLine[]> {
  const given = indexBy(review.itens, ({ nItem }) => nItem);
  const products = await matchProducts(
    work.tx,
    place,
    note.items.map(({ line }) => ({ produto_id: given.get(line)?.produto_id })),
  );
  return note.items.map((item, index) => {
    const [choice, product] = [given.get(item.line), products[index]];
    if (!choice || !product) throw refusal('unregistered-product', 'Existem produtos não cadastrados!');
    const batches = choice.lotes.map(({ nLote, qLote, dFab, dVal }) => ({
      number: nLote,
      quantity: qLote,
      madeOn: parseDate(dFab ?? ''),
      expiresOn: parseDate(dVal ?? ''),
    }));
    return {
      item,
      product,
      factor: choice.fator,
      cfop: choice.cfop,
      cst: choice.cst,
      typedPrice: choice.prod_prvenda,
      seenPrice: choice.preco_visto,
      batches,
    };
  });
}

/** Goods enter now, or at the start of an earlier day, before its sales. */
function entryInstant({ now }: Work, note: FiscalNote, store: Store, day: IsoDate | null | undefined): Date {
  const today = toLocalTime(now, store.fuso).date;
  const issuedOn = note.issuedAt.slice(0, 10);
  if (!day || day === today) return now;
  if (day > today || day < issuedOn) {
    const message = `A data de recebimento deve estar entre a emissão da nota (${formatDate(issuedOn)}) e hoje.`;
    throw refusal('invalid-receipt-date', message, { field: 'data_recebimento' });
  }
  return toInstant(day, store.fuso);
}

/** A price that differs becomes the store's own, if its rule allows. Those that differ from the central's are offered to it. */
async function applyPrices(
  work: Work,
  note: FiscalNote,
  store: Store,
  lines: readonly ReviewedLine[],
): Promise<Pick<Launched, 'precos_alterados' | 'preco_matriz'>> {
  const { filial_id } = store;
  // A line that leaves the price as the user saw it must not undo what another line, or another person, did to it.
  const repriced = lines.filter(
    ({ typedPrice, seenPrice, product }) => !decimal(typedPrice).eq(seenPrice ?? product.prod_prvenda),
  );
  const changes = repriced.map(({ product, typedPrice, seenPrice }) => ({
    produto_id: product.produto_id,
    filial_id,
    price: typedPrice,
    seen: seenPrice,
  }));
  const cause = { reason: `Entrada da nota ${note.number}`, document: note.key };
  const precos_alterados = (await maySetOwnPrice(work.tx, filial_id)) ? await changePrices(work, cause, changes) : 0;

  const centralId = await centralStoreOf(work.tx, filial_id);
  const mayOffer =
    centralId !== filial_id &&
    canUseStore(work.actor, centralId) &&
    can(work.actor, permissionFor(productsScreen, 'precos'));
  const preco_matriz = [
    ...indexBy(mayOffer ? [...lines, ...repriced] : [], ({ product }) => product.produto_id).values(),
  ]
    .filter(({ product, typedPrice }) => !decimal(typedPrice).eq(product.preco_matriz))
    .map(({ product, typedPrice }) => ({
      produto_id: product.produto_id,
      produto: product.produto,
      preco_matriz: typedPrice,
      preco_visto: product.preco_matriz,
    }));
  return { precos_alterados, preco_matriz };
}

export async function launchInvoice(
  { xml: review, xml_original: bytes, avisos_aceitos }: InputOf<typeof launchContract.launch>,
  work: Work,
): Promise<Launched> {
  const note = readInvoice(bytes);
  const { store, supplierId } = await beginLaunch(work, note);
  const terms = {
    note,
    options: { splitDiscount: review.dividir_desconto ?? true, excludeSt: review.nao_incluir_st ?? false },
  };
  const lines = await reviewedLines(work, note, { storeId: store.filial_id, supplierId }, review);
  const receivedAt = entryInstant(work, note, store, review.data_recebimento);

  const checked = lines.map((line) => toLaunchLine(line, terms));
  const error = launchError(checked);
  if (error) throw refusal(error.code, error.message, { field: `xml.itens.${error.line! - 1}` });
  const bills = review.dup.map(({ vDup }) => ({ amount: vDup }));
  const receivedOn = toLocalTime(receivedAt, store.fuso).date;
  requireAccepted(launchWarnings(note, { lines: checked, bills, options: terms.options, receivedOn }), avisos_aceitos);

  const classification = await findReference(work.tx, supplierId);
  const prices = await applyPrices(work, note, store, lines);
  const { cab_nota_id, orders } = await postInvoice(work, {
    ...terms,
    bytes,
    store,
    supplierId,
    lines,
    receivedAt,
    instalments: review.dup,
    classification,
  });
  return { msg: `Nota ${note.number} lançada com sucesso!${orders ? ` ${orders}` : ''}`, cab_nota_id, ...prices };
}

const updateCentralPrices = handle(launchContract.updateCentralPrices, async ({ filial_id, preco_matriz }, work) => {
  const storeId = filial_id ?? (await headOffice(work.tx)).filial_id;
  const centralId = await centralStoreOf(work.tx, storeId);
  requireStore(work.actor, centralId);
  const atCentral = preco_matriz.map(({ produto_id, ...change }) => ({
    produto_id,
    filial_id: centralId,
    price: change.preco_matriz,
    seen: change.preco_visto,
  }));
  const backToCentral =
    storeId === centralId
      ? []
      : preco_matriz.map(({ produto_id }) => ({ produto_id, filial_id: storeId, price: null }));
  const count = await changePrices(work, { reason: 'Preço da nota fiscal levado à matriz' }, [
    ...atCentral,
    ...backToCentral,
  ]);
  await audit(work, {
    action: 'alterar',
    entity: 'precos',
    storeId: centralId,
    description: `Preços de nota fiscal levados à matriz: ${count} alterações`,
  });
  return { msg: 'Preços atualizados com sucesso na matriz, aguarde integração' };
});

export const launchRoutes = [handle(launchContract.launch, launchInvoice), updateCentralPrices];
