import { supplierFromParty } from '@webgestor/catalog/contract';
import { ensureSupplier, lockCatalog } from '@webgestor/catalog/server';
import { pluck, refusal } from '@webgestor/contract';
import { type FiscalNote, type IsoDate, receiptNumberOf, toGtin14 } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { assumedPaidBefore } from '@webgestor/payables/server';
import type { Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { assertLaunchable, isLaunched, requireRecipient } from '../inbox/receive-invoice.server.ts';
import { lockLinkedStores } from '../links/settle-links.server.ts';
import type { InvoiceFile } from './invoice-file.server.ts';
import { alreadyLaunched } from './unlaunchable.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** Those of these barcodes that a store's receipts sold as a case of unknown size. */
    casesUncounted(tx: Database, gtins: readonly string[]): Promise<{ gtin: string; filial_id: number }[]>;
  }
}

/** What a relaunch restores of the launch that was deleted. */
interface Previous {
  entrada: Date;
  /** The day after the last bill that it took as paid. */
  paidBefore: IsoDate | null;
}

/** An invoice whose launch has begun: its locks are held, and nothing bars it. */
export interface Launching extends InvoiceFile {
  store: Store;
  supplierId: number;
  previous: Previous | undefined;
  /** Its cases that receipts sold before anyone had counted their pieces. */
  soldCases: string[];
}

export async function lastLaunch(tx: Database, key: string): Promise<Previous | undefined> {
  const launch = await tx
    .selectFrom('notas')
    .select(['cab_nota_id', 'entrada'])
    .where('chave', '=', key)
    .orderBy('cab_nota_id', 'desc')
    .executeTakeFirst();
  return launch && { entrada: launch.entrada, paidBefore: await assumedPaidBefore(tx, launch.cab_nota_id) };
}

/** An attempt that SEFAZ never answered is issued again under another key, with the same number. */
async function refuseTwin(tx: Database, { key, status, number }: FiscalNote): Promise<void> {
  const twin = await tx
    .selectFrom('notas_recebidas as r')
    .innerJoin('notas_vigentes as n', 'n.chave', 'r.chave')
    .select('r.autorizada')
    .where(sql`substring(r.chave from 7 for 28)`, '=', receiptNumberOf(key))
    .executeTakeFirst();
  if (!twin || (twin.autorizada && status === 'authorised')) return;
  const way =
    status === 'authorised' ? 'Exclua aquela, que não tem protocolo, e lance esta.' : 'Esta não tem protocolo.';
  throw refusal('twin-launched', `A nota ${number} deste fornecedor já foi lançada com outra chave. ${way}`, {
    status: 409,
  });
}

/** Takes the locks of a launch and refuses an invoice that cannot have one. A second launch waits here, then is refused. */
export async function beginLaunch(work: Work, file: InvoiceFile): Promise<Launching> {
  const { tx } = work;
  const { note } = file;
  const store = await requireRecipient(work, note);
  const sold = await work.callbacks.casesUncounted(
    tx,
    note.items.flatMap(({ barcode }) => toGtin14(barcode ?? '') ?? []),
  );
  await lockLinkedStores(tx, [store.filial_id, ...pluck(sold, 'filial_id')], [note.key, ...note.references]);
  if (await isLaunched(work, note.key)) throw alreadyLaunched();
  await assertLaunchable(work, note);
  await refuseTwin(tx, note);
  await lockCatalog(tx);
  const supplierId = await ensureSupplier(work, supplierFromParty(note.issuer));
  return {
    ...file,
    store,
    supplierId,
    soldCases: pluck(sold, 'gtin'),
    previous: await lastLaunch(tx, note.key),
  };
}
