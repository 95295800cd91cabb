import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { asRefusal, MAX_FEED_PAGE } from '@webgestor/contract';
import { ensureFolder, renameWhenFree } from '@webgestor/database';
import { priceFile, priceFileFeed, type PriceRow } from '../price-file/price-file.contract.ts';
import type { Sending } from './send-folder.server.ts';

/** No file's name starts with a slash, so the journal cannot mistake this for one. */
const CURSOR = '/precos';

async function changesAfter({ api }: Sending, start: number): Promise<{ rows: PriceRow[]; cursor: number }> {
  const rows = new Map<number, PriceRow>();
  let page = { cursor: start, mais: true };
  while (page.mais) {
    const { lista, ...next } = await api(priceFileFeed, { cursor: page.cursor, limite: MAX_FEED_PAGE });
    for (const row of lista) rows.set(row.produto_id, row);
    page = next;
  }
  return { rows: [...rows.values()], cursor: page.cursor };
}

/** Writes the prices that changed since the last file as a new one, which appears whole or not at all. */
export async function writePrices(sending: Sending, folder: string): Promise<void> {
  const { journal, clock, log } = sending;
  const start = Number(journal.get(CURSOR) ?? 0);
  const { rows, cursor } = await changesAfter(sending, start).catch((error: unknown) => {
    if (asRefusal(error)?.code !== 'unknown-cursor') throw error;
    return changesAfter(sending, 0);
  });
  if (rows.length > 0) {
    const name = `precos-${clock().toISOString().replace(/\D/g, '').slice(0, 14)}-${cursor}.csv`;
    const draft = join(folder, '.precos.tmp');
    ensureFolder(folder);
    await writeFile(draft, priceFile(rows), { flush: true });
    await renameWhenFree(draft, join(folder, name));
    log(`Preços gravados em ${name}: ${rows.length}.`);
  }
  if (cursor !== start) await journal.set([[CURSOR, String(cursor)]]);
}
