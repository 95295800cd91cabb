import { fullName } from '@webgestor/catalog/contract';
import { rowsByProduct, type StockRow } from '@webgestor/catalog/server';
import type { OutputOf, RowResult } from '@webgestor/contract';
import { decimal, roundUnitCost, sellingUnits } from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import { serveSheet } from '@webgestor/files';
import { handle, joinAreas, requireStore } from '@webgestor/server';
import { headOffice, lockStores, requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { OPENING_DOCUMENT } from '../ledger/documents.server.ts';
import { openingStockStep } from './first-step.server.ts';
import { listOpenings, openingStockScreen, stockSheet } from './opening-stock.contract.ts';
import { planOpening } from './plan-opening.server.ts';

/** A row under a box's barcode counts and costs boxes. */
function inSellingUnits({ fator, ...row }: StockRow & { fator: string }): StockRow {
  if (fator === '1') return row;
  const { prod_saldo, prod_prcompra } = row.values;
  const cost = prod_prcompra && roundUnitCost(decimal(prod_prcompra).dividedBy(fator)).toString();
  return {
    ...row,
    values: { ...row.values, prod_saldo: sellingUnits(prod_saldo, fator).toString(), prod_prcompra: cost },
  };
}

const openingStock = serveSheet({
  kind: stockSheet,
  entity: 'movimentos',
  async plan(work, rows, { filial_id: chosen, data }, { refused }) {
    const { tx, actor } = work;
    const { filial_id } = await (chosen ? requireStoreRow(tx, chosen) : headOffice(tx));
    requireStore(actor, filial_id);
    await lockStores(tx, [filial_id]);
    const { groups, refusals } = await rowsByProduct(tx, filial_id, rows, refused);
    const stocks = groups.map((group) => ({
      ...group,
      rows: group.rows.map(inSellingUnits),
      name: fullName(group.product),
    }));
    const { outcomes, ...plan } = await planOpening(work, { storeId: filial_id, date: data }, stocks);
    const results = stocks.flatMap(({ name, rows: own }, index) =>
      own.map(({ line }): RowResult => ({ linha: line, registro: name, ...outcomes[index]! })),
    );
    return { ...plan, results: [...results, ...refusals] };
  },
});

const openings = handle(listOpenings, async (_input, { tx, actor }) => {
  const { rows } = await sql<OutputOf<typeof listOpenings>['lista'][number]>`
    select f.filial_id, fantasia, (max(instante) at time zone fuso)::date as data, count(produto_id) as produtos,
      coalesce(sum(quantidade), 0) as quantidade, coalesce(sum(round(quantidade * custo_informado, 2)), 0.00) as valor
    from filiais f left join movimentos m on m.filial_id = f.filial_id and m.documento = ${OPENING_DOCUMENT}
    where ${among('f.filial_id', actor.storeIds)}
    group by f.filial_id order by is_central desc, ${alphabetical('fantasia')}`.execute(tx);
  return { lista: rows };
});

export const openingStockArea = joinAreas(
  { screens: [openingStockScreen], routes: [openings], firstSteps: [openingStockStep] },
  openingStock,
);
