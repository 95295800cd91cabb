import { setImmediate } from 'node:timers/promises';
import { maySetOwnPrice } from '@webgestor/catalog/server';
import {
  decimal,
  DEFAULT_TOTAL_OPTIONS,
  type FiscalNote,
  type IsoDate,
  launchError,
  launchWarnings,
  toLocalTime,
} from '@webgestor/core';
import { counted, groupBy, inChunks, refusalOrThrow, uniqueBy } from '@webgestor/platform/contract';
import { among, type Work } from '@webgestor/platform/server';
import { requireNetwork } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { Review } from '../launch/launch.contract.ts';
import { matchProducts } from '../launch/match-products.server.ts';
import { readInvoice } from '../launch/read-invoice.ts';
import {
  codesOf,
  priceOf,
  proposedInstalments,
  type ReviewLine,
  startLine,
  toLaunchLine,
  toReviewedItems,
} from '../launch/review-lines.ts';
import { documentRefusal } from '../launch/unlaunchable.ts';
import type { InvoiceRow } from '../status/status.contract.ts';

// Readiness depends on the catalogue as it is now, so it is worked out on each request and never stored.

const INVOICES_AT_A_TIME = 30;

export interface Readiness {
  obstacles: string[];
  /** When there is no obstacle: what the launch screen would send if nothing were changed, and the prices that it moves. */
  review?: Review;
  prices?: InvoiceRow['precos'];
}

interface Waiting {
  chave: string;
  xml: Uint8Array;
  filial_id: number;
  fuso: string;
  fornecedor_id: number | null;
  hasReference: boolean;
  cancelled: boolean;
  wasDeleted: boolean;
}

interface Terms {
  today: IsoDate;
  acceptTestEnvironment: boolean;
  setsPrices: boolean;
}

function obstaclesTo(invoice: Waiting, note: FiscalNote, lines: ReviewLine[], terms: Terms): string[] {
  const refused = documentRefusal(note, { ...invoice, ...terms });
  if (refused) return [refused.message];

  const options = DEFAULT_TOTAL_OPTIONS;
  const checked = lines.map((line) => toLaunchLine(line, { note, options }));
  const missing = lines.filter(({ product }) => product === null).length;
  const bills = proposedInstalments(note, lines).map(({ vDup }) => ({ amount: vDup }));
  const warnings = launchWarnings(note, { lines: checked, bills, options, receivedOn: terms.today });
  return [
    invoice.wasDeleted && 'O lançamento anterior foi excluído.',
    missing > 0
      ? `${counted(missing, 'item', 'itens')} sem produto cadastrado.`
      : launchError(checked)?.message.replace(/(?<=\w)$/, '.'),
    !invoice.hasReference && 'Fornecedor sem referência de contas a pagar.',
    ...uniqueBy(warnings, ({ code }) => code).map(({ message }) => message),
  ].filter((obstacle) => typeof obstacle === 'string');
}

function assess(invoice: Waiting, note: FiscalNote, lines: ReviewLine[], terms: Terms): Readiness {
  try {
    const obstacles = obstaclesTo(invoice, note, lines, terms);
    if (obstacles.length > 0) return { obstacles };
    const reviewTerms = { note, options: DEFAULT_TOTAL_OPTIONS };
    const prices = lines
      .map((line) => ({
        produto: line.product!.produto,
        de: line.product!.prod_prvenda,
        para: priceOf(line, reviewTerms),
      }))
      .filter(({ de, para }) => terms.setsPrices && !decimal(de).eq(para));
    return {
      obstacles,
      prices,
      review: { itens: toReviewedItems(lines, reviewTerms), dup: proposedInstalments(note, lines) },
    };
  } catch (error) {
    return { obstacles: [refusalOrThrow(error).message] };
  }
}

async function loadWaiting({ tx }: Work, keys: readonly string[]): Promise<(Waiting & { note: FiscalNote })[]> {
  const { rows } = await sql<Waiting>`
    select r.chave, r.xml, r.filial_id, f.fuso, s.fornecedor_id,
           exists (select from referencias_fornecedor where fornecedor_id = s.fornecedor_id) as "hasReference",
           exists (select from notas_canceladas where chave = r.chave) as cancelled,
           exists (select from notas where chave = r.chave) as "wasDeleted"
    from notas_recebidas r join filiais f using (filial_id) left join fornecedores s on s.forn_cnpj = r.emitente_cnpj
    where ${among('r.chave', keys)}`.execute(tx);
  const read = [];
  for (const row of rows) {
    read.push({ ...row, note: readInvoice(row.xml) });
    // Reading XML holds the thread, so other requests get a turn between invoices.
    await setImmediate();
  }
  return read;
}

/** Whether each of these invoices, none of them launched, could be launched with no one reviewing it. */
export async function assessInvoices(work: Work, keys: readonly string[]): Promise<Map<string, Readiness>> {
  const { tx, now } = work;
  const assessed = new Map<string, Readiness>();
  for (const some of inChunks(keys, INVOICES_AT_A_TIME)) {
    const { demonstracao } = await requireNetwork(tx);
    const groups = groupBy(await loadWaiting(work, some), (each) => `${each.filial_id}/${each.fornecedor_id}`);
    for (const invoices of groups.values()) {
      const { filial_id, fornecedor_id, fuso } = invoices[0]!;
      const codes = invoices.flatMap(({ note }) => note.items.map(codesOf));
      const products = (
        await matchProducts(tx, { storeId: filial_id, supplierId: fornecedor_id ?? 0 }, codes)
      ).values();
      const terms = {
        today: toLocalTime(now, fuso).date,
        acceptTestEnvironment: demonstracao,
        setsPrices: await maySetOwnPrice(tx, filial_id),
      };
      for (const { note, ...invoice } of invoices) {
        const lines = note.items.map((item) => startLine(item, products.next().value ?? null));
        assessed.set(invoice.chave, assess(invoice, note, lines, terms));
      }
    }
  }
  return assessed;
}
