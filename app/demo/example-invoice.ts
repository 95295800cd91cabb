import { notFound } from '@webgestor/contract';
import { addPercent, completeGtin, toLocalTime } from '@webgestor/core';
import { exampleInvoice } from '@webgestor/invoices/contract';
import { handle } from '@webgestor/server';
import { requireNetwork } from '@webgestor/stores/server';
import { sampleCatalogue } from './catalogue.ts';
import { CHAIN_ZONE } from './chain.ts';
import { SUPPLIERS } from './companies.ts';
import { noteXml } from './fiscal-xml.ts';
import { invoiceItem, invoiceOf } from './purchases.ts';
import { Random } from './random.ts';

/** An invoice with something of everything: batches, a discount, ST, a higher PMC and a product that is not registered. */
export const exampleRoute = handle(exampleInvoice, async ({ filial_id }, { tx, now }) => {
  // The route outlives the sample when a real network is created from it.
  if (!(await requireNetwork(tx)).demonstracao) throw notFound('Só a rede de exemplo tem notas de exemplo.');
  const store = await tx.selectFrom('filiais').selectAll().where('filial_id', '=', filial_id).executeTakeFirstOrThrow();
  const { count } = await tx
    .selectFrom('notas')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const random = new Random(`example ${count}`);
  const { date, time } = toLocalTime(now, CHAIN_ZONE);
  const catalogue = sampleCatalogue();
  const start = random.between(0, catalogue.length - 8);

  const items = catalogue.slice(start, start + 7).map((product, index) => {
    const item = { ...invoiceItem(product, 6 * random.between(1, 4), date, random), cfop: '5405' };
    if (index === 2) return { ...item, discount: '4.50', st: '7.32', cfop: '5403' };
    return item.pmc && index % 2 === 0 ? { ...item, pmc: addPercent(item.pmc, '4.5').toFixed(2) } : item;
  });
  const novelty = {
    code: `N${count}`,
    description: `TERMÔMETRO DIGITAL CUIDABEM T${count}`,
    barcode: completeGtin(`78991${String(count).padStart(7, '0')}`),
    ncm: '90251990',
    quantity: '12',
    unitPrice: '14.90',
  };
  const recipient = { cnpj: store.cnpj, name: store.razao_social, uf: store.estado, city: store.cidade ?? '' };
  return {
    xml: Buffer.from(
      noteXml(invoiceOf(SUPPLIERS.medicines, recipient, 50_000 + count, `${date}T${time}-03:00`, [...items, novelty])),
    ),
  };
});
