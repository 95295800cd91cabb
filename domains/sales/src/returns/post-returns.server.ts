import { groupBy } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { moveStock, type StockMovement } from '@webgestor/inventory/server';
import { type CreditedReturn, rechargeClientSale, reverseClientSales } from '@webgestor/receivables/server';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { storeClocks } from '../recording/store-clocks.server.ts';
import { addToSummary } from '../recording/daily-summary.server.ts';

// What a return does depends on its sale. So when that sale arrives, is replaced or is cancelled, the return is taken
// back and posted again, and the books end the same in whatever order the documents came.

function standingLines(tx: Database, returnIds: readonly number[]) {
  return tx
    .selectFrom('devolucoes_vigentes as d')
    .innerJoin('itens_devolucao as r', 'r.devolucao_id', 'd.devolucao_id')
    .leftJoin('vendas as v', 'v.venda_id', 'd.venda_id')
    .select([
      'd.devolucao_id',
      'd.documento',
      'd.filial_id',
      'd.instante',
      'd.dia',
      'd.valor as total',
      'd.valor_vista',
    ])
    .select(['r.linha', 'r.produto_id', 'r.quantidade', 'r.valor', 'r.linha_venda'])
    .select(['v.venda_id', 'v.documento as venda', 'v.cliente_id'])
    .where(among('d.devolucao_id', returnIds))
    .orderBy('d.instante')
    .execute();
}

type ReturnedLine = Awaited<ReturnType<typeof standingLines>>[number];

function movementOf(line: ReturnedLine): StockMovement {
  return {
    kind: 'customerReturn',
    filial_id: line.filial_id,
    produto_id: line.produto_id,
    at: line.instante.toISOString(),
    document: line.documento,
    line: line.linha,
    quantity: line.quantidade,
    origin: line.venda !== null && line.linha_venda !== null ? { document: line.venda, line: line.linha_venda } : null,
  };
}

/** A returned line undoes the sale's line of that product; among several, one with enough units and the nearest price. */
export async function linkToSales(tx: Database, returnIds: readonly number[]): Promise<void> {
  await sql`
    update devolucoes d set (venda_id, cancelado) = (
      select max(v.venda_id), coalesce(bool_or(v.cancelado), false) from vendas v
      where v.filial_id = d.filial_id and (v.documento = d.venda_citada or v.chave = d.venda_citada))
    where ${among('devolucao_id', returnIds)}`.execute(tx);
  await sql`
    update itens_devolucao r set (linha_venda, comissao) = (
      select max(linha), coalesce(max(comissao), 0) from (
        select i.linha, round(i.comissao * r.valor / nullif(i.itemvend_total, 0), 2) as comissao
        from devolucoes d join itens_venda i using (venda_id)
        where d.devolucao_id = r.devolucao_id and i.produto_id = r.produto_id
        order by i.itemvend_quant < r.quantidade, abs(i.itemvend_total * r.quantidade - r.valor * i.itemvend_quant),
          i.linha
        limit 1) sold)
    where ${among('devolucao_id', returnIds)}`.execute(tx);
}

function reversalsOf(lines: readonly ReturnedLine[]): CreditedReturn[] {
  const ofClients = lines.filter(({ cliente_id }) => cliente_id !== null);
  return [...groupBy(ofClients, ({ devolucao_id }) => devolucao_id).values()].map((group) => {
    const { venda_id, instante, dia, total, valor_vista } = group[0]!;
    return {
      venda_id: venda_id!,
      at: instante,
      dia,
      returned: group.flatMap(({ linha_venda, valor }) => (linha_venda ? { linha: linha_venda, net: valor } : [])),
      amount: decimal(total).minus(valor_vista).toFixed(2),
    };
  });
}

/** Leaves the accounts and cards of these sales with only the returns that still stand. */
export async function rechargeClients(work: Work, saleIds: readonly number[]): Promise<void> {
  const { tx, now } = work;
  if (saleIds.length === 0) return;
  const { rows: sales } = await sql<{ venda_id: number; filial_id: number; returnIds: number[] }>`
    select venda_id, filial_id,
      to_json(array(select devolucao_id from devolucoes d where d.venda_id = v.venda_id)) as "returnIds"
    from vendas v
    where ${among('venda_id', saleIds)} and cliente_id is not null and not cancelado
    order by venda_id`.execute(tx);
  const momentAt = await storeClocks(tx);
  for (const { venda_id, filial_id, returnIds } of sales) {
    const standing = reversalsOf(await standingLines(tx, returnIds));
    await rechargeClientSale(work, { venda_id, at: now, dia: momentAt(filial_id, now).dia }, standing);
  }
}

/** Brings returns that count nowhere yet into stock, the summary and, unless they were `credited`, clients' accounts. */
export async function postReturns(
  work: Work,
  returnIds: readonly number[],
  credited: readonly number[] = [],
): Promise<void> {
  const { tx } = work;
  if (returnIds.length === 0) return;
  await linkToSales(tx, returnIds);
  const lines = await standingLines(tx, returnIds);
  await moveStock(work, { added: lines.map(movementOf) });
  await reverseClientSales(work, reversalsOf(lines.filter(({ devolucao_id }) => !credited.includes(devolucao_id))));
  await addToSummary(tx, { returns: returnIds }, 1);
}

async function unpostReturns(work: Work, returnIds: readonly number[]): Promise<void> {
  if (returnIds.length === 0) return;
  await moveStock(work, { reversed: (await standingLines(work.tx, returnIds)).map(movementOf) });
  await addToSummary(work.tx, { returns: returnIds }, -1);
}

/** Removes returns that only an NF-e recorded. The ledger keeps their reversed movements. */
export async function discardReturns(work: Work, returnIds: readonly number[]): Promise<void> {
  if (returnIds.length === 0) return;
  await unpostReturns(work, returnIds);
  for (const table of ['itens_devolucao', 'devolucoes'] as const)
    await work.tx.deleteFrom(table).where(among('devolucao_id', returnIds)).execute();
}

/** Runs a change to the sales of some returns. Accounts are not given back: cancelling a sale settles them whole. */
export async function changingReturns(
  work: Work,
  which: RawBuilder<boolean>,
  change?: () => Promise<void>,
): Promise<void> {
  const { tx } = work;
  const returns = await tx.selectFrom('devolucoes').select('devolucao_id').where(which).execute();
  const ids = returns.map(({ devolucao_id }) => devolucao_id);
  await unpostReturns(work, ids);
  await change?.();
  await postReturns(work, ids);
}
