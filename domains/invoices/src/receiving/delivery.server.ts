import { findSupplierId, PRODUCT_NAME } from '@webgestor/catalog/server';
import {
  billingDiscount,
  amountOwed,
  DEFAULT_TOTAL_OPTIONS,
  type EntryNature,
  ENTRY_EFFECTS,
  type ExpectedLine,
  type Packaging,
} from '@webgestor/core';
import { pluck } from '@webgestor/contract';
import type { Stored, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { readXmlFile } from '../launch/invoice-file.server.ts';
import { matchProducts } from '../launch/match-products.server.ts';
import { invoiceOf } from '../launch/read-invoice.ts';
import { codesOf, entryOf, startLine, stockBatchesOf } from '../launch/review-lines.ts';

export type StoredReceiving = Stored<'conferencias'>;

export interface DeliveryLine extends ExpectedLine {
  /** Null while the invoice is not launched and the product is not registered. */
  produto_id: number | null;
  produto: string;
  nature: EntryNature;
  cost: string | null;
  /** What an invoice's line says of its barcodes and units. */
  packaging: Packaging | null;
  factor: string;
}

/** What a document says that it brings. */
export interface Delivery {
  lines: DeliveryLine[];
  launch?: Stored<'notas'>;
  /** The store that sent it, when it is a transfer. */
  senderId?: number;
  /** What an invoice asks for, and what its `fat` takes off that. */
  billing?: { owed: string; discount: string };
}

const bringsGoods = ({ nature, units }: DeliveryLine): boolean =>
  ENTRY_EFFECTS[nature].goods === 'in' && /[1-9]/.test(units.toString());

async function transferDelivery({ tx }: Work, id: number): Promise<Delivery> {
  const { rows } = await sql<DeliveryLine & { origem_id: number }>`
    select i.linha as line, p.produto_id, ${PRODUCT_NAME} as produto, 'transfer' as nature, i.quantidade as units,
      '0' as debt, i.valor as cost, i.lotes as batches, null as packaging, '1' as factor, t.origem_id
    from transferencias t
    join itens_transferencia i using (transferencia_id)
    join produtos p using (produto_id)
    where transferencia_id = ${id}
    order by i.linha`.execute(tx);
  return { lines: rows, senderId: rows[0]?.origem_id };
}

async function launchedDelivery({ tx }: Work, launch: Stored<'notas'>): Promise<Delivery> {
  const { rows } = await sql<DeliveryLine>`
    select i.linha as line, p.produto_id, ${PRODUCT_NAME} as produto, i.natureza as nature, i.unidades as units,
      i.divida as debt, i.valor as cost, coalesce(i.lotes_nota, '[]') as batches, i.licao -> 'line' as packaging,
      i.fator as factor
    from itens_nota i
    join produtos p using (produto_id)
    where cab_nota_id = ${launch.cab_nota_id}
    order by i.linha`.execute(tx);
  return { lines: rows, launch, billing: { owed: launch.valor_compra, discount: launch.desconto_fatura } };
}

/** The lines as the launch screen would propose them. */
async function waitingDelivery(work: Work, key: string): Promise<Delivery> {
  const { xml, filial_id, emitente_cnpj } = await work.tx
    .selectFrom('notas_recebidas')
    .select(['xml', 'filial_id', 'emitente_cnpj'])
    .where('chave', '=', key)
    .executeTakeFirstOrThrow();
  const note = invoiceOf(await readXmlFile(work.surroundings, xml, { checkSignatures: false }));
  const parties = { storeId: filial_id, supplierId: (await findSupplierId(work.tx, emitente_cnpj)) ?? 0 };
  const products = await matchProducts(work, parties, note.items.map(codesOf));
  const proposed = note.items.map((item, index) => startLine(note, item, products[index] ?? null));
  const lines = proposed.map((line) => {
    const { nature, units, debt, cost } = entryOf(line, { note, options: DEFAULT_TOTAL_OPTIONS });
    return {
      line: line.item.line,
      produto_id: line.product?.produto_id ?? null,
      produto: line.product?.produto ?? line.item.description,
      nature,
      units,
      debt,
      cost: cost.toFixed(2),
      batches: stockBatchesOf(line),
      packaging: line.item,
      factor: line.factor,
    };
  });
  const cfops = pluck(proposed, 'cfop');
  const billing = { owed: amountOwed(note, cfops).toFixed(2), discount: billingDiscount(note, cfops).toFixed(2) };
  return { lines, billing };
}

export async function loadDelivery(
  work: Work,
  { chave, transferencia_id }: Pick<StoredReceiving, 'chave' | 'transferencia_id'>,
): Promise<Delivery> {
  const { tx } = work;
  if (!chave) return transferDelivery(work, transferencia_id!);
  const launch = await tx
    .selectFrom('notas')
    .selectAll()
    .where('chave', '=', chave)
    .where('excluida_em', 'is', null)
    .executeTakeFirst();
  const delivery = await (launch ? launchedDelivery(work, launch) : waitingDelivery(work, chave));
  const lines = delivery.lines.filter(bringsGoods);
  const sender = lines.some(({ nature }) => nature === 'transfer')
    ? await tx.selectFrom('filiais').select('filial_id').where('cnpj', '=', chave.slice(6, 20)).executeTakeFirst()
    : undefined;
  return { ...delivery, lines, senderId: sender?.filial_id };
}
