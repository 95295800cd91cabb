import { groupBy, pluck, refusal } from '@webgestor/contract';
import { type Decimal, sum } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { StockMovement } from '../ledger/movement-rows.ts';
import { backInTransit, enterGoods, type StoredTransfer, updateTransfer } from './move-transfer.server.ts';

// A transfer made here also travels with an NF-e, which the stores' own system issues. Whichever side of that NF-e is
// loaded first finds its transfer, and from then on the NF-e moves none of those products itself.

/** How far apart a transfer and its NF-e may be. */
const WINDOW_MS = 15 * 86_400_000;

export interface TransferInvoice {
  chave: string;
  issuerTaxId: string | null;
  recipientTaxId: string | null;
  issuedAt: Date;
}

type Goods = Pick<StockMovement, 'produto_id' | 'quantity'>;
type Candidate = StoredTransfer & { goods: Map<number, Decimal> };

export function unitsByProduct(lines: readonly Goods[]): Map<number, Decimal> {
  const groups = groupBy(lines, ({ produto_id }) => produto_id);
  return new Map([...groups].map(([productId, same]) => [productId, sum(pluck(same, 'quantity'))]));
}

/** The transfers that have this NF-e, or that have none and could. The nearest in time come first. */
async function lockCandidates(
  tx: Database,
  { chave, issuerTaxId, recipientTaxId, issuedAt }: TransferInvoice,
): Promise<Candidate[]> {
  const storeWith = (cnpj: string | null) => tx.selectFrom('filiais').select('filial_id').where('cnpj', '=', cnpj);
  const [from, to] = [-WINDOW_MS, WINDOW_MS].map((span) => new Date(issuedAt.getTime() + span));
  const transfers = await tx
    .selectFrom('transferencias')
    .selectAll()
    .where('origem_id', '=', storeWith(issuerTaxId))
    .where('destino_id', '=', storeWith(recipientTaxId))
    .where('cancelada_em', 'is', null)
    .where(sql<boolean>`(chave = ${chave} or chave is null and enviada_em between ${from} and ${to})`)
    .orderBy('transferencia_id')
    .forNoKeyUpdate()
    .execute();
  if (transfers.length === 0) return [];
  const lines = await tx
    .selectFrom('itens_transferencia')
    .select(['transferencia_id', 'produto_id', 'quantidade as quantity'])
    .where(among('transferencia_id', pluck(transfers, 'transferencia_id')))
    .execute();
  const linesOf = groupBy(lines, ({ transferencia_id }) => transferencia_id);
  const distance = ({ enviada_em }: StoredTransfer): number => Math.abs(enviada_em.getTime() - issuedAt.getTime());
  return transfers
    .sort((a, b) => distance(a) - distance(b))
    .map((transfer) => ({ ...transfer, goods: unitsByProduct(linesOf.get(transfer.transferencia_id)!) }));
}

/** A transfer is the NF-e's when the NF-e has all its products, in the same quantities. */
async function claim(tx: Database, invoice: TransferInvoice, goods: readonly Goods[]): Promise<Candidate[]> {
  if (goods.length === 0) return [];
  const candidates = await lockCandidates(tx, invoice);
  const known = candidates.filter(({ chave }) => chave !== null);
  if (known.length > 0) return known;

  const unclaimed = unitsByProduct(goods);
  const claimed = candidates.filter((transfer) => {
    const fits = [...transfer.goods].every(([productId, units]) => unclaimed.get(productId)?.eq(units));
    if (fits) for (const productId of transfer.goods.keys()) unclaimed.delete(productId);
    return fits;
  });
  const near = candidates.find(
    ({ recebida_em, goods: sent }) => !recebida_em && [...sent.keys()].some((productId) => unclaimed.has(productId)),
  );
  if (near && claimed.length === 0) {
    const message = `Esta NF-e tem produtos da transferência ${near.transferencia_id}, mas não os mesmos itens e quantidades. Se a mercadoria for a mesma, cancele a transferência, e a nota moverá o estoque. Se for outra, receba antes a transferência.`;
    throw refusal('transfer-differs', message, { status: 409 });
  }
  for (const transfer of claimed) await updateTransfer(tx, transfer, { chave: invoice.chave });
  return claimed;
}

const productsOf = (transfers: readonly Candidate[]): Set<number> =>
  new Set(transfers.flatMap(({ goods }) => [...goods.keys()]));

/** For the store that issued an NF-e: the products of it that a transfer has already taken out. */
export async function sentByTransfer(
  { tx }: Work,
  invoice: TransferInvoice,
  goods: readonly Goods[],
): Promise<Set<number>> {
  return productsOf(await claim(tx, invoice, goods));
}

/** For the store that launches an NF-e: receives its transfers, and gives the movements that are still the NF-e's to make. */
export async function receiveByInvoice(
  work: Work,
  invoice: TransferInvoice,
  movements: readonly StockMovement[],
): Promise<StockMovement[]> {
  const products = new Set(movements.flatMap(({ kind, produto_id }) => (kind === 'transferIn' ? produto_id : [])));
  const transferred = movements.filter(({ produto_id }) => products.has(produto_id));
  const transfers = await claim(work.tx, invoice, transferred);
  for (const transfer of transfers.filter(({ recebida_em }) => !recebida_em))
    await enterGoods(work, transfer, new Date(transferred[0]!.at), true);
  const covered = productsOf(transfers);
  return movements.filter(({ produto_id }) => !covered.has(produto_id));
}

function lockTransfersOf(tx: Database, key: string): Promise<StoredTransfer[]> {
  return tx
    .selectFrom('transferencias')
    .selectAll()
    .where('chave', '=', key)
    .orderBy('transferencia_id')
    .forNoKeyUpdate()
    .execute();
}

/** Puts back in transit what the launch of this NF-e received. */
export async function undoReceiptByInvoice(work: Work, key: string): Promise<void> {
  for (const transfer of await lockTransfersOf(work.tx, key))
    if (transfer.recebida_pela_nota) await backInTransit(work, transfer);
}

/** Frees the transfers and returns of a cancelled NF-e for the next one. One that is launched keeps its transfers. */
export async function releaseFromInvoice({ tx }: Work, key: string, isLaunched: () => Promise<boolean>): Promise<void> {
  await tx.updateTable('ajustes').set({ chave: null }).where('chave', '=', key).execute();
  const transfers = await lockTransfersOf(tx, key);
  for (const transfer of (await isLaunched()) ? [] : transfers) await updateTransfer(tx, transfer, { chave: null });
}
