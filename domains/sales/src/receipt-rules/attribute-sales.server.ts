import { groupBy, indexBy, pluck } from '@webgestor/contract';
import {
  allocate,
  DEFAULT_RECEIPT_RULES,
  paymentsCovering,
  receiptReader,
  type ReceiptRules,
  sum,
} from '@webgestor/core';
import { among, type Database, insertRows, updateRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type ReceiptWording, wordingOf } from '../receipts/receipt-facts.server.ts';
import { loadCommissions } from '../recording/commissions.server.ts';
import type { Sale } from '../recording/sale.ts';
import { addToSummary } from '../recording/daily-summary.server.ts';
import { linkToSales } from '../returns/post-returns.server.ts';
import { loadSellers } from './name-sellers.server.ts';
import { toCoreRules } from './receipt-rules.contract.ts';

export async function rulesOfStores(tx: Database, storeIds: readonly number[]): Promise<Map<number, ReceiptRules>> {
  const stored = await tx.selectFrom('regras_cupom').selectAll().where(among('filial_id', storeIds)).execute();
  const own = indexBy(stored, ({ filial_id }) => filial_id);
  return new Map(storeIds.map((id) => [id, own.has(id) ? toCoreRules(own.get(id)!) : DEFAULT_RECEIPT_RULES]));
}

type Attributable = Pick<Sale, 'filial_id' | 'frete' | 'vendedor_id' | 'farmacia_popular' | 'pbm' | 'payments'> & {
  lines: readonly { net: string; subsidy?: string }[];
  facts?: ReceiptWording;
};

/**
 * Gives sales from XML the seller, Farmácia Popular and PBM that their stores' rules find in their free text. What a
 * programme pays becomes their subsidy, as a pushed sale's is.
 */
export async function attributeSales<Given extends Attributable>(
  work: Work,
  sales: readonly Given[],
): Promise<Given[]> {
  if (!sales.some(({ facts }) => facts)) return [...sales];
  const rules = await rulesOfStores(work.tx, [...new Set(pluck(sales, 'filial_id'))]);
  const readers = new Map([...rules].map(([storeId, own]) => [storeId, receiptReader(own)]));
  const readings = sales.map(({ filial_id, facts }) => facts && readers.get(filial_id)!(facts));
  const sellerOf = await loadSellers(
    work,
    sales.flatMap(({ filial_id }, index) =>
      readings[index]?.seller ? { filial_id, seller: readings[index].seller } : [],
    ),
  );

  return sales.map((sale, index) => {
    const reading = readings[index];
    if (!reading) return sale;
    const { seller, popularPharmacy, pbm } = reading;
    const nets = pluck(sale.lines, 'net');
    const subsidy = reading.subsidy.clampedTo(0, sum(nets));
    const shares = subsidy.isZero() ? [] : allocate(subsidy, nets);
    const owed = sum(nets).plus(sale.frete).minus(subsidy);
    return {
      ...sale,
      vendedor_id: seller && sellerOf({ filial_id: sale.filial_id, seller }),
      farmacia_popular: popularPharmacy,
      pbm: pbm && { programa: pbm.programme, autorizacao: pbm.authorisation },
      lines: sale.lines.map((line, position) => ({ ...line, subsidy: shares[position]?.toFixed(2) ?? '0.00' })),
      payments: paymentsCovering(owed, { payments: reading.payments, change: sale.facts!.change }).payments,
    };
  });
}

async function loadStored(tx: Database, saleIds: readonly number[]) {
  const heads = await tx
    .selectFrom('vendas as v')
    .innerJoin('cupons as c', 'c.chave', 'v.chave')
    .selectAll('c')
    .select(['v.venda_id', 'v.frete', 'v.vendedor_id', 'v.farmacia_popular', 'v.pbm'])
    .where(among('v.venda_id', saleIds))
    .execute();
  const wording = await wordingOf(tx, heads);
  const lines = await tx
    .selectFrom('itens_venda')
    .select(['venda_id', 'linha', 'produto_id', 'itemvend_total as net', 'subsidio as subsidy', 'comissao'])
    .where(among('venda_id', saleIds))
    .orderBy('linha')
    .execute();
  const payments = await tx
    .selectFrom('pagamentos_venda')
    .select(['venda_id', 'forma as code', 'valor as amount'])
    .where(among('venda_id', saleIds))
    .execute();
  const [linesOf, paymentsOf] = [
    groupBy(lines, ({ venda_id }) => venda_id),
    groupBy(payments, ({ venda_id }) => venda_id),
  ];
  return heads.map((head, index) => ({
    ...head,
    facts: wording[index]!,
    lines: linesOf.get(head.venda_id) ?? [],
    payments: (paymentsOf.get(head.venda_id) ?? []).map(({ code, amount }) => ({ code, amount })),
  }));
}

function attributionOf({ vendedor_id, farmacia_popular, pbm, lines, payments }: Attributable): string {
  const paid = payments.map(({ code, amount }) => `${code} ${amount}`).sort();
  return JSON.stringify([
    vendedor_id,
    farmacia_popular,
    pbm && Object.entries(pbm).sort(),
    pluck(lines, 'subsidy'),
    paid,
  ]);
}

/** Reads some stored sales from XML again by their stores' rules, and counts those that changed. Their stores must be locked. */
export async function reattributeSales(work: Work, saleIds: readonly number[]): Promise<number> {
  const { tx } = work;
  if (saleIds.length === 0) return 0;
  const stored = await loadStored(tx, saleIds);
  const changed = (await attributeSales(work, stored)).flatMap((sale, index) => {
    const before = stored[index]!;
    const isSameSeller = before.vendedor_id === sale.vendedor_id && before.farmacia_popular === sale.farmacia_popular;
    return attributionOf(sale) === attributionOf(before) ? [] : { ...sale, isSameSeller };
  });
  if (changed.length === 0) return 0;

  const sales = pluck(changed, 'venda_id');
  const returned = await tx.selectFrom('devolucoes').select('devolucao_id').where(among('venda_id', sales)).execute();
  const documents = { sales, returns: pluck(returned, 'devolucao_id') };
  const commissionOn = await loadCommissions(tx, changed);
  const heads = changed.map(({ venda_id, vendedor_id, farmacia_popular, pbm, lines }) => ({
    venda_id,
    vendedor_id,
    farmacia_popular,
    pbm,
    subsidio: sum(pluck(lines, 'subsidy')).toFixed(2),
  }));
  const lines = changed.flatMap((sale) =>
    sale.lines.map((line) => ({
      venda_id: sale.venda_id,
      linha: line.linha,
      subsidio: line.subsidy,
      comissao: sale.isSameSeller ? line.comissao : commissionOn(sale, line),
    })),
  );
  const payments = changed.flatMap(({ venda_id, payments }) =>
    payments.map(({ code, amount }) => ({ venda_id, forma: code, valor: amount })),
  );

  await addToSummary(tx, documents, -1);
  await updateRows(tx, 'vendas', ['venda_id'], heads);
  await updateRows(tx, 'itens_venda', ['venda_id', 'linha'], lines);
  await tx.deleteFrom('pagamentos_venda').where(among('venda_id', sales)).execute();
  await insertRows(tx, 'pagamentos_venda', payments).execute();
  await linkToSales(tx, documents.returns);
  await addToSummary(tx, documents, 1);
  return changed.length;
}
