import { groupBy, type Refusal, refusal } from '@webgestor/contract';
import { type Decimal, decimal, formatQuantity, sum } from '@webgestor/core';
import { among, type Database, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { type LoadOutcome, sortRepeats } from '../recording/repeats.ts';
import { storeClocks } from '../recording/store-clocks.server.ts';
import { openCashRegisters, cashRegisterOf } from '../cash-registers/open-registers.server.ts';
import { discardReturns, postReturns, rechargeClients } from './post-returns.server.ts';
import { findSameReturns, FROM_NOTE } from './same-return.server.ts';

export interface CustomerReturn {
  documento: string;
  /** The NF-e that records it. */
  chave?: string | null;
  /** The document or the key of its sale. */
  venda_citada: string | null;
  /** The keys of the sales that may yet explain it, when its note cites several. */
  vendas_esperadas?: string[] | null;
  at: Date;
  caixa_id?: number | null;
  valor_vista: string;
  conteudo_hash: string;
  lines: { produto_id: number; quantidade: string; valor: string }[];
}

/** What can still be returned of one product of a sale. */
interface Returnable {
  documento: string;
  chave: string | null;
  venda_data_hora: Date;
  produto_id: number;
  quantidade: string;
}

async function returnableOf(tx: Database, storeId: number, names: string[]): Promise<Map<string | null, Returnable[]>> {
  const { rows } = await sql<Returnable>`
    select v.documento, v.chave, v.venda_data_hora, i.produto_id, sum(i.itemvend_quant) - (
      select coalesce(sum(r.quantidade), 0) from devolucoes d join itens_devolucao r using (devolucao_id)
      where d.venda_id = v.venda_id and r.produto_id = i.produto_id and not ${FROM_NOTE}) as quantidade
    from vendas v join itens_venda i using (venda_id)
    where v.filial_id = ${storeId} and (${among('v.documento', names)} or ${among('v.chave', names)})
    group by v.venda_id, i.produto_id`.execute(tx);
  const keyed = rows.filter(({ chave }) => chave !== null);
  return new Map([...groupBy(rows, ({ documento }) => documento), ...groupBy(keyed, ({ chave }) => chave)]);
}

/** Takes a return's goods from what its sale has left, or says why it cannot. */
function takeBack({ at, lines }: CustomerReturn, sold: readonly Returnable[]): Refusal | undefined {
  if (at < sold[0]!.venda_data_hora) return refusal('return-before-sale', 'A devolução é anterior à sua venda.');
  const remaining = new Map<Returnable, Decimal>();
  for (const [productId, returned] of groupBy(lines, ({ produto_id }) => produto_id)) {
    const line = sold.find(({ produto_id }) => produto_id === productId);
    if (!line) return refusal('not-sold', `O produto ${productId} não está na venda.`);
    const left = decimal(line.quantidade).minus(sum(returned.map(({ quantidade }) => quantidade)));
    if (left.lt(0)) {
      const most = formatQuantity(line.quantidade);
      return refusal('returned-too-much', `A quantidade do produto ${productId} passa do que resta na venda: ${most}.`);
    }
    remaining.set(line, left);
  }
  for (const [line, left] of remaining) line.quantidade = left.toString();
  return undefined;
}

export async function insertReturns(
  work: Work,
  filial_id: number,
  returns: readonly CustomerReturn[],
): Promise<number[]> {
  const { tx } = work;
  const momentAt = await storeClocks(tx);
  const placed = returns.map((each) => ({ ...each, ...momentAt(filial_id, each.at), filial_id }));
  const rows = placed.map(({ documento, venda_citada, instante, dia, hora, valor_vista, conteudo_hash, ...each }) => ({
    documento,
    filial_id,
    caixa_id: cashRegisterOf({ caixa_id: each.caixa_id, dia }),
    chave: each.chave ?? null,
    venda_citada,
    vendas_esperadas: each.vendas_esperadas ?? null,
    instante,
    dia,
    hora,
    valor: sum(each.lines.map(({ valor }) => valor)).toFixed(2),
    valor_vista,
    cancelado: false,
    conteudo_hash,
  }));
  const written = await insertRows(tx, 'devolucoes', rows).returning(['documento', 'devolucao_id']).execute();
  const ids = new Map(written.map(({ documento, devolucao_id }) => [documento, devolucao_id]));
  const lines = returns.flatMap(({ documento, lines }) =>
    lines.map((line, index) => ({ ...line, devolucao_id: ids.get(documento)!, linha: index + 1 })),
  );
  await insertRows(tx, 'itens_devolucao', lines).execute();
  await openCashRegisters(tx, placed);
  return returns.map(({ documento }) => ids.get(documento)!);
}

/** Records a store's returns that are new, whether or not their sales have arrived, and says what became of each. */
export async function recordReturns(
  work: Work,
  storeId: number,
  returns: readonly CustomerReturn[],
): Promise<LoadOutcome[]> {
  const { tx } = work;
  await lockStores(tx, [storeId]);
  const documents = returns.map(({ documento }) => documento);
  const stored = await tx
    .selectFrom('devolucoes')
    .select(['documento', 'conteudo_hash'])
    .where(among('documento', documents))
    .execute();
  const returnable = await returnableOf(
    tx,
    storeId,
    returns.flatMap(({ venda_citada }) => venda_citada ?? []),
  );
  const { outcomes, fresh } = sortRepeats(returns, stored, 'uma devolução', (each) => {
    const sold = returnable.get(each.venda_citada);
    return sold && takeBack(each, sold);
  });
  if (fresh.length === 0) return outcomes;

  // A pushed return replaces its NF-e's, which has already reached the client's account, as if none of it was in cash.
  const notes = await findSameReturns(tx, storeId, fresh, FROM_NOTE);
  await discardReturns(
    work,
    notes.flatMap((note) => note?.devolucao_id ?? []),
  );
  const ids = await insertReturns(
    work,
    storeId,
    fresh.map((each, index) => ({ ...each, chave: notes[index]?.chave })),
  );
  await postReturns(
    work,
    ids,
    ids.filter((_id, index) => notes[index]?.venda_id),
  );
  await rechargeClients(
    work,
    notes.flatMap((note) => note?.venda_id ?? []),
  );
  return outcomes;
}
