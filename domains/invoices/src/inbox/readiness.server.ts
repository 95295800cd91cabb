import { maySetOwnPrice } from '@webgestor/catalog/server';
import { groupBy, pluck, pluralise, refusalOrThrow } from '@webgestor/contract';
import {
  decimal,
  DEFAULT_TOTAL_OPTIONS,
  type Finding,
  type FiscalNote,
  type IsoDate,
  launchError,
  launchWarnings,
  toLocalTime,
} from '@webgestor/core';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { requireNetwork } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { inReadableParts, readXmlFile } from '../launch/invoice-file.server.ts';
import { lateEntryDoubts } from '../launch/late-entry.ts';
import type { Review } from '../launch/launch.contract.ts';
import { matchProducts } from '../launch/match-products.server.ts';
import { invoiceOf } from '../launch/read-invoice.ts';
import {
  codesOf,
  lacksProduct,
  planOf,
  priceOf,
  proposedInstalments,
  type ReviewLine,
  startLine,
  toReviewedItems,
} from '../launch/review-lines.ts';
import { loadStoredDoubts, type StoredDoubts } from '../launch/stored-doubts.server.ts';
import { documentRefusal } from '../launch/unlaunchable.ts';
import type { InvoiceRow } from '../status/status.contract.ts';

// Readiness depends on the catalogue as it is now, so it is worked out on each request and never stored.

export interface Readiness {
  obstacles: string[];
  /** When there is no obstacle: what the launch screen would send if nothing were changed, and the prices that it moves. */
  review?: Review;
  prices?: InvoiceRow['precos'];
}

interface Waiting {
  chave: string;
  filial_id: number;
  fuso: string;
  fornecedor_id: number | null;
  hasReference: boolean;
  cancelled: boolean;
  wasDeleted: boolean;
  altered: boolean;
}

interface Terms {
  today: IsoDate;
  acceptTestEnvironment: boolean;
  setsPrices: boolean;
  now: Date;
  storedDoubts: StoredDoubts;
}

function firstAndCount([first, ...others]: readonly Finding[]): string {
  return others.length > 0
    ? `${first!.message} O mesmo em mais ${pluralise(others.length, 'item', 'itens')}.`
    : first!.message;
}

function obstaclesTo(invoice: Waiting, note: FiscalNote, lines: ReviewLine[], terms: Terms): string[] {
  const refused = documentRefusal(note, { ...invoice, ...terms });
  if (refused) return [refused.message];

  const plan = planOf(lines, { note, options: DEFAULT_TOTAL_OPTIONS }, proposedInstalments(note, lines), terms.today);
  const missing = lines.filter((line) => lacksProduct(line, note)).length;
  const warnings = [
    ...launchWarnings(note, plan),
    ...(invoice.wasDeleted ? [] : lateEntryDoubts(note, plan)),
    ...terms.storedDoubts(note, lines, invoice.altered),
  ];
  return [
    invoice.wasDeleted && 'O lançamento anterior foi excluído.',
    missing > 0
      ? `${pluralise(missing, 'item', 'itens')} sem produto cadastrado.`
      : launchError(plan.lines)?.message.replace(/(?<=\w)$/, '.'),
    !invoice.hasReference && plan.bills.length > 0 && 'Fornecedor sem referência de contas a pagar.',
    ...[...groupBy(warnings, ({ code }) => code).values()].map(firstAndCount),
  ].filter((obstacle) => typeof obstacle === 'string');
}

function assess(invoice: Waiting, note: FiscalNote, lines: ReviewLine[], terms: Terms): Readiness {
  try {
    const obstacles = obstaclesTo(invoice, note, lines, terms);
    if (obstacles.length > 0) return { obstacles };
    const reviewTerms = { note, options: DEFAULT_TOTAL_OPTIONS };
    const prices = lines
      .filter(({ product }) => product !== null)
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

async function loadWaiting(
  { tx, surroundings }: Work,
  keys: readonly string[],
): Promise<(Waiting & { note: FiscalNote })[]> {
  const { rows } = await sql<Omit<Waiting, 'altered'> & { xml: Uint8Array; adulterada: boolean | null }>`
    select r.chave, r.xml, r.adulterada, r.filial_id, f.fuso, s.fornecedor_id,
           exists (select from referencias_fornecedor where fornecedor_id = s.fornecedor_id) as "hasReference",
           exists (select from notas_canceladas where chave = r.chave) as cancelled,
           exists (select from notas where chave = r.chave) as "wasDeleted"
    from notas_recebidas r join filiais f using (filial_id) left join fornecedores s on s.forn_cnpj = r.emitente_cnpj
    where ${among('r.chave', keys)}`.execute(tx);
  const read = [];
  for (const { xml, adulterada, ...row } of rows) {
    const reading = await readXmlFile(surroundings, xml, { checkSignatures: adulterada === null });
    read.push({ ...row, note: invoiceOf(reading), altered: adulterada ?? reading.altered });
  }
  return read;
}

/** Whether each of these invoices, none of them launched, could be launched with no one reviewing it. */
export async function assessInvoices(work: Work, keys: readonly string[]): Promise<Map<string, Readiness>> {
  const { tx, now } = work;
  const assessed = new Map<string, Readiness>();
  for (const some of await inReadableParts(tx, keys)) {
    const { demonstracao } = await requireNetwork(tx);
    const waiting = await loadWaiting(work, some);
    const storedDoubts = await loadStoredDoubts(tx, pluck(waiting, 'note'));
    const groups = groupBy(waiting, (each) => `${each.filial_id}/${each.fornecedor_id}`);
    for (const invoices of groups.values()) {
      const { filial_id, fornecedor_id, fuso } = invoices[0]!;
      const codes = invoices.flatMap(({ note }) => note.items.map(codesOf));
      const products = (
        await matchProducts(work, { storeId: filial_id, supplierId: fornecedor_id ?? 0 }, codes)
      ).values();
      const terms = {
        today: toLocalTime(now, fuso).date,
        acceptTestEnvironment: demonstracao,
        setsPrices: await maySetOwnPrice(tx, filial_id),
        now,
        storedDoubts,
      };
      for (const { note, ...invoice } of invoices) {
        const lines = note.items.map((item) => startLine(note, item, products.next().value ?? null));
        assessed.set(invoice.chave, assess(invoice, note, lines, terms));
      }
    }
  }
  return assessed;
}
