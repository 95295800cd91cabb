import { pluck, Refusal } from '@webgestor/contract';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { noteNumbers } from '../numbering/used-numbers.server.ts';
import { attributeSales, reattributeSales } from '../receipt-rules/attribute-sales.server.ts';
import { discardCopies } from '../recording/cancel-sales.server.ts';
import { markDaysOf } from '../recording/daily-summary.server.ts';
import { recordSales } from '../recording/record-sales.server.ts';
import { keyOf } from '../recording/sale.ts';
import { giveKeys } from './late-keys.server.ts';
import { matchLines } from './match-lines.server.ts';
import { type Known, Plan, type ReceiptOutcome } from './plan-receipts.ts';
import { keepReceipts } from './receipt-facts.server.ts';
import { findPairs, flagPairs, hasKeylessSales, type Pair, storedTraces, tracesOf } from './recognise-sales.server.ts';
import { keptReceipts, type Matched, misread, noteUncountedCases } from './reread-receipts.server.ts';
import type { Receipt } from './to-receipt.server.ts';

/** What became of a sale, by its document, where the plan alone could not tell. */
type Revisions = Map<string, ReceiptOutcome>;

async function storedSales({ tx }: Work, sales: readonly Receipt[]): Promise<Known[]> {
  const documents = sales.flatMap(({ documento, till }) => (till ? documento : []));
  const numbers = sales.flatMap((sale) => keyOf(sale)?.slice(6, 34) ?? []);
  const { rows } = await sql<Known>`
    select venda_id, documento, chave, chave_deduzida, contingencia, conteudo_hash, origem = 'api' as pushed,
           (select true from cupons c where c.chave = v.chave) is not null as "hasXml"
    from vendas v
    where ${among('documento', documents)} or chave is not null
      and substring(chave from 7 for 28) = any(${numbers})`.execute(tx);
  return rows;
}

/** A sure pair becomes one sale, the pushed one. Gives the sales that are still to be recorded, and the unsure pairs. */
async function recognise(
  { tx }: Work,
  plan: Plan,
  fresh: readonly Matched[],
  revisions: Revisions,
): Promise<{ sales: Matched[]; unsure: Pair[] }> {
  const door = fresh[0]?.till ? 'pushed' : 'xml';
  const candidates = fresh.filter((sale) => door === 'xml' || keyOf(sale) === null);
  const isWorthALook =
    candidates.length > 0 && (door === 'pushed' || (await hasKeylessSales(tx, pluck(fresh, 'filial_id'))));
  const found = isWorthALook ? await findPairs(tx, await tracesOf(tx, candidates), door) : [];
  const pairs = found.filter(
    ({ sale, receipt }) => !plan.copies.includes(receipt.venda_id ?? 0) && !plan.lateKeys.has(sale.name),
  );

  for (const { sale, receipt, sure } of pairs) {
    revisions.set(door === 'xml' ? receipt.name : sale.name, sure ? 'recognised' : 'doubtful');
    if (!sure) continue;
    plan.lateKeys.set(sale.name, { ...receipt, documento: sale.name, chave: receipt.name, chave_deduzida: true });
    if (receipt.venda_id) plan.copies.push(receipt.venda_id);
  }
  return {
    sales: fresh.filter(({ documento }) => door === 'pushed' || revisions.get(documento) !== 'recognised'),
    unsure: pairs.filter(({ sure }) => !sure),
  };
}

/** A receipt that was taken for the wrong sale is loaded again, and a sale left with no key is looked for again. */
async function pairAgain(work: Work, storeId: number, mistaken: Plan['mistaken']): Promise<void> {
  const { tx } = work;
  await loadReceipts(work, await keptReceipts(work, storeId, pluck(mistaken, 'chave')));
  const keyless = await storedTraces(tx, sql`chave is null and ${among('documento', pluck(mistaken, 'documento'))}`);
  await flagPairs(tx, await findPairs(tx, keyless, 'pushed'));
}

/**
 * Records the sales that are new, all pushed or all from XML, and says what became of each. A pushed sale replaces its
 * XML, never the reverse, so only another content through the same door is a conflict.
 */
export async function loadReceipts(work: Work, given: readonly Receipt[]): Promise<ReceiptOutcome[]> {
  const { tx } = work;
  await lockStores(tx, pluck(given, 'filial_id'));
  const stored = await storedSales(work, given);
  const plan = new Plan(stored);
  const outcomes = given.map((sale) => (sale.till ? plan.addPushed(sale) : plan.addXml(sale)));
  const revisions: Revisions = new Map();
  const kept = await keepReceipts(
    work,
    given.flatMap(({ facts, ...receipt }, index) =>
      facts && !(outcomes[index] instanceof Refusal) ? { ...receipt, facts } : [],
    ),
  );

  // The catalogue's lock, which a new product takes, comes before that of clients' accounts.
  const { sales, unsure } = await recognise(work, plan, await matchLines(work, [...plan.fresh.values()]), revisions);
  const corrected = await misread(work, plan.refills);
  for (const { documento } of corrected.values()) revisions.set(documento, 'corrected');
  if (plan.mistaken.length > 0)
    await tx
      .updateTable('vendas')
      .set({ chave: null, chave_deduzida: false, nf_id: null, serie_id: null })
      .where(among('documento', pluck(plan.mistaken, 'documento')))
      .execute();
  await discardCopies(work, [...plan.copies, ...corrected.keys()]);
  await recordSales(work, await attributeSales(work, [...sales, ...corrected.values()]));
  await reattributeSales(
    work,
    [...plan.refills.keys()].filter((id) => !corrected.has(id)),
  );
  await giveKeys(work, [...plan.lateKeys.values()]);
  await markDaysOf(
    tx,
    pluck([...stored.filter(({ chave }) => chave && kept.has(chave)), ...plan.mistaken], 'documento'),
  );
  await noteNumbers(
    tx,
    given.flatMap((sale, index) => (outcomes[index] instanceof Refusal ? [] : (keyOf(sale) ?? []))),
  );
  await flagPairs(tx, unsure);
  await noteUncountedCases(tx, [...plan.fresh.values(), ...plan.refills.values()]);
  if (plan.authorised.length > 0)
    await tx.updateTable('vendas').set({ contingencia: false }).where(among('chave', plan.authorised)).execute();
  if (plan.mistaken.length > 0) await pairAgain(work, given[0]!.filial_id, plan.mistaken);

  return outcomes.map((outcome, index) =>
    outcome === 'loaded' || outcome === 'refilled' ? (revisions.get(given[index]!.documento) ?? outcome) : outcome,
  );
}
