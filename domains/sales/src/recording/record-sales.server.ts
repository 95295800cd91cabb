import { indexBy, pluck } from '@webgestor/contract';
import { clientsByTaxId } from '@webgestor/customers/server';
import { among, asJson, insertRows } from '@webgestor/database';
import { moveStock, type SaleCost, type StockMovement } from '@webgestor/inventory/server';
import { type CreditSale, recordClientSales } from '@webgestor/receivables/server';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { openCashRegisters } from '../cash-registers/open-registers.server.ts';
import { judgeSales } from '../overcharges/judge-sales.server.ts';
import { adoptReturns } from '../returns/return-notes.server.ts';
import { cancelledAmong } from './cancel-sales.server.ts';
import { loadCommissions } from './commissions.server.ts';
import { addToSummary, markDays } from './daily-summary.server.ts';
import { headRow, type PlacedSale } from './sale-rows.ts';
import { liveLines, namesOf, type Sale } from './sale.ts';
import { countKits } from './sold-goods.server.ts';
import { storeClocks } from './store-clocks.server.ts';

type StoredSale = PlacedSale & { venda_id: number };

async function place({ tx }: Work, sales: readonly Sale[]): Promise<PlacedSale[]> {
  const momentAt = await storeClocks(tx);
  const cancelled = await cancelledAmong(tx, sales.flatMap(namesOf));
  const clients = await clientsByTaxId(
    tx,
    sales.flatMap(({ cpf_cupom }) => cpf_cupom ?? []),
  );
  return sales.map((sale) => ({
    ...sale,
    moment: momentAt(sale.filial_id, sale.at),
    cliente_id: sale.till?.cliente_id ?? clients.get(sale.cpf_cupom ?? '')?.cliente_id ?? null,
    cancelado: namesOf(sale).some((name) => cancelled.has(name)),
  }));
}

function movementsOf(sale: Sale): StockMovement[] {
  return liveLines(sale).map(({ linha, produto_id, quantity, batches }) => ({
    kind: 'sale',
    filial_id: sale.filial_id,
    produto_id,
    at: sale.at,
    document: sale.documento,
    line: linha,
    quantity,
    batches,
  }));
}

function lineRow(venda_id: number, { linha, produto_id, quantity, gross, net }: Sale['lines'][number]) {
  return { venda_id, linha, produto_id, itemvend_quant: quantity, total_tabela: gross, itemvend_total: net };
}

async function insertParts({ tx }: Work, sales: readonly StoredSale[], costs: readonly SaleCost[]): Promise<void> {
  const costOf = indexBy(costs, ({ documento, linha }) => `${documento}/${linha}`);
  const commissionOn = await loadCommissions(tx, sales);
  const items = sales.flatMap((sale) =>
    liveLines(sale).map((line) => {
      const cost = costOf.get(`${sale.documento}/${line.linha}`);
      return Object.assign(lineRow(sale.venda_id, line), {
        cfop: line.cfop,
        subsidio: line.subsidy ?? '0',
        kit_id: line.kit_id,
        comissao: commissionOn(sale, line),
        custo_medio: cost?.custo_medio,
        custo_ultima_compra: cost?.custo_ultima_compra,
      });
    }),
  );
  await insertRows(tx, 'itens_venda', items).execute();
  const struck = sales.flatMap(({ venda_id, lines }) =>
    lines.filter(({ cancelled }) => cancelled).map((line) => lineRow(venda_id, line)),
  );
  await insertRows(tx, 'itens_cancelados', struck).execute();
  const payments = sales.flatMap(({ venda_id, payments }) =>
    payments.map(({ code, amount }) => ({ venda_id, forma: code, valor: amount })),
  );
  await insertRows(tx, 'pagamentos_venda', payments).execute();
  const cards = sales.flatMap(({ venda_id, till }) =>
    (till?.cards ?? []).map((card, index) => ({ venda_id, ordem: index + 1, ...card })),
  );
  if (cards.length > 0) await insertRows(tx, 'cartoes_venda', cards).execute();
}

function asClientSale(sale: StoredSale): CreditSale[] {
  const { venda_id, cliente_id, filial_id, moment, till, cancelado } = sale;
  if (cliente_id === null || cancelado) return [];
  const credit = till?.credit && { ...till.credit, convenio_id: till.convenio_id ?? null };
  return [{ venda_id, cliente_id, filial_id, at: moment.instante, dia: moment.dia, lines: liveLines(sale), credit }];
}

/** The one way to record sales, which must be new. One whose cancellation came first is recorded as cancelled. */
export async function recordSales(work: Work, given: readonly Sale[]): Promise<void> {
  const { tx } = work;
  if (given.length === 0) return;
  await lockStores(tx, pluck(given, 'filial_id'));
  const placed = await place(work, given);
  const costs = await moveStock(work, { added: placed.filter(({ cancelado }) => !cancelado).flatMap(movementsOf) });
  const heads = await insertRows(tx, 'vendas', placed.map(headRow)).returning(['documento', 'venda_id']).execute();
  const ids = new Map(heads.map(({ documento, venda_id }) => [documento, venda_id]));
  const sales = placed.map((sale) => Object.assign(sale, { venda_id: ids.get(sale.documento)! }));

  await insertParts(work, sales, costs);
  await judgeSales(work, sales);
  await countKits(
    work,
    sales.filter(({ lines }) => lines.some(({ kit_id }) => kit_id)).map(({ venda_id }) => venda_id),
  );
  await openCashRegisters(
    tx,
    sales.map(({ filial_id, moment, till }) => ({ ...moment, filial_id, caixa_id: till?.caixa_id })),
  );
  await recordClientSales(work, sales.flatMap(asClientSale));
  await addToSummary(tx, { sales: [...ids.values()] }, 1);
  await adoptReturns(work, sales.flatMap(namesOf));
}

/** Keeps sale lines at the cost that the ledger now gives them. A return's cost is read from the ledger itself. */
export async function applySaleCosts({ tx }: Work, costs: readonly SaleCost[]): Promise<void> {
  const { rows } = await sql<{ venda_id: number }>`
    update itens_venda i set custo_medio = given.custo_medio, custo_ultima_compra = given.custo_ultima_compra
    from json_to_recordset(${asJson(costs)}) given
      (documento text, linha integer, custo_medio numeric, custo_ultima_compra numeric)
    join vendas v on v.documento = given.documento
    where i.venda_id = v.venda_id and i.linha = given.linha
    returning i.venda_id`.execute(tx);
  const named = among('documento', [...new Set(pluck(costs, 'documento'))]);
  const returns = await tx.selectFrom('devolucoes').select('devolucao_id').where(named).execute();
  await markDays(tx, { sales: [...new Set(pluck(rows, 'venda_id'))], returns: pluck(returns, 'devolucao_id') });
}
