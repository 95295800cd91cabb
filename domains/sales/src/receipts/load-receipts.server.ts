import { indexBy, pluck } from '@webgestor/platform/contract';
import { among, updateRows, type Work } from '@webgestor/platform/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { applyCancellations, cancelledAmong, discardCopies } from '../recording/cancel-sales.server.ts';
import { recordSales } from '../recording/record-sales.server.ts';
import { conflict, type LoadOutcome } from '../recording/repeats.ts';
import { plainNumber } from '../recording/sale-rows.ts';
import { keyOf } from '../recording/sale.ts';
import { adoptReturns } from '../returns/post-returns.server.ts';
import { matchLines } from './match-lines.server.ts';
import type { Receipt } from './to-receipt.server.ts';

/** A sale that is stored, or that came earlier in the same batch. */
interface Known {
  venda_id?: number;
  documento: string;
  chave: string | null;
  pushed: boolean;
  contingencia: boolean;
  conteudo_hash: string;
}

/** Decides, one sale after another, what a batch has to do. */
class Plan {
  readonly fresh: Receipt[] = [];
  /** XML copies of sales that are now pushed. */
  readonly copies: number[] = [];
  /** Pushed sales that bring their receipt, or its authorisation, late. */
  readonly completed = new Map<string, Receipt>();
  /** The keys of receipts issued offline, which came again once authorised. */
  readonly authorised: string[] = [];
  private readonly byDocument: Map<string, Known>;
  private readonly byKey: Map<string | null, Known>;

  constructor(stored: readonly Known[]) {
    this.byDocument = indexBy(stored, ({ documento }) => documento);
    this.byKey = indexBy(stored, ({ chave }) => chave);
  }

  addXml(receipt: Receipt): LoadOutcome {
    const known = this.byKey.get(receipt.documento);
    if (!known) return this.addFresh(receipt);
    if (!known.pushed && known.conteudo_hash !== receipt.conteudo_hash)
      return conflict('Já existe uma venda com esta chave, com outros itens ou outro total.');
    if (!receipt.contingencia) this.authorised.push(receipt.documento);
    return 'repeat';
  }

  addPushed(sale: Receipt): LoadOutcome {
    const key = keyOf(sale);
    const known = this.byDocument.get(sale.documento);
    const holder = key ? this.byKey.get(key) : undefined;
    if (known && known.conteudo_hash !== sale.conteudo_hash)
      return conflict('Já existe uma venda com este número, com outros itens ou outro total.');
    if (key && known?.chave && known.chave !== key) return conflict('Esta venda já foi enviada com outra chave.');
    if (holder?.pushed && holder !== known) return conflict('Esta chave já é de outra venda.');
    if (holder && !holder.pushed) {
      this.copies.push(holder.venda_id!);
      if (!holder.contingencia) this.authorised.push(holder.documento);
    }
    if (!known) return this.addFresh(sale);
    if (!key || (known.chave && (sale.contingencia || !known.contingencia))) return 'repeat';
    this.byKey.set(key, Object.assign(known, { chave: key, contingencia: sale.contingencia }));
    this.completed.set(sale.documento, sale);
    return 'loaded';
  }

  private addFresh(sale: Receipt): LoadOutcome {
    const { documento, contingencia, conteudo_hash } = sale;
    const known = { documento, chave: keyOf(sale), pushed: sale.till !== undefined, contingencia, conteudo_hash };
    this.byDocument.set(documento, known);
    this.byKey.set(known.chave, known);
    this.fresh.push(sale);
    return 'loaded';
  }
}

function storedSales({ tx }: Work, sales: readonly Receipt[]): Promise<Known[]> {
  const documents = sales.flatMap(({ documento, till }) => (till ? documento : []));
  const keys = sales.flatMap((sale) => keyOf(sale) ?? []);
  return tx
    .selectFrom('vendas')
    .select(['venda_id', 'documento', 'chave', 'contingencia', 'conteudo_hash'])
    .select(sql<boolean>`origem = 'api'`.as('pushed'))
    .where(sql<boolean>`(${among('documento', documents)} or ${among('chave', keys)})`)
    .execute();
}

/** A key that comes late may have a cancellation or a return waiting for it. */
async function complete(work: Work, sales: readonly Receipt[]): Promise<void> {
  if (sales.length === 0) return;
  const rows = sales.map(({ documento, nf_id, serie_id, contingencia, till }) => ({
    documento,
    chave: till!.chave!,
    nf_id: plainNumber(nf_id),
    serie_id,
    contingencia,
    data_nfce_envio: till!.data_nfce_envio ? new Date(till!.data_nfce_envio) : null,
  }));
  await updateRows(work.tx, 'vendas', ['documento'], rows);
  const keys = pluck(rows, 'chave');
  await applyCancellations(work, [...(await cancelledAmong(work.tx, keys))]);
  await adoptReturns(work, keys);
}

/**
 * Records the sales that are new, all pushed or all from XML, and says what became of each. A pushed sale replaces its
 * XML, never the reverse, so only another content through the same door is a conflict.
 */
export async function loadReceipts(work: Work, sales: readonly Receipt[]): Promise<LoadOutcome[]> {
  const { tx } = work;
  await lockStores(tx, pluck(sales, 'filial_id'));
  const plan = new Plan(await storedSales(work, sales));
  const outcomes = sales.map((sale) => (sale.till ? plan.addPushed(sale) : plan.addXml(sale)));

  // The catalogue's lock, which a new product takes, comes before that of clients' accounts.
  const fresh = await matchLines(work, plan.fresh);
  await discardCopies(work, plan.copies);
  await recordSales(work, fresh);
  await complete(work, [...plan.completed.values()]);
  await tx
    .updateTable('vendas')
    .set({ contingencia: false })
    .where(among('chave', plan.authorised))
    .where('contingencia', '=', true)
    .execute();
  return outcomes;
}
