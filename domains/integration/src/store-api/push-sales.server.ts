import type { Scanned } from '@webgestor/catalog/server';
import { Refusal, refusal } from '@webgestor/contract';
import { cleanTaxId, decimal, parseAccessKey, type Payment, sellingUnits, STORE_CREDIT, sum } from '@webgestor/core';
import { clientsByTaxId } from '@webgestor/customers/server';
import { among } from '@webgestor/database';
import { documentName } from '@webgestor/inventory/server';
import { cancelSales, contentDigest, loadReceipts, type Receipt, type ReceiptLine } from '@webgestor/sales/server';
import type { Store } from '@webgestor/stores/server';
import {
  asOutcome,
  findProducts,
  instantOf,
  naming,
  ownKey,
  push,
  type Pushing,
  referenceChecker,
  unknownProduct,
  withinLimit,
} from './batch.server.ts';
import {
  type NamedProduct,
  pushedCancellation,
  type PushedSale,
  pushedSale,
  type SaleName,
} from './pushed.contract.ts';
import { cardsOf, settledPayments, type ValuedLine, valueLines } from './sale-figures.ts';

type Till = NonNullable<Receipt['till']>;
type Account = Pick<Till, 'cliente_id' | 'convenio_id' | 'credit'>;

function toLine({ line, gross, net, subsidy }: ValuedLine, index: number, found: Scanned | undefined): ReceiptLine {
  const { produto_id, fator = '1' } = found ?? {};
  // With a description, an unknown product is registered for review, as a receipt's is.
  if (!produto_id && !line.produto) throw unknownProduct(line, index);
  return {
    ...naming(line),
    produto_id,
    linha: index + 1,
    cfop: line.cfop ?? null,
    quantity: sellingUnits(line.itemvend_quant, fator).toString(),
    gross: gross.toFixed(2),
    net: net.toFixed(2),
    subsidy: subsidy.toFixed(2),
    cancelled: line.cancelado,
    kit_id: line.kit_id,
    batches: line.lotes?.map(({ num_lote, validade, quantidade }) => ({
      number: num_lote.toUpperCase(),
      expiresOn: validade ?? null,
      quantity: sellingUnits(quantidade, fator).toString(),
    })),
    unit: 'UN',
    ncm: null,
  };
}

/** The product as the store named it, so that a merge in the panel does not turn a repeat into a conflict. */
export function digestName({ produto_id, cod_barras, codigo, produto }: NamedProduct): string {
  return String(produto_id ?? (cod_barras || codigo || produto));
}

/** Gives a function for a sale's client, by id or by CPF, and for what it puts on their account. */
async function accountFinder(
  { work: { tx } }: Pushing,
  sales: readonly PushedSale[],
): Promise<(sale: PushedSale, payments: readonly Payment[]) => Account> {
  const onCredit = sales.filter(({ fpagtos }) => fpagtos.some(({ forma }) => forma === STORE_CREDIT));
  const byTaxId = await clientsByTaxId(
    tx,
    onCredit.flatMap(({ cpf_cupom }) => (cpf_cupom ? cleanTaxId(cpf_cupom) : [])),
  );
  const ids = onCredit.flatMap(({ cliente_id }) => cliente_id ?? []);
  const byId = await tx
    .selectFrom('clientes')
    .select(['cliente_id', 'convenio_id'])
    .where(among('cliente_id', ids))
    .execute();

  return ({ cliente_id, cpf_cupom, convenio_id, parcelas, primeiro_vencimento }, payments) => {
    const amount = payments.find(({ code }) => code === STORE_CREDIT)?.amount;
    if (!amount) return { cliente_id, convenio_id };
    const client = cliente_id
      ? byId.find((each) => each.cliente_id === cliente_id)
      : byTaxId.get(cleanTaxId(cpf_cupom ?? ''));
    if (!client) {
      throw refusal('credit-without-client', 'Uma venda a prazo (forma 05) precisa de um cliente cadastrado.', {
        field: 'cliente_id',
      });
    }
    return {
      cliente_id: client.cliente_id,
      convenio_id: convenio_id === undefined ? client.convenio_id : convenio_id,
      credit: { amount, instalments: parcelas, firstDueDate: primeiro_vencimento },
    };
  };
}

function receiptOf(pushing: Pushing, { nfce }: PushedSale) {
  const chave = nfce ? ownKey(pushing.store, nfce.chave, 'nfce.chave') : null;
  const parts = parseAccessKey(chave ?? '');
  // A CF-e's key has the serial number of its device where the others have a series.
  const [serie_id, nf_id] = parts?.model === '59' ? [null, chave!.slice(31, 37)] : [parts?.series, parts?.number];
  const sentAt = nfce?.data_nfce_envio && instantOf(pushing, nfce.data_nfce_envio, 'nfce.data_nfce_envio');
  return {
    chave,
    data_nfce_envio: sentAt ? sentAt.toISOString() : null,
    head: {
      nf_id: nf_id ?? null,
      serie_id: serie_id ? String(Number(serie_id)) : null,
      contingencia: nfce?.status === 'T',
    },
  };
}

async function saleReader(sales: PushedSale[], pushing: Pushing) {
  const { filial_id } = pushing.store;
  const productOf = await findProducts(
    pushing,
    sales.flatMap(({ item }) => item),
  );
  const checkReferences = await referenceChecker(pushing.work.tx, sales);
  const accountOf = await accountFinder(pushing, sales);

  return (sale: PushedSale): Receipt & { cancelled: boolean } => {
    const { venda_nota_id, caixa_id, vendedor_id, cupom, delivery, pbm, assefaz, item } = sale;
    checkReferences(sale);
    const cancelled = Boolean(sale.cancelado) || sale.nfce?.status === 'C' || item.every(({ cancelado }) => cancelado);
    const valued = valueLines(sale);
    withinLimit(sum([sale.frete ?? '0', ...valued.map(({ gross, net }) => (gross.gt(net) ? gross : net))]));
    const lines = valued.map((each, index) => toLine(each, index, productOf(each.line)));
    const payments = settledPayments(sale, valued, cancelled);
    const frete = decimal(sale.frete ?? '0').toFixed(2);
    const content = lines.flatMap(({ cancelled, net, subsidy }, index) =>
      cancelled
        ? []
        : `${digestName(item[index]!)} ${decimal(item[index]!.itemvend_quant).toString()} ${net} ${subsidy}`,
    );
    const { head, ...receipt } = receiptOf(pushing, sale);
    return {
      ...head,
      documento: documentName('pushedSale', filial_id, venda_nota_id),
      filial_id,
      at: instantOf(pushing, sale.venda_data_hora, 'venda_data_hora').toISOString(),
      cpf_cupom: cleanTaxId(sale.cpf_cupom ?? '') || null,
      cliente_cupom: sale.cliente_cupom,
      vendedor_id,
      pbm,
      farmacia_popular: sale.farmacia_popular ?? false,
      frete,
      conteudo_hash: contentDigest(`${frete} ${content.join()}`),
      lines,
      payments,
      till: {
        ...receipt,
        ...accountOf(sale, payments),
        venda_nota_id,
        caixa_id,
        cupom,
        delivery,
        assefaz,
        cards: cardsOf(sale),
      },
      cancelled,
    };
  };
}

export const pushSales = push(pushedSale, {
  reader: saleReader,
  async save(sales, { work }) {
    const outcomes = await loadReceipts(work, sales);
    const cancelling = new Set(
      sales.filter(({ cancelled }, index) => cancelled && !(outcomes[index] instanceof Refusal)),
    );
    const cancelledNow = await cancelSales(work, [...cancelling]);
    return sales.map((sale, index) => {
      const outcome = outcomes[index]!;
      if (cancelling.has(sale) && cancelledNow.delete(sale.documento)) return 'loaded';
      return outcome instanceof Refusal ? outcome : asOutcome(outcome !== 'repeat');
    });
  },
});

/** The names that a store gives for one of its sales, its number first. */
export function namesGiven(store: Store, { venda_nota_id, chave }: SaleName): string[] {
  return [
    ...(venda_nota_id ? [documentName('pushedSale', store.filial_id, venda_nota_id)] : []),
    ...(chave ? [ownKey(store, chave, 'chave')] : []),
  ];
}

export const pushCancellations = push(pushedCancellation, {
  reader: (_records, { store }) => Promise.resolve((cancellation: SaleName) => namesGiven(store, cancellation)),
  async save(cancellations, { work, store: { filial_id } }) {
    const cancelledNow = await cancelSales(
      work,
      cancellations.flat().map((documento) => ({ documento, filial_id })),
    );
    return cancellations.map((names) => asOutcome(names.filter((name) => cancelledNow.delete(name)).length > 0));
  },
});
