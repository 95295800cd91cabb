import { addMonths, startOfMonth, toLocalTime } from '@webgestor/core';
import { mapInTurns, refusal } from '@webgestor/platform/contract';
import { among, type Area, handle, type Work } from '@webgestor/platform/server';
import { requireStoreRow } from '@webgestor/stores/server';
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

const RECENT_INVOICES = 300;

/** A store, and those of the actor's that take its prices. */
function followers({ actor }: Work, storeId: number): RawBuilder<unknown> {
  return sql`select filial_id from herancas where origem_id = ${storeId} and ${among('filial_id', actor.storeIds)}`;
}

async function recentInvoices(work: Work, storeId: number): Promise<ChoosableInvoice[]> {
  const { rows } = await sql<ChoosableInvoice>`
    select n.cab_nota_id, n.filial_id, f.fantasia, r.nota_fiscal, n.data_recebimento, r.valor_total, s.fornecedor
    from notas n join notas_recebidas r using (chave) join filiais f on f.filial_id = n.filial_id join fornecedores s using (fornecedor_id)
    where n.excluida_em is null and n.filial_id in (${followers(work, storeId)})
    order by n.entrada desc, n.cab_nota_id desc limit ${RECENT_INVOICES}`.execute(work.tx);
  return rows;
}

const products = handle(
  repricingContract.products,
  async ({ pagina = 1, porPagina = 10, margens, ...selection }, work) => {
    if (selection.filtros.some(({ tipo }) => tipo === 'nota') && !selection.nota_especifica) {
      const notas = await recentInvoices(work, selection.filial_id);
      return { retorno: [], notas, total: notas.length };
    }
    if (!hasFilter(selection)) throw refusal('no-filter', NO_FILTER);
    const { retorno, total } = await productsPage(work, selection, pagina, porPagina);
    return { retorno: margens ? await mapInTurns(retorno, withMargins) : retorno, total, notas: [] };
  },
);

const volumes = handle(repricingContract.volumes, async ({ filial_id }, work) => {
  const thisMonth = startOfMonth(toLocalTime(work.now, (await requireStoreRow(work.tx, filial_id)).fuso).date);
  const { rows } = await sql<{ produto_id: number; quantidade: string }>`
    select i.produto_id, sum(i.itemvend_quant) as quantidade
    from vendas v join itens_venda i using (venda_id)
    where v.filial_id in (${followers(work, filial_id)}) and v.dia >= ${addMonths(thisMonth, -1)} and v.dia < ${thisMonth} and not v.cancelado
      and not exists (select from precos o where (o.produto_id, o.filial_id) = (i.produto_id, v.filial_id) and o.filial_id <> ${filial_id} and o.prod_prvenda is not null)
    group by i.produto_id`.execute(work.tx);
  return { lista: rows };
});

const save = handle(repricingContract.save, async (input, work) =>
  storeRepricing(work, { ...input, filtro: await describeSelection(work.tx, input) }),
);

export const repricingArea: Area = {
  screens: [repricingScreen],
  routes: [products, volumes, save, ...historyRoutes, ...columnRoutes],
};
