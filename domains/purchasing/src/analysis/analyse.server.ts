import { type InputOf, pluck, pluralise, refusal, type Schema } from '@webgestor/contract';
import { daysBetween, type IsoDate, toLocalTime } from '@webgestor/core';
import { type Database, excluded, insertRows } from '@webgestor/database';
import { handle, type Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { omit } from 'es-toolkit';
import { type Insertable, sql } from 'kysely';
import { assistantContract } from '../assistant/assistant.contract.ts';
import { openDraft } from '../assistant/drafts.server.ts';
import { readSettings } from '../settings/settings.server.ts';
import { demandOf } from './demand.server.ts';
import { suggest } from './suggestion.ts';
import { supplyOf } from './supply.server.ts';
import { targetsOf } from './targets.server.ts';

const MAX_DAYS_ANALYSED = 731;

type Request = InputOf<typeof assistantContract.analyse>['filtros'];

function periodLength({ dataI, dataF }: Request, today: IsoDate): number {
  const length = daysBetween(dataI, dataF) + 1;
  const fault =
    (length < 1 && 'A data final não pode ser anterior à inicial.') ||
    (dataF > today && 'A data final não pode ser futura.') ||
    (length > MAX_DAYS_ANALYSED && 'Analise no máximo dois anos.');
  if (fault) throw refusal('invalid-input', fault, { field: 'dataF' });
  return length;
}

async function replaceItems(
  tx: Database,
  draftId: number,
  rows: readonly (Insertable<Schema['itens_pedido']> & { produto_id: number })[],
): Promise<void> {
  await tx
    .deleteFrom('itens_pedido')
    .where('pedido_id', '=', draftId)
    .where('produto_id', 'not in', sql<number>`(select unnest(${rows.map(({ produto_id }) => produto_id)}::integer[]))`)
    .execute();
  if (!rows[0]) return;
  const kept = sql<number>`
    case when itens_pedido.digitado then itens_pedido.pedido_qtpedido else excluded.pedido_qtpedido end`;
  const columns = Object.keys(rows[0]).filter((name) => !['pedido_id', 'produto_id'].includes(name));
  await insertRows(tx, 'itens_pedido', rows)
    .onConflict((conflict) =>
      conflict.columns(['pedido_id', 'produto_id']).doUpdateSet({ ...excluded(...columns), pedido_qtpedido: kept }),
    )
    .execute();
}

/**
 * Gives a row to each product that sold, that has a minimum, or that was typed. With `soldOut`, the draft keeps only those
 * products, and each is to have at least one unit.
 */
export async function analyse(work: Work, request: Request, soldOut?: ReadonlySet<number>): Promise<{ msg: string }> {
  const { tx, now } = work;
  const { filial_id, dataI, dataF, dias } = request;
  const pedido_id = await openDraft(work, request);
  const store = await requireStoreRow(tx, filial_id);
  const length = periodLength(request, toLocalTime(now, store.fuso).date);
  const settings = await readSettings(tx);
  const soma_minimo = settings.ANALISE_MULTIPLICA_EST_MINIMO === 'S';
  const limite_dias = Number(settings.ANALISE_LIMITE_DIAS);

  const demand = await demandOf(tx, filial_id, request, settings);
  const ids = [...pluck(demand, 'produto_id'), ...(soldOut ?? [])];
  const worthARow = sql`
    p.prod_ativo and (p.prod_estminimo > 0 or p.produto_id in (select unnest(${ids}::integer[])))
    or p.produto_id in (select produto_id from itens_pedido where pedido_id = ${pedido_id} and digitado)`;
  const supply = await supplyOf(work, filial_id, settings, worthARow);
  const targets = await targetsOf(work, { ...request, store, length, demand, settings }, supply);

  // Most products sell a unit or two and hold as many, so thousands of rows are the very same calculation.
  const quantities = new Map<string, number>();
  const rows = supply.flatMap((product, index) => {
    if (soldOut?.has(product.produto_id) === false) return [];
    const target = targets[index]!;
    const demanda = soldOut && target.demanda === '0' ? '1' : target.demanda;
    const { minimo, saldo, em_aberto, a_caminho, embalagem } = product;
    const held = { saldo, equivalentes: product.equivalentes ?? '0', em_aberto, a_caminho };
    const figures = { demanda, limite: target.limite, minimo, soma_minimo, embalagem, ...held };
    const key = Object.values(figures).join();
    const pedido_qtpedido = quantities.get(key) ?? suggest(figures).units;
    quantities.set(key, pedido_qtpedido);
    const marks = { orcado: false, em_falta: soldOut !== undefined };
    return { ...omit(product, ['custo']), ...target, ...marks, pedido_id, demanda, pedido_qtpedido };
  });
  await replaceItems(tx, pedido_id, rows);
  await tx
    .updateTable('pedidos')
    .set({ data_inicio: dataI, data_final: dataF, dias, limite_dias, soma_minimo })
    .where('pedido_id', '=', pedido_id)
    .execute();
  const wanted = rows.filter(({ pedido_qtpedido }) => pedido_qtpedido > 0).length;
  const limited =
    dias > limite_dias
      ? ` As sugestões param em ${pluralise(limite_dias, 'dia')} de venda, o limite de Configurar.`
      : '';
  return {
    msg: `${pluralise(rows.length, 'produto analisado', 'produtos analisados')}, ${wanted.toLocaleString('pt-BR')} com sugestão de compra.${limited}`,
  };
}

export const analysisRoute = handle(assistantContract.analyse, ({ filtros }, work) => analyse(work, filtros));
