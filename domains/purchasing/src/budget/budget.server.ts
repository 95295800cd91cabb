import { JOINED_STOCK, referenceCost } from '@webgestor/catalog/server';
import { pluralise, refusal } from '@webgestor/contract';
import {
  type BudgetLine,
  decimal,
  fillBudgets,
  formatMoney,
  type OrderOutlook,
  orderOutlook,
  sum,
} from '@webgestor/core';
import { among, rowsOf } from '@webgestor/database';
import { handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { type OrderFigures, suggest } from '../analysis/suggestion.ts';
import type { DraftFilter, DraftKey } from '../assistant/assistant.contract.ts';
import { lockSession, storesIn } from '../assistant/drafts.server.ts';
import { conditionsOf } from '../assistant/list-draft.server.ts';
import { budgetContract, type Outlook } from './budget.contract.ts';

/** The sums that are shown, in percent of the one asked about. */
const STEPS = [100, 110, 125, 150];

interface Row extends Omit<OrderFigures, 'demanda'> {
  pedido_id: number;
  produto_id: number;
  pedido_qtpedido: number;
  digitado: boolean;
  demanda: string | null;
  previsao: number;
  variancia: number | null;
  custo: string | null;
  preco: string | null;
}

type Line = BudgetLine & Pick<Row, 'pedido_id' | 'produto_id'>;

function toLine(row: Row): Line {
  const { pedido_id, produto_id, demanda, limite, previsao, variancia } = row;
  const fixed = row.digitado || demanda === null;
  const suggested = demanda === null ? null : suggest({ ...row, demanda });
  return {
    pedido_id,
    produto_id,
    fixed,
    // With no forecast, sales are taken to come one by one, at the period's average.
    demand: { mean: previsao, variance: variancia ?? previsao },
    available: suggested?.available.toNumber() ?? 0,
    quantity: fixed ? row.pedido_qtpedido : suggested!.units,
    most: fixed || limite === null ? 0 : suggest({ ...row, demanda: String(limite) }).units,
    packSize: row.embalagem,
    cost: row.custo,
    price: row.preco,
  };
}

/** The rows that the filters leave, whether or not they now ask for anything. */
async function linesOf(work: Work, { filial_id, sessao_id, ...filter }: DraftKey & DraftFilter): Promise<Line[]> {
  const { rows } = await sql<Row>`
    select i.pedido_id, i.produto_id, i.pedido_qtpedido, i.digitado, i.demanda, i.limite, i.minimo, d.soma_minimo,
      i.saldo, coalesce(i.equivalentes, 0) as equivalentes, i.em_aberto, i.a_caminho,
      coalesce(i.embalagem, 1) as embalagem, i.variancia,
      coalesce(i.previsao, greatest(i.vendido, 0) * d.dias / (d.data_final - d.data_inicio + 1), 0) as previsao,
      round(${referenceCost(work, JOINED_STOCK)}, 2) as custo,
      coalesce(i.preco_venda, (
        select prod_prvenda from precos_vigentes v
        where v.produto_id = i.produto_id and v.filial_id = d.filial_id)) as preco
    from pedidos d
    join itens_pedido i using (pedido_id)
    join produtos p on p.produto_id = i.produto_id
    left join saldos s on s.filial_id = d.filial_id and s.produto_id = i.produto_id
    where d.sessao_id = ${sessao_id} and ${among('d.filial_id', storesIn(work, filial_id))}
      and ${sql.join(conditionsOf({ ...filter, todos_produtos: true }), sql` and `)}
    order by i.produto_id, i.pedido_id`.execute(work.tx);
  return rows.map(toLine);
}

function toOutlook({ quantities, cost, served, profit }: OrderOutlook): Outlook {
  return {
    valor: cost.toFixed(2),
    itens: quantities.filter((units) => units > 0).length,
    atendido: served === null ? null : (100 * served).toFixed(1),
    lucro: profit.toFixed(2),
  };
}

const plan = handle(budgetContract.plan, async ({ valor, ...draft }, work) => {
  const lines = await linesOf(work, draft);
  const suggested = orderOutlook(lines);
  const budgets = STEPS.map((percent) =>
    decimal(valor ?? suggested.cost)
      .times(percent)
      .dividedBy(100)
      .toFixed(2),
  );
  const steps = fillBudgets(lines, budgets).map((each, index) => ({ ...toOutlook(each), orcamento: budgets[index]! }));
  const typed = lines.filter(({ fixed }) => fixed).map(({ cost, quantity }) => decimal(cost ?? '0').times(quantity));
  return {
    estoque: toOutlook(orderOutlook(lines.map((line) => ({ ...line, quantity: 0 })))),
    sugerido: toOutlook(suggested),
    lista: steps.filter((step, index) => step.valor !== steps[index - 1]?.valor),
    digitado: sum(typed).toFixed(2),
    sem_custo: lines.filter(({ cost, quantity }) => quantity > 0 && !Number(cost)).length,
  };
});

const apply = handle(budgetContract.apply, async ({ valor, ...draft }, work) => {
  await lockSession(work.tx, draft.sessao_id);
  const lines = await linesOf(work, draft);
  if (lines.every(({ fixed }) => fixed))
    throw refusal('not-analysed', 'Não há sugestões para ajustar. Use Ações, Analisar.', { status: 409 });
  const filled = fillBudgets(lines, [valor])[0]!;
  if (filled.cost.gt(valor)) {
    const message = `Só as quantidades digitadas já custam ${formatMoney(filled.cost)}. Reduza-as ou aumente o orçamento.`;
    throw refusal('budget-too-small', message, { field: 'valor' });
  }
  const changes = lines.flatMap(({ pedido_id, produto_id, fixed, quantity }, index) => {
    const pedido_qtpedido = filled.quantities[index]!;
    return fixed ? [] : { pedido_id, produto_id, pedido_qtpedido, orcado: pedido_qtpedido !== quantity };
  });
  await sql`
    update itens_pedido i
    set pedido_qtpedido = c.pedido_qtpedido, orcado = c.orcado
    from ${rowsOf('itens_pedido', changes)} c
    where (i.pedido_id, i.produto_id) = (c.pedido_id, c.produto_id)
      and (i.pedido_qtpedido, i.orcado) <> (c.pedido_qtpedido, c.orcado)`.execute(work.tx);
  return {
    msg: `O pedido ficou com ${pluralise(toOutlook(filled).itens, 'item', 'itens')}, em ${formatMoney(filled.cost)}.`,
  };
});

export const budgetRoutes = [plan, apply];
