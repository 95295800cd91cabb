import { among, type Work } from '@webgestor/platform/server';
import { lockStores } from '@webgestor/stores/server';
import { recordSales } from '../recording/record-sales.server.ts';
import { matchLines } from './match-lines.server.ts';
import type { Receipt } from './to-receipt.server.ts';

/** A `conflict` has the key of a recorded sale, and other lines or another total. */
export type ReceiptOutcome = 'loaded' | 'repeat' | 'conflict';

/** Records the receipts that are new, and says what became of each. */
export async function loadReceipts(work: Work, receipts: readonly Receipt[]): Promise<ReceiptOutcome[]> {
  const { tx } = work;
  await lockStores(
    tx,
    receipts.map(({ filial_id }) => filial_id),
  );
  const stored = await tx
    .selectFrom('vendas')
    .select(['documento', 'conteudo_hash'])
    .where(
      among(
        'documento',
        receipts.map(({ documento }) => documento),
      ),
    )
    .execute();
  const known = new Map(stored.map(({ documento, conteudo_hash }) => [documento, conteudo_hash]));

  const outcomes = receipts.map(({ documento, conteudo_hash }): ReceiptOutcome => {
    if (known.has(documento)) return known.get(documento) === conteudo_hash ? 'repeat' : 'conflict';
    known.set(documento, conteudo_hash);
    return 'loaded';
  });
  const fresh = receipts.filter((_receipt, index) => outcomes[index] === 'loaded');
  if (fresh.length > 0) await recordSales(work, await matchLines(work, fresh));

  // A receipt issued offline comes again once it is authorised.
  const authorised = receipts.filter(({ contingencia }, index) => outcomes[index] === 'repeat' && !contingencia);
  await tx
    .updateTable('vendas')
    .set({ contingencia: false })
    .where(
      among(
        'documento',
        authorised.map(({ documento }) => documento),
      ),
    )
    .where('contingencia', '=', true)
    .execute();
  return outcomes;
}
