import { mapInTurns, refusal } from '@webgestor/contract';
import { among, type Database, type Sql } from '@webgestor/database';
import { type Area, handle, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { withMargins } from './adjustment.ts';
import { columnRoutes } from './columns.server.ts';
import { historyRoutes } from './history.server.ts';
import {
  type ChoosableInvoice,
  hasFilter,
  NO_FILTER,
  repricingContract,
  repricingScreen,
} from './repricing.contract.ts';
import { describeSelection, productsPage } from './select-products.server.ts';
import { storeRepricing } from './store-repricing.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** The latest standing launches of the stores that a query gives. */
    recentInvoices(tx: Database, stores: Sql): Promise<ChoosableInvoice[]>;
    /** A query for the products of a launch, if it is of one of these stores. */
    invoiceProducts(launchId: number, storeIds: readonly number[]): Sql;
  }
}

/** A store, and those of the actor's that take its prices. */
export function followers({ actor }: Work, storeId: number): RawBuilder<unknown> {
  return sql`select filial_id from herancas where origem_id = ${storeId} and ${among('filial_id', actor.storeIds)}`;
}

const products = handle(
  repricingContract.products,
  async ({ pagina = 1, porPagina = 10, margens, ...selection }, work) => {
    if (selection.filtros.some(({ tipo }) => tipo === 'nota') && !selection.nota_especifica) {
      const notas = await work.callbacks.recentInvoices(work.tx, followers(work, selection.filial_id));
      return { retorno: [], notas, total: notas.length };
    }
    if (!hasFilter(selection)) throw refusal('no-filter', NO_FILTER);
    const { retorno, total } = await productsPage(work, selection, pagina, porPagina);
    return { retorno: margens ? await mapInTurns(retorno, withMargins) : retorno, total, notas: [] };
  },
);

const save = handle(repricingContract.save, async (input, work) =>
  storeRepricing(work, { ...input, filtro: await describeSelection(work, input) }),
);

export const repricingArea: Area = {
  screens: [repricingScreen],
  routes: [products, save, ...historyRoutes, ...columnRoutes],
};
