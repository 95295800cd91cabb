import { indexBy, pluck } from '@webgestor/contract';
import {
  type DebtBack,
  type Entry,
  formatMoney,
  formatQuantity,
  netOfDiscount,
  type SettledLine,
  settleLinkedNotes,
  type StockBatch,
  subtractBatches,
  sum,
} from '@webgestor/core';
import { among, type Database, updateRows } from '@webgestor/database';
import { moveStock, type StockMovement } from '@webgestor/inventory/server';
import { abateBills } from '@webgestor/payables/server';
import type { Stored, Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { describeEffects } from '../launch/describe-effects.ts';
import {
  keysLinkedTo,
  type LaunchedLine,
  type LinkedLaunch,
  loadLinkedLaunches,
  referencesOf,
  toLinkedNote,
} from './linked-launches.server.ts';
import { creditsUsed, shortageColumns } from './shortages.server.ts';

// A purchase may take several notes: a billing and its deliveries, complements, a note of refused goods, and a receiving may find part of it missing. Whenever one
// is launched or deleted, all of them are worked out again, so the books end the same in any order.

type Place = Pick<Stored<'notas'>, 'chave' | 'filial_id' | 'entrada'>;

/** Locks some stores, and those of the invoices that are linked to some keys. */
export async function lockLinkedStores(
  tx: Database,
  storeIds: readonly number[],
  keys: readonly string[],
): Promise<void> {
  const { rows } = await sql<{ filial_id: number }>`
    select distinct filial_id from notas_recebidas where chave in ${keysLinkedTo(keys)}`.execute(tx);
  await lockStores(tx, [...storeIds, ...pluck(rows, 'filial_id')]);
}

export function entryMovement(
  { chave, filial_id, entrada }: Place,
  entry: Pick<Entry, 'nature'> & Omit<SettledLine, 'key'> & { produto_id: number },
): StockMovement {
  const { nature, produto_id, line, quantity, cost, batches } = entry;
  const kind = nature === 'free' ? 'free' : nature === 'transfer' ? 'transferIn' : 'purchase';
  return {
    kind,
    filial_id,
    produto_id,
    at: entrada.toISOString(),
    document: chave,
    line,
    quantity,
    value: cost,
    batches,
  };
}

export async function movementsOfLaunches(tx: Database, ids: readonly number[]): Promise<StockMovement[]> {
  const { rows } = await sql<Omit<StockMovement, 'at'> & { instante: Date }>`
    select m.filial_id, m.produto_id, m.instante, m.tipo as kind, m.documento as document, m.linha as line,
           m.quantidade as quantity
    from notas n
    join itens_nota i using (cab_nota_id)
    join movimentos m on (m.filial_id, m.produto_id, m.instante, m.documento, m.linha)
      = (n.filial_id, i.produto_id, n.entrada, n.chave collate "C", i.linha)
    where ${among('n.cab_nota_id', ids)}`.execute(tx);
  return rows.map(({ instante, ...movement }) => ({ ...movement, at: instante.toISOString() }));
}

interface Change {
  launch: LinkedLaunch;
  stored: LaunchedLine;
  settled: SettledLine;
}

const lineName = (key: string, line: number): string => `${key}/${line}`;

/** What linked launches come to: the lines that are stored otherwise, and the debts that go back. */
function settle(
  launches: readonly LinkedLaunch[],
): Omit<ReturnType<typeof settleLinkedNotes>, 'lines'> & { changes: Change[] } {
  const { lines, ...settledNotes } = settleLinkedNotes(launches.map(toLinkedNote));
  const settledAs = indexBy(lines, ({ key, line }) => lineName(key, line));
  const changes = launches.flatMap((launch) =>
    launch.lines.flatMap((stored) => {
      const settled = settledAs.get(lineName(launch.chave, stored.linha))!;
      const isIdle = settled.quantity.isZero() && settled.quantity.eq(stored.item_notas_quant);
      const isSame =
        settled.quantity.eq(stored.item_notas_quant) &&
        settled.cost.eq(stored.total_custo) &&
        subtractBatches(settled.batches, (stored.lotes ?? []) as StockBatch[]).length === 0;
      return isIdle || isSame ? [] : { launch, stored, settled };
    }),
  );
  return { changes, ...settledNotes };
}

/** A transfer that was counted stays in the ledger even when none of it came, since that is where its loss shows. */
const unitsSent = ({ natureza, unidades, unidades_conferidas }: LaunchedLine): string | null =>
  natureza === 'transfer' && unidades_conferidas !== null ? unidades : null;

async function restock(work: Work, changes: readonly Change[]): Promise<void> {
  const ids = [...new Set(changes.map(({ launch }) => launch.cab_nota_id))];
  const inLedger = indexBy(await movementsOfLaunches(work.tx, ids), ({ document, line }) => lineName(document, line));
  const movementOf = ({ settled }: Change): StockMovement | undefined =>
    inLedger.get(lineName(settled.key, settled.line));
  // Goods that came by a transfer made in the panel are that transfer's movements, and have none under the invoice.
  const own = changes.filter((change) => movementOf(change) ?? !/[1-9]/.test(change.stored.item_notas_quant));
  await moveStock(work, {
    reversed: own.flatMap((change) => movementOf(change) ?? []),
    added: own
      .filter(({ stored, settled }) => settled.quantity.gt(0) || unitsSent(stored))
      .map(({ launch, stored, settled }) => ({
        ...entryMovement(launch, { ...settled, nature: stored.natureza, produto_id: stored.produto_id! }),
        sentQuantity: unitsSent(stored),
      })),
  });
  const rows = changes.map(({ stored: { cab_nota_id, linha }, settled }) => ({
    cab_nota_id,
    linha,
    item_notas_quant: settled.quantity.toString(),
    total_custo: settled.cost.toFixed(2),
    lotes: settled.batches,
  }));
  await updateRows(work.tx, 'itens_nota', ['cab_nota_id', 'linha'], rows);
  for (const id of ids) await work.callbacks.invoiceLaunched(work, id);
}

const isTakeBack = ({ lines }: LinkedLaunch): boolean => lines.some(({ natureza }) => natureza === 'takeBack');

/** A note of refused goods takes its debt off the purchases. */
function purchasesOf(launch: LinkedLaunch, debtsBack: readonly DebtBack[]): string {
  const own = debtsBack.filter(({ by }) => by === launch.chave);
  return isTakeBack(launch) ? sum(own.map(({ amount }) => amount.negated())).toFixed(2) : launch.valor_compra;
}

function effectOf(launch: LinkedLaunch, all: readonly LinkedLaunch[]): string | null {
  if (launch.regras_antigas) return launch.efeito;
  const isLinked = all.some(
    (other) => referencesOf(launch).includes(other.chave) || referencesOf(other).includes(launch.chave),
  );
  const isEmpty = launch.lines.every(({ unidades, valor }) => !/[1-9]/.test(unidades + valor));
  return describeEffects(pluck(launch.lines, 'natureza'), { isEmpty, isLinked });
}

const ALREADY_PAID = 'O fornecedor fica devendo à loja';
const TOO_MANY = 'A nota original não cobre';

/** Brings the launches that are linked to a key up to date with each other. Gives what each now does, by its id. */
export async function settleLinks(
  work: Work,
  key: string,
): Promise<Map<number, { efeito: string | null; doubts: string[] }>> {
  const launches = await loadLinkedLaunches(work.tx, key);
  if (launches.length === 0) return new Map();
  const { changes, debtsBack, excesses, shortages } = settle(launches);
  if (changes.length > 0) await restock(work, changes);

  const launchOf = indexBy(launches, ({ chave }) => chave);
  const refused = debtsBack.map(({ by, of, amount, whole }) => {
    const { cab_nota_id, valor_compra, desconto_fatura } = launchOf.get(of)!;
    const net = netOfDiscount(amount, valor_compra, desconto_fatura);
    return { by: launchOf.get(by)!.cab_nota_id, of: cab_nota_id, amount: net, whole };
  });
  const used = await creditsUsed(work.tx, launches, refused);
  const abatements = refused.map((each, index) => ({ ...each, amount: each.amount.minus(used[index]!) }));
  const leftOver = await abateBills(work, pluck(launches, 'cab_nota_id'), abatements);

  const outcomes = launches.map((launch) => {
    const isOwn = (_amount: unknown, index: number): boolean => abatements[index]!.by === launch.cab_nota_id;
    const owed = sum(leftOver.filter(isOwn));
    const doubts = [
      ...(owed.gt(0) ? [`${ALREADY_PAID} ${formatMoney(owed)}, pois a nota original já estava paga.`] : []),
      ...excesses
        .filter(({ key }) => key === launch.chave)
        .map(({ line, units }) => `${TOO_MANY} ${formatQuantity(units)} un. do item ${line}.`),
    ];
    return { launch, owed: owed.plus(sum(used.filter(isOwn))), doubts, efeito: effectOf(launch, launches) };
  });
  const rows = outcomes.map(({ launch, owed, doubts, efeito }) => ({
    cab_nota_id: launch.cab_nota_id,
    valor_compra: purchasesOf(launch, debtsBack),
    valor_a_receber: owed.toFixed(2),
    ...shortageColumns(launch, shortages),
    efeito,
    duvidas: [
      ...launch.duvidas.filter((doubt) => ![ALREADY_PAID, TOO_MANY].some((start) => doubt.startsWith(start))),
      ...doubts,
    ],
  }));
  await updateRows(work.tx, 'notas', ['cab_nota_id'], rows);
  return new Map(outcomes.map(({ launch, doubts, efeito }) => [launch.cab_nota_id, { doubts, efeito }]));
}

/** For `check`: the launches whose figures are not what their linked notes give. */
export async function linkDifferences(tx: Database): Promise<string[]> {
  const referring = await tx
    .selectFrom('notas_referidas')
    .select('chave')
    .union(
      tx.selectFrom('conferencias').select('chave').where('chave', 'is not', null).$narrowType<{ chave: string }>(),
    )
    .orderBy('chave')
    .execute();
  const seen = new Set<string>();
  const wrong = new Set<string>();
  for (const { chave } of referring) {
    const launches = seen.has(chave) ? [] : await loadLinkedLaunches(tx, chave);
    const { changes, debtsBack, shortages } = settle(launches);
    for (const { launch } of changes) wrong.add(launch.chave);
    for (const launch of launches) {
      seen.add(launch.chave);
      if (purchasesOf(launch, debtsBack) !== launch.valor_compra) wrong.add(launch.chave);
      if (shortageColumns(launch, shortages).valor_falta !== launch.valor_falta) wrong.add(launch.chave);
    }
  }
  return [...wrong].map((key) => `Nota lançada com valores diferentes dos que as notas ligadas a ela dão: ${key}`);
}
