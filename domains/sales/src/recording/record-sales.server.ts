import { sum, toLocalTime } from '@webgestor/core';
import { moveStock, type SaleCost, type StockMovement } from '@webgestor/inventory/server';
import { indexBy } from '@webgestor/platform/contract';
import { among, asJson, insertRows, type Work } from '@webgestor/platform/server';
import { allStores, lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { Sale } from './sale.ts';
import { addToSummaries } from './summaries.server.ts';

function movementsOf({ documento, filial_id, at, lines }: Sale): StockMovement[] {
  return lines.map(({ linha, produto_id, quantity, batches }) => ({
    kind: 'sale',
    filial_id,
    produto_id,
    at,
    document: documento,
    line: linha,
    quantity,
    batches,
  }));
}

async function insertHeads({ tx }: Work, sales: readonly Sale[], cancelled: Set<string>): Promise<Map<string, number>> {
  const stores = indexBy(await allStores(tx), ({ filial_id }) => filial_id);
  const rows = sales.map(({ at, lines, payments: _payments, ...head }) => {
    const instant = new Date(at);
    const { date, time } = toLocalTime(instant, stores.get(head.filial_id)!.fuso);
    const receita = sum(lines.map(({ net }) => net)).toFixed(2);
    return {
      ...head,
      venda_data_hora: instant,
      dia: date,
      hora: Number(time.slice(0, 2)),
      receita,
      cancelado: cancelled.has(head.documento),
    };
  });
  const inserted = await insertRows(tx, 'vendas', rows).returning(['documento', 'venda_id']).execute();
  return new Map(inserted.map(({ documento, venda_id }) => [documento, venda_id]));
}

/** The one way to record sales, which must be new. One whose cancellation came first is recorded as cancelled. */
export async function recordSales(work: Work, sales: readonly Sale[]): Promise<void> {
  const { tx } = work;
  if (sales.length === 0) return;
  await lockStores(
    tx,
    sales.map(({ filial_id }) => filial_id),
  );
  const cancellations = await tx
    .selectFrom('vendas_canceladas')
    .select('documento')
    .where(
      among(
        'documento',
        sales.map(({ documento }) => documento),
      ),
    )
    .execute();
  const cancelled = new Set(cancellations.map(({ documento }) => documento));
  const standing = sales.filter(({ documento }) => !cancelled.has(documento));

  const costs = indexBy(
    await moveStock(work, { added: standing.flatMap(movementsOf) }),
    ({ documento, linha }) => `${documento}/${linha}`,
  );
  const ids = await insertHeads(work, sales, cancelled);
  const items = sales.flatMap(({ documento, lines }) =>
    lines.map(({ linha, produto_id, cfop, quantity, gross, net }) => {
      const { custo_medio = null, custo_ultima_compra = null } = costs.get(`${documento}/${linha}`) ?? {};
      return {
        venda_id: ids.get(documento)!,
        linha,
        produto_id,
        cfop,
        itemvend_quant: quantity,
        total_tabela: gross,
        itemvend_total: net,
        custo_medio,
        custo_ultima_compra,
      };
    }),
  );
  await insertRows(tx, 'itens_venda', items).execute();
  const payments = sales.flatMap(({ documento, payments }) =>
    payments.map(({ code, amount }) => ({ venda_id: ids.get(documento)!, forma: code, valor: amount })),
  );
  await insertRows(tx, 'pagamentos_venda', payments).execute();
  await addToSummaries(
    tx,
    standing.map(({ documento }) => ids.get(documento)!),
    1,
  );
}

/** Keeps sale lines at the cost that the ledger now gives them. */
export async function applySaleCosts({ tx }: Work, costs: readonly SaleCost[]): Promise<void> {
  await sql`
    update itens_venda i set custo_medio = given.custo_medio, custo_ultima_compra = given.custo_ultima_compra
    from json_to_recordset(${asJson(costs)}) given (documento text, linha integer, custo_medio numeric, custo_ultima_compra numeric)
    join vendas v on v.documento = given.documento
    where i.venda_id = v.venda_id and i.linha = given.linha`.execute(tx);
}
