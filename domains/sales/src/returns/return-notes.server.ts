import { groupBy, pluck } from '@webgestor/contract';
import { splitReturn } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { documentName } from '@webgestor/inventory/server';
import type { ReturnNote } from '@webgestor/invoices/server';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { changingReturns, discardReturns, postReturns, rechargeClients } from './post-returns.server.ts';
import { type CustomerReturn, insertReturns } from './record-returns.server.ts';
import { findSameReturns, FROM_NOTE } from './same-return.server.ts';

// A return belongs to one sale, and a note may cite several. It then becomes one return for each.

type Part = Pick<CustomerReturn, 'documento' | 'venda_citada' | 'vendas_esperadas' | 'lines'>;

function returnsWithKey({ tx }: Work, key: string, storeId: number) {
  return tx
    .selectFrom('devolucoes as d')
    .select(['devolucao_id', 'venda_id', FROM_NOTE.as('fromNote')])
    .where('chave', '=', key)
    .where('filial_id', '=', storeId)
    .execute();
}

/** The lines that no known sale explains stay together, and wait for the cited sales that have not arrived. */
async function splitBySale(tx: Database, { key, filial_id, references, lines }: ReturnNote): Promise<Part[]> {
  const documento = documentName('pushedReturn', filial_id, key);
  const sold = await tx
    .selectFrom('vendas as v')
    .innerJoin('itens_venda as i', 'i.venda_id', 'v.venda_id')
    .select(sql<string>`v.chave`.as('sale'))
    .select(['i.produto_id as product', 'i.itemvend_quant as quantity', 'i.itemvend_total as value'])
    .where('v.filial_id', '=', filial_id)
    .where(among('v.chave', references))
    .orderBy('v.chave')
    .orderBy('i.linha')
    .execute();
  const awaited = references.filter((reference) => !sold.some(({ sale }) => sale === reference));
  const returned = lines.map((line) => ({ product: line.produto_id, quantity: line.quantidade, value: line.valor }));
  return [...groupBy(splitReturn(returned, sold), ({ sale }) => sale)].map(([sale, ofSale]) => ({
    documento: sale === null ? documento : `${documento}/${sale}`,
    venda_citada: sale,
    vendas_esperadas: sale === null && awaited.length > 0 ? awaited : null,
    lines: ofSale.map(({ product, quantity, value }) => ({
      produto_id: product,
      quantidade: quantity.toString(),
      valor: value.toFixed(2),
    })),
  }));
}

/** A note does not say how it was refunded. A part that the store has pushed only gains the note's key. */
async function recordParts(work: Work, { key, filial_id, at }: ReturnNote, parts: readonly Part[]): Promise<void> {
  const { tx } = work;
  const given = parts.map((part) => ({ ...part, chave: key, at, valor_vista: '0', conteudo_hash: '' }));
  const pushed = await findSameReturns(tx, filial_id, given, sql`d.chave is null`);
  const pushedIds = pushed.flatMap((same) => same?.devolucao_id ?? []);
  await tx.updateTable('devolucoes').set({ chave: key }).where(among('devolucao_id', pushedIds)).execute();
  const fresh = given.filter((_part, index) => !pushed[index]);
  if (fresh.length > 0) await postReturns(work, await insertReturns(work, filial_id, fresh));
}

/** Records the customers' returns that an NF-e tells, unless the store has pushed them. */
export async function recordReturnNote(work: Work, note: ReturnNote): Promise<void> {
  const { key, filial_id, references, lines } = note;
  await lockStores(work.tx, [filial_id]);
  if ((await returnsWithKey(work, key, filial_id)).length > 0) return;
  const whole = { documento: documentName('pushedReturn', filial_id, key), venda_citada: references[0] ?? null, lines };
  await recordParts(work, note, references.length > 1 ? await splitBySale(work.tx, note) : [whole]);
}

/** Undoes the returns of an NF-e that was cancelled or deleted. Those that the store also pushed stay. */
export async function withdrawReturnNote(work: Work, key: string, storeId: number): Promise<void> {
  const stored = await returnsWithKey(work, key, storeId);
  if (stored.length === 0) return;
  const own = stored.filter(({ fromNote }) => fromNote);
  await discardReturns(work, pluck(own, 'devolucao_id'));
  await work.tx
    .updateTable('devolucoes')
    .set({ chave: null })
    .where(among('devolucao_id', pluck(stored, 'devolucao_id')))
    .execute();
  await rechargeClients(
    work,
    own.flatMap(({ venda_id }) => venda_id ?? []),
  );
}

/** Gives the returns that came before them to the sales that now go by these documents and keys. */
export async function adoptReturns(work: Work, saleNames: readonly string[]): Promise<void> {
  await changingReturns(work, sql`venda_id is null and ${among('venda_citada', saleNames)}`);
  const { rows: waiting } = await sql<ReturnNote & { devolucao_id: number }>`
    select devolucao_id, chave as key, filial_id, instante as at, vendas_esperadas as "references", (
      select json_agg(
        json_build_object('produto_id', produto_id, 'quantidade', quantidade::text, 'valor', valor::text)
        order by linha)
      from itens_devolucao r where r.devolucao_id = d.devolucao_id) as lines
    from devolucoes d
    where vendas_esperadas is not null and vendas_esperadas && ${saleNames}::text[]
      and exists (select from vendas v where v.filial_id = d.filial_id and v.chave = any(d.vendas_esperadas))
    order by documento`.execute(work.tx);
  for (const rest of waiting) {
    await discardReturns(work, [rest.devolucao_id]);
    await recordParts(work, rest, await splitBySale(work.tx, rest));
  }
}
