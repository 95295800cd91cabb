import type { SheetStock, StockPlan, StockRow } from '@webgestor/catalog/server';
import { groupBy, mapInTurns, pluck, pluralise, refusal, sentences } from '@webgestor/contract';
import {
  decimal,
  formatDate,
  formatMoney,
  formatQuantity,
  type IsoDate,
  roundUnitCost,
  sum,
  toInstant,
  toLocalTime,
} from '@webgestor/core';
import { among, ROWS_AT_A_TIME } from '@webgestor/database';
import { can, type RecordChange, type Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { chunk, uniqBy } from 'es-toolkit';
import { OPENING_DOCUMENT } from '../ledger/documents.server.ts';
import { moveStock } from '../ledger/move-stock.server.ts';
import { fromRow, type StockMovement } from '../ledger/movement-rows.ts';
import { openingStockScreen } from './opening-stock.contract.ts';

type Counted = Pick<StockMovement, 'quantity' | 'unitCost' | 'batches'>;

interface Place {
  storeId: number;
  date?: IsoDate | null;
}

/** Batches merge by number, so goods that have only an expiry get a number that holds it. */
function batchNumber({ num_lote, validade }: StockRow['values']): string | undefined {
  return num_lote ?? (validade && `SEM LOTE ${formatDate(validade)}`);
}

/** A product's rows, one for each batch, as one count at their average cost. */
function countOf(rows: readonly StockRow[]): Counted {
  const held = pluck(rows, 'values').filter(({ prod_saldo }) => decimal(prod_saldo).gt(0));
  const costed = held.filter(({ prod_prcompra }) => decimal(prod_prcompra ?? '0').gt(0));
  const value = sum(costed.map(({ prod_saldo, prod_prcompra }) => decimal(prod_saldo).times(prod_prcompra!)));
  return {
    quantity: sum(pluck(held, 'prod_saldo')),
    unitCost: costed.length > 0 ? roundUnitCost(value.dividedBy(sum(pluck(costed, 'prod_saldo')))) : null,
    batches: held.flatMap((values) => {
      const number = batchNumber(values);
      return number ? { number, expiresOn: values.validade ?? null, quantity: values.prod_saldo } : [];
    }),
  };
}

function describe({ quantity, unitCost }: Counted): string {
  const cost = unitCost ? ` a ${formatMoney(unitCost)}` : decimal(quantity).isZero() ? '' : ' sem custo';
  return `${formatQuantity(quantity)} un.${cost}`;
}

function isSame(first: Counted, second: Counted): boolean {
  const key = ({ quantity, unitCost, batches }: Counted): string =>
    JSON.stringify([
      decimal(quantity),
      unitCost && decimal(unitCost),
      (batches ?? []).map(({ number, expiresOn, quantity: units }) => [number, expiresOn, decimal(units)]),
    ]);
  return key(first) === key(second);
}

/** Rows that say the same are one row written twice, as by a system that lists a product once for each of its barcodes. */
function sayingOf({ values: { codigo, cod_barras, prod_saldo, prod_prcompra, num_lote, validade } }: StockRow): string {
  return JSON.stringify([codigo ?? cod_barras, prod_saldo, prod_prcompra, num_lote, validade]);
}

const linesOf = (rows: readonly StockRow[]): string => pluck(rows.slice(0, 5), 'line').join(', ');

/** Why a product's rows cannot be its whole stock. */
function objectionTo(
  { refusedLine }: SheetStock,
  rows: readonly StockRow[],
  { quantity, unitCost }: Counted,
): string | null {
  if (refusedLine) return `A linha ${refusedLine} deste produto tem um erro, e o estoque dele só entra inteiro.`;
  if (
    decimal(quantity).gte('1e10') ||
    decimal(quantity)
      .times(unitCost ?? 1)
      .gte('1e11')
  )
    return 'A quantidade vezes o custo é grande demais.';
  const bare = rows.filter(({ values }) => !values.cod_barras && !batchNumber(values));
  const twins = [...groupBy(bare, ({ values }) => values.codigo).values()].find(({ length }) => length > 1);
  if (!twins) return null;
  const { codigo } = twins[0]!.values;
  return `${codigo ? `O código ${codigo}` : 'O nome'} se repete nas linhas ${linesOf(twins)}, sem lote nem código de barras. Some-as, se forem do mesmo produto.`;
}

async function openingCounts(
  { tx }: Work,
  storeId: number,
  productIds: number[],
): Promise<Map<number | undefined, StockMovement[]>> {
  const rows = await tx
    .selectFrom('movimentos')
    .selectAll()
    .where('filial_id', '=', storeId)
    .where(among('produto_id', productIds))
    .where('documento', '=', OPENING_DOCUMENT)
    .orderBy('linha')
    .execute();
  return groupBy(rows.map(fromRow), ({ produto_id }) => produto_id);
}

const idsOf = (stocks: readonly SheetStock[]): number[] => stocks.flatMap(({ product }) => product.produto_id ?? []);

/** Each product's opening stock is stored whole or not at all. `moved` are those to leave alone. The store must be locked. */
export async function planOpening(
  work: Work,
  { storeId: filial_id, date }: Place,
  stocks: readonly SheetStock[],
  moved = new Set<number | undefined>(),
): Promise<StockPlan> {
  const { fantasia, fuso } = await requireStoreRow(work.tx, filial_id);
  const today = toLocalTime(work.now, fuso).date;
  if (date && date > today)
    throw refusal('future-date', 'A data do estoque inicial não pode estar no futuro.', { field: 'data' });
  const start = toInstant(`${date ?? today}T00:00:00`, fuso).toISOString();
  const earlier = await openingCounts(work, filial_id, idsOf(stocks));
  const changes: { stock: SheetStock; count: Counted & { at: string }; before: StockMovement[] }[] = [];

  const outcomes = await mapInTurns(stocks, (stock): StockPlan['outcomes'][number] => {
    const rows = stock.rows.length > 1 ? uniqBy(stock.rows, sayingOf) : stock.rows;
    const before = earlier.get(stock.product.produto_id) ?? [];
    const last = before.at(-1);
    // With no date given, a count that is already there keeps its own.
    const count = { ...countOf(rows), at: date ? start : (last?.at ?? start) };
    const objection = objectionTo(stock, rows, count);
    if (objection) return { situacao: 'recusado', msg: objection };
    const situacao = !last ? 'criado' : isSame(last, count) && last.at === count.at ? 'igual' : 'alterado';
    if (situacao !== 'igual' && moved.has(stock.product.produto_id))
      return {
        situacao: 'recusado',
        msg: 'O produto já se movimentou nesta loja. Informe o dia da contagem para trocar o saldo inicial.',
      };
    if (situacao !== 'igual') changes.push({ stock, count, before });
    const msg = sentences(
      `${last && !isSame(last, count) ? `${describe(last)} → ` : ''}${describe(count)}${rows.length > 1 ? `, somando as linhas ${linesOf(rows)}` : ''}`,
      rows.length < stock.rows.length && 'Atenção: linhas idênticas contam uma vez só.',
    );
    return { situacao, msg: msg! };
  });

  async function apply(): Promise<RecordChange[]> {
    for (const some of chunk(changes, ROWS_AT_A_TIME)) {
      const added = some.map(({ stock: { product }, count }): StockMovement => {
        const produto_id = product.produto_id!;
        return { ...count, filial_id, produto_id, kind: 'count', document: OPENING_DOCUMENT, line: produto_id };
      });
      await moveStock(work, { added, reversed: some.flatMap(({ before }) => before) });
    }
    const days = new Map<string, string>();
    function shown(count: (Counted & { at: string }) | undefined): object | undefined {
      if (!count) return undefined;
      if (!days.has(count.at)) days.set(count.at, formatDate(toLocalTime(new Date(count.at), fuso).date));
      return { estoque_inicial: `${describe(count)} em ${days.get(count.at)}` };
    }
    return changes.map(({ stock, count, before }) => ({
      entity: 'produtos',
      record: stock.product.produto_id!,
      storeId: filial_id,
      description: `${stock.name}: estoque inicial`,
      before: shown(before.at(-1)),
      after: shown(count),
    }));
  }
  const kept = date ? [] : stocks.flatMap(({ product }) => earlier.get(product.produto_id)?.at(-1)?.at ?? []);
  const keptDays = [...new Set(kept)].sort().map((at) => formatDate(toLocalTime(new Date(at), fuso).date));
  const replaced = changes.filter(({ before, count }) => before.length > 0 && !isSame(before.at(-1)!, count)).length;
  const notes = [
    (kept.length === 0 || kept.length < stocks.length) &&
      `Estoque de ${fantasia} no começo do dia ${formatDate(date ?? today)}.`,
    kept.length > 0 && `O que já tem estoque inicial em ${fantasia} mantém o seu dia: ${keptDays.join(', ')}.`,
    replaced > 0 &&
      `Atenção: troca o estoque inicial de ${pluralise(replaced, 'produto')} em ${fantasia}. Confira a loja.`,
  ];
  return { outcomes, apply, notes: notes.filter((note) => note !== false) };
}

/**
 * A sheet of products comes again whenever prices change, with that day's stock in it. So, unless the user gives the
 * day of the count, it leaves alone the stock of a product that has been bought, sold or counted since.
 */
export async function planStockOfProductSheet(work: Work, place: Place, stocks: SheetStock[]): Promise<StockPlan> {
  if (!can(work.actor, openingStockScreen.name)) {
    const notes = ['O estoque ficou de fora: seu perfil não tem acesso a Estoque Inicial.'];
    return { outcomes: [], notes, apply: () => Promise.resolve([]) };
  }
  const moved = await work.tx
    .selectFrom('saldos as s')
    .select('produto_id')
    .where('filial_id', '=', place.storeId)
    .where(among('produto_id', place.date ? [] : idsOf(stocks)))
    .where((query) =>
      query.exists(
        query
          .selectFrom('movimentos as m')
          .whereRef('m.filial_id', '=', 's.filial_id')
          .whereRef('m.produto_id', '=', 's.produto_id')
          .where('documento', '<>', OPENING_DOCUMENT),
      ),
    )
    .execute();
  return planOpening(work, place, stocks, new Set(pluck(moved, 'produto_id')));
}
