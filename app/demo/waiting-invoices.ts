import { addDays, completeGtin, completeTaxId, type IsoDate } from '@webgestor/core';
import { readInvoice, receiveInvoice } from '@webgestor/invoices/server';
import type { Work } from '@webgestor/server';
import { storesContract } from '@webgestor/stores/contract';
import { requireStoreRow } from '@webgestor/stores/server';
import { call } from './call.ts';
import { type Chain, stampOf } from './chain.ts';
import { SUPPLIERS } from './companies.ts';
import { type MadeItem, type MadeNote, noteXml } from './fiscal-xml.ts';
import { invoiceItem, invoiceOf } from './purchases.ts';
import { Random } from './random.ts';

const FIRST_NUMBER = 48_201;

const NEW_SUPPLIER = {
  cnpj: completeTaxId('991002090001'),
  name: 'Laboratório Guaraná Naturais Ltda',
  uf: 'SP',
  city: 'Sorocaba',
};

function novelty(index: number, description: string, unitPrice: string): MadeItem {
  return { code: `L${index}`, description, barcode: completeGtin(`78992000000${index}`), quantity: '12', unitPrice };
}

function deliveries({ stores, products }: Chain, day: IsoDate): MadeNote[] {
  const random = new Random('inbox');
  const delivery = (index: number, role: keyof typeof SUPPLIERS, more: MadeItem[] = []): MadeNote => {
    const own = products.filter(({ range }) => range.supplier === role).slice(7 * index, 7 * index + 14);
    const items = own.map((product) => invoiceItem(product, 2 * random.between(2, 9), day, random));
    const store = stores[index % stores.length]!;
    return invoiceOf(SUPPLIERS[role], store, FIRST_NUMBER + index, stampOf(day, (8 + index) * 3600), [
      ...items,
      ...more,
    ]);
  };
  const naturals = [novelty(2, 'PRÓPOLIS EXTRATO 30ML', '9.80'), novelty(3, 'CHÁ DE CAMOMILA 20 SACHÊS', '4.35')];
  return [
    delivery(0, 'medicines'),
    delivery(1, 'generics'),
    delivery(2, 'beauty', [novelty(1, 'PROTETOR LABIAL MANACÁ FPS 30', '7.90')]),
    delivery(3, 'general'),
    { ...delivery(4, 'medicines'), cStat: null },
    invoiceOf(NEW_SUPPLIER, stores[0]!, 1_307, stampOf(day, 15 * 3600), naturals),
  ].filter(({ items }) => items.length > 0);
}

/** Leaves yesterday's deliveries in the inbox, once: some ready, and some with each usual obstacle. */
export async function fillInbox(work: Work, chain: Chain, today: IsoDate): Promise<void> {
  const filled = await work.tx
    .selectFrom('notas_recebidas')
    .select('chave')
    .where('emitente_cnpj', '=', NEW_SUPPLIER.cnpj)
    .executeTakeFirst();
  if (filled || chain.stores.length === 0) return;
  for (const delivery of deliveries(chain, addDays(today, -1))) {
    const bytes = Buffer.from(noteXml(delivery));
    await receiveInvoice(work, { note: readInvoice(bytes), bytes, altered: false });
  }
  // One store's system has yet to confirm its latest launches.
  const store = await requireStoreRow(work.tx, (chain.stores[1] ?? chain.stores[0]!).filial_id);
  const since = new Date(stampOf(addDays(today, -16), 0));
  await call({ ...work, now: since }, storesContract.update, { ...store, confirma_notas: true });
}
