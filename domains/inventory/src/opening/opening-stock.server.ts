import { fullName } from '@webgestor/catalog/contract';
import { findProducts } from '@webgestor/catalog/server';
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
import { groupBy, type OutputOf, pluck, refusal, type RowResult } from '@webgestor/platform/contract';
import {
  alphabetical,
  among,
  handle,
  joinAreas,
  requireStore,
  serveSheet,
  type SheetRow,
  type Work,
} from '@webgestor/platform/server';
import { headOffice, lockStores, requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { moveStock } from '../ledger/move-stock.server.ts';
import { fromRow, type StockMovement } from '../ledger/movement-rows.ts';
import { listOpenings, openingStockScreen, stockSheet } from './opening-stock.contract.ts';

const DOCUMENT = 'estoque-inicial';

type Row = SheetRow<typeof stockSheet>;
type Counted = Pick<StockMovement, 'quantity' | 'unitCost' | 'batches'>;

/** A product's rows, one for each batch, as one count at their average cost. */
function countOf(rows: readonly Row[]): Counted {
  const values = rows.map((row) => row.values);
  const costed = values.filter(
    ({ prod_prcompra, prod_saldo }) => decimal(prod_prcompra ?? '0').gt(0) && decimal(prod_saldo).gt(0),
  );
  const value = sum(costed.map(({ prod_saldo, prod_prcompra }) => decimal(prod_saldo).times(prod_prcompra!)));
  return {
    quantity: sum(pluck(values, 'prod_saldo')),
    unitCost: costed.length > 0 ? roundUnitCost(value.dividedBy(sum(pluck(costed, 'prod_saldo')))) : null,
    batches: values.flatMap(({ num_lote, validade, prod_saldo }) =>
      num_lote && decimal(prod_saldo).gt(0)
        ? [{ number: num_lote, expiresOn: validade ?? null, quantity: prod_saldo }]
        : [],
    ),
  };
}

function describe({ quantity, unitCost }: Counted): string {
  return `${formatQuantity(quantity)} un. ${unitCost ? `a ${formatMoney(unitCost)}` : 'sem custo'}`;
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

async function openingCounts(
  { tx }: Work,
  storeId: number,
  productIds: number[],
): Promise<Map<number, StockMovement[]>> {
  const rows = await tx
    .selectFrom('movimentos')
    .selectAll()
    .where('filial_id', '=', storeId)
    .where(among('produto_id', productIds))
    .where('documento', '=', DOCUMENT)
    .orderBy('linha')
    .execute();
  return groupBy(rows.map(fromRow), ({ produto_id }) => produto_id);
}

const openingStock = serveSheet({
  kind: stockSheet,
  entity: 'movimentos',
  async plan(work, rows, { filial_id: chosen, data }) {
    const { tx, actor, now } = work;
    const { filial_id, fantasia, fuso } = await (chosen ? requireStoreRow(tx, chosen) : headOffice(tx));
    requireStore(actor, filial_id);
    const today = toLocalTime(now, fuso).date;
    if (data && data > today)
      throw refusal('future-date', 'A data do estoque inicial não pode estar no futuro.', { field: 'data' });
    const startOf = (day: IsoDate): string => toInstant(`${day}T00:00:00`, fuso).toISOString();
    const at = startOf(data ?? today);
    await lockStores(tx, [filial_id]);

    const find = await findProducts(tx, filial_id, pluck(rows, 'values'));
    const byProduct = groupBy(rows, ({ values }) => find(values));
    const earlier = await openingCounts(
      work,
      filial_id,
      [...byProduct.keys()].flatMap((product) => product?.produto_id ?? []),
    );
    const [added, reversed]: [StockMovement[], StockMovement[]] = [[], []];

    const results = [...byProduct].flatMap(([product, own]): RowResult[] => {
      if (!product) {
        const msg = 'Produto não cadastrado. Importe antes a planilha de produtos.';
        return own.map(({ line, values }) => ({
          linha: line,
          situacao: 'recusado',
          registro: [values.cod_barras ?? values.codigo, values.produto].filter(Boolean).join(' · '),
          msg,
        }));
      }
      const { produto_id } = product;
      const [count, before = []] = [countOf(own), earlier.get(produto_id)];
      const last = before.at(-1);
      // With no date given, a count that is already there keeps its own.
      const instant = data ? at : (last?.at ?? at);
      const situacao = !last ? 'criado' : isSame(last, count) && last.at === instant ? 'igual' : 'alterado';
      if (situacao !== 'igual') {
        reversed.push(...before);
        added.push({
          ...count,
          filial_id,
          produto_id,
          kind: 'count',
          at: instant,
          document: DOCUMENT,
          line: produto_id,
        });
      }
      const msg = `${situacao === 'alterado' ? `${describe(last!)} → ` : ''}${describe(count)}${own.length > 1 ? `, somando ${own.length} linhas` : ''}`;
      return own.map(({ line }) => ({ linha: line, situacao, registro: fullName(product), msg }));
    });

    return {
      results,
      notes: [`Saldo de ${fantasia} no começo do dia ${formatDate(data ?? today)}.`],
      apply: async () => void (await moveStock(work, { added, reversed })),
    };
  },
});

const openings = handle(listOpenings, async (_input, { tx, actor }) => {
  const { rows } = await sql<OutputOf<typeof listOpenings>['lista'][number]>`
    select f.filial_id, fantasia, (max(instante) at time zone fuso)::date as data, count(produto_id) as produtos,
      coalesce(sum(quantidade), 0) as quantidade, coalesce(sum(round(quantidade * custo_informado, 2)), 0.00) as valor
    from filiais f left join movimentos m on m.filial_id = f.filial_id and m.documento = ${DOCUMENT}
    where ${among('f.filial_id', actor.storeIds)}
    group by f.filial_id order by is_central desc, ${alphabetical('fantasia')}`.execute(tx);
  return { lista: rows };
});

export const openingStockArea = joinAreas({ screens: [openingStockScreen], routes: [openings] }, openingStock);
