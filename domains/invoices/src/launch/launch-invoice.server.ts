import { isAboveZero, productsScreen } from '@webgestor/catalog/contract';
import { changePrices, maySetOwnPrice } from '@webgestor/catalog/server';
import {
  forbidden,
  indexBy,
  type InputOf,
  notFound,
  type OutputOf,
  permissionFor,
  refusal,
  requireAccepted,
} from '@webgestor/contract';
import {
  capPrice,
  decimal,
  type FiscalNote,
  formatDate,
  type IsoDate,
  launchError,
  launchWarnings,
  parseDate,
  roundQuantity,
  toInstant,
  toLocalTime,
} from '@webgestor/core';
import { findReference } from '@webgestor/payables/server';
import { audit, can, canUseStore, handle, handlePrepared, requireStore, type Work } from '@webgestor/server';
import { centralStoreOf, headOffice, type Store } from '@webgestor/stores/server';
import { beginLaunch, type Launching } from './begin-launch.server.ts';
import { type InvoiceFile, readInvoiceFile } from './invoice-file.server.ts';
import { lateEntryDoubts } from './late-entry.ts';
import { launchContract, type Review } from './launch.contract.ts';
import { matchProducts, type Parties } from './match-products.server.ts';
import { postInvoice } from './post-invoice.server.ts';
import { codesOf, factorFor, hasProduct, planOf, priceOf, type ReviewLine, type ReviewTerms } from './review-lines.ts';
import { loadStoredDoubts } from './stored-doubts.server.ts';

type Launched = OutputOf<typeof launchContract.launch>;

type ReviewedLine = ReviewLine & { typedPrice: string; seenPrice: string | undefined };

async function reviewedLines(work: Work, note: FiscalNote, parties: Parties, review: Review): Promise<ReviewedLine[]> {
  const given = indexBy(review.itens, ({ nItem }) => nItem);
  const products = await matchProducts(
    work,
    parties,
    note.items.map((item) => ({ ...codesOf(item), produto_id: given.get(item.line)?.produto_id ?? 0 })),
  );
  return note.items.map((item, index) => {
    const [choice, product] = [given.get(item.line), products[index] ?? null];
    if (!choice) throw refusal('unregistered-product', 'Existem produtos não cadastrados!');
    const proposed = factorFor(item, product);
    const isAsProposed = !choice.fator_informado && roundQuantity(proposed.factor).eq(choice.fator);
    const batches = choice.lotes.map(({ nLote, qLote, dFab, dVal }) => ({
      number: nLote,
      quantity: qLote,
      madeOn: parseDate(dFab ?? ''),
      expiresOn: parseDate(dVal ?? ''),
    }));
    return {
      item,
      product,
      ...(isAsProposed ? proposed : { factor: choice.fator, factorSource: 'typed' }),
      cfop: choice.cfop,
      cst: choice.cst,
      typedPrice: choice.prod_prvenda,
      seenPrice: choice.preco_visto,
      batches,
    };
  });
}

/** Goods enter now, or at the start of an earlier day, before its sales. A relaunch puts them back where they were. */
function entryInstant(
  { now }: Work,
  note: FiscalNote,
  { store, previous }: Launching,
  day: IsoDate | null | undefined,
): Date {
  if (previous && (!day || day === toLocalTime(previous.entrada, store.fuso).date)) return previous.entrada;
  const today = toLocalTime(now, store.fuso).date;
  const issuedOn = note.issuedAt.slice(0, 10);
  if (!day || day === today) return now;
  if (day > today || day < issuedOn) {
    const message = `A data de recebimento deve estar entre a emissão da nota (${formatDate(issuedOn)}) e hoje.`;
    throw refusal('invalid-receipt-date', message, { field: 'data_recebimento' });
  }
  return toInstant(day, store.fuso);
}

/** A launch moves prices by each product's own rule. Any other price, for a product that has one, is a person's choice. */
function requireMayTypePrices({ actor }: Work, terms: ReviewTerms, lines: readonly ReviewedLine[]): void {
  if (can(actor, permissionFor(productsScreen, 'precos'))) return;
  const typed = lines.filter(hasProduct).find((line) => {
    const allowed = [
      line.product.prod_prvenda,
      line.seenPrice ?? [],
      priceOf({ ...line, typedPrice: null }, terms),
    ].flat();
    return isAboveZero(line.product.prod_prvenda) && !allowed.some((price) => decimal(price).eq(line.typedPrice));
  });
  if (typed)
    throw forbidden(`Seu perfil não pode alterar preços. Deixe o preço calculado em ${typed.product.produto}.`);
}

/** A price that differs becomes the store's own, if its rule allows. Those that differ from the central's are offered to it. */
async function applyPrices(
  work: Work,
  note: FiscalNote,
  store: Store,
  reviewed: readonly ReviewedLine[],
): Promise<Pick<Launched, 'precos_alterados' | 'preco_matriz'>> {
  const { filial_id } = store;
  const lines = reviewed.filter(hasProduct);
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
    .filter(
      ({ product, typedPrice }) =>
        ![product.preco_matriz, capPrice(product.preco_matriz, product.pmc)].some((price) =>
          decimal(typedPrice).eq(price),
        ),
    )
    .map(({ product, typedPrice }) => ({
      produto_id: product.produto_id,
      produto: product.produto,
      preco_matriz: typedPrice,
      preco_visto: product.preco_matriz,
    }));
  return { precos_alterados, preco_matriz };
}

export async function launchInvoice(
  { xml: review, avisos_aceitos }: Omit<InputOf<typeof launchContract.launch>, 'xml_original'>,
  work: Work,
  file: InvoiceFile,
): Promise<Launched> {
  const { note } = file;
  const launching = await beginLaunch(work, file);
  const { store, supplierId } = launching;
  const terms = {
    note,
    options: { splitDiscount: review.dividir_desconto ?? true, excludeSt: review.nao_incluir_st ?? false },
  };
  const lines = await reviewedLines(work, note, { storeId: store.filial_id, supplierId }, review);
  requireMayTypePrices(work, terms, lines);
  const receivedAt = entryInstant(work, note, launching, review.data_recebimento);

  const plan = planOf(lines, terms, review.dup, toLocalTime(receivedAt, store.fuso).date);
  const error = launchError(plan.lines);
  if (error) throw refusal(error.code, error.message, { field: `xml.itens.${error.line! - 1}` });
  const storedDoubts = await loadStoredDoubts(work.tx, [note]);
  const late = review.data_recebimento || launching.previous ? [] : lateEntryDoubts(note, plan);
  requireAccepted(
    [...launchWarnings(note, plan), ...late, ...storedDoubts(note, lines, launching.altered)],
    avisos_aceitos,
  );

  const classification = await findReference(work.tx, supplierId);
  const prices = await applyPrices(work, note, store, lines);
  const { cab_nota_id, efeito, orders, doubts } = await postInvoice(work, {
    ...terms,
    ...launching,
    // The person has seen each guess among the warnings, and accepted it.
    lines: lines.map((line) => ({ ...line, factorSource: 'typed' })),
    receivedAt,
    instalments: review.dup,
    classification,
    paidBefore: launching.previous?.paidBefore,
  });
  const msg = [`Nota ${note.number} lançada com sucesso!`, orders, ...doubts].filter(Boolean).join(' ');
  return { msg, cab_nota_id, efeito, ...prices };
}

const updateCentralPrices = handle(
  launchContract.updateCentralPrices,
  async ({ filial_id, preco_matriz, cab_nota_id }, work) => {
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
    const launch = await work.tx
      .selectFrom('notas_vigentes')
      .select('chave')
      .where((row) => row.and({ cab_nota_id: cab_nota_id ?? 0, filial_id: storeId }))
      .executeTakeFirst();
    if (cab_nota_id && !launch) throw notFound('Esta nota foi excluída, e os preços dela não valem mais.');
    const count = await changePrices(
      work,
      { reason: 'Preço da nota fiscal levado à matriz', document: launch?.chave },
      [...atCentral, ...backToCentral],
    );
    await audit(work, {
      action: 'alterar',
      entity: 'precos',
      storeId: centralId,
      description: `Preços de nota fiscal levados à matriz: ${count} alterações`,
    });
    return { msg: 'Preços atualizados com sucesso na matriz, aguarde integração' };
  },
);

export const launchRoutes = [
  handlePrepared(
    launchContract.launch,
    ({ xml_original }, { surroundings }) => readInvoiceFile(surroundings, xml_original),
    launchInvoice,
  ),
  updateCentralPrices,
];
