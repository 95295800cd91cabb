import { indexBy, type InputOf, pluralise, refusal, type Schema } from '@webgestor/contract';
import {
  abcRanking,
  daysBetween,
  demandSeries,
  type IsoDate,
  plainTarget,
  targetStock,
  toLocalTime,
} from '@webgestor/core';
import { type Database, excluded, insertRows } from '@webgestor/database';
import { inTransit } from '@webgestor/inventory/server';
import { handle, type Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { type Insertable, sql } from 'kysely';
import { assistantContract, MAX_QUANTITY } from '../assistant/assistant.contract.ts';
import { openDraft } from '../assistant/drafts.server.ts';
import { isStanding, orderLines } from '../orders/order-lines.server.ts';
import { curveOf, type OrderSettings } from '../settings/settings.contract.ts';
import { readSettings } from '../settings/settings.server.ts';
import { type Demand, demandOf, shelfEvents } from './demand.server.ts';
import { lastSuppliers } from './last-suppliers.server.ts';
import { type OrderFigures, suggest } from './suggestion.ts';

const MAX_DAYS_ANALYSED = 731;

type Request = InputOf<typeof assistantContract.analyse>['filtros'];

interface Supply extends Omit<OrderFigures, 'demanda' | 'soma_minimo' | 'equivalentes'> {
  produto_id: number;
  equivalentes: string | null;
  ultimo_fornecedor_id: number | null;
  prazo_entrega: number;
}

const NO_DEMAND = { vendido: '0', lucro: '0', days: [], units: [] };

/** What a store has and expects of each product worth a row: those that sold, that have a minimum, or that were typed. */
async function supplyOf(
  work: Work,
  storeId: number,
  draftId: number,
  soldIds: number[],
  settings: OrderSettings,
): Promise<Supply[]> {
  const { tx, now } = work;
  const withEquivalents = settings.ANALISE_PRODUTOS_EQUIVALENTES === 'S';
  const { rows } = await sql<Supply>`
    select p.produto_id, p.prod_estminimo as minimo, coalesce(s.saldo, 0) as saldo,
      coalesce(open.quantidade, 0) as em_aberto,
           coalesce(coming.quantidade, 0) as a_caminho,
           case when ${withEquivalents} then coalesce(related.saldo, 0) end as equivalentes,
           last.fornecedor_id as ultimo_fornecedor_id,
           coalesce(pack.embalagem, box.embalagem, terms.embalagem, 1) as embalagem,
           coalesce(terms.prazo_entrega, ${Number(settings.ANALISE_PRAZO_ENTREGA)}) as prazo_entrega
    from produtos p
    left join saldos s on s.produto_id = p.produto_id and s.filial_id = ${storeId}
    left join (
      select produto_id, sum(pendente) as quantidade
      from ${orderLines(sql`filial_id = ${storeId} and ${isStanding(now)}`)} lines
      group by 1
    ) open on open.produto_id = p.produto_id
    left join (
      select produto_id, sum(quantidade) as quantidade
      from (${inTransit(work)}) sent
      where filial_id = ${storeId}
      group by 1
    ) coming on coming.produto_id = p.produto_id
    left join (
      select r.produto_id, sum(saldo) as saldo
      from produtos_relacionados r
      join saldos s on s.produto_id = r.produto_id_relacionado
      where ${withEquivalents} and filial_id = ${storeId} and saldo > 0 group by 1
    ) related on related.produto_id = p.produto_id
    left join ${lastSuppliers(now, settings, sql`filial_id = ${storeId}`)} last on last.produto_id = p.produto_id
    left join condicoes_compra terms on terms.fornecedor_id = coalesce(last.fornecedor_id, p.fornecedor_id)
    left join embalagens_compra pack on pack.produto_id = p.produto_id
      and pack.fornecedor_id = coalesce(last.fornecedor_id, p.fornecedor_id)
    left join (
      select produto_id, fornecedor_id, min(fator)::integer as embalagem from embalagens_fornecedor where unidade <> ''
      group by 1, 2 having min(fator) between 2 and ${MAX_QUANTITY}
    ) box on box.produto_id = p.produto_id and box.fornecedor_id = coalesce(last.fornecedor_id, p.fornecedor_id)
    where p.prod_ativo and (p.prod_estminimo > 0 or p.produto_id in (select unnest(${soldIds}::integer[])))
       or p.produto_id in (select produto_id from itens_pedido where pedido_id = ${draftId} and digitado)`.execute(tx);
  return rows;
}

/** Gives a product's class. One that did not sell is in the last. */
function classifier(demand: readonly Demand[], settings: OrderSettings): (productId: number) => string | null {
  if (settings.ANALISE_CURVA_ABC === 'N') return () => null;
  const values = demand.map(({ produto_id, receita, vendido }) => ({
    id: produto_id,
    value: settings.CURVA_TIPO === 'R' ? receita : vendido,
  }));
  const classes = new Map(abcRanking(values, curveOf(settings)).map(({ item, className }) => [item.id, className]));
  return (productId) => classes.get(productId) ?? settings.CURVA_C_NOME;
}

/** Most products sell a unit or two and hold as many, so thousands of rows are the very same calculation. */
function rememberer<Answer>(): (key: string, calculate: () => Answer) => Answer {
  const known = new Map<string, Answer>();
  return (key, calculate) => known.get(key) ?? known.set(key, calculate()).get(key)!;
}

function seriesKey(series: readonly number[]): string {
  return series.reduce((text, units, day) => (units === 0 ? text : `${text} ${day}:${units}`), String(series.length));
}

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

export async function analyse(work: Work, request: Request): Promise<{ msg: string }> {
  const { tx, now } = work;
  const { filial_id, dataI, dataF, dias } = request;
  const pedido_id = await openDraft(work, request);
  const store = await requireStoreRow(tx, filial_id);
  const length = periodLength(request, toLocalTime(now, store.fuso).date);
  const settings = await readSettings(tx);
  const nivel_servico = settings.ANALISE_METODO === 'E' ? Number(settings.ANALISE_NIVEL_SERVICO) : null;
  const soma_minimo = settings.ANALISE_MULTIPLICA_EST_MINIMO === 'S';

  const demand = await demandOf(tx, filial_id, request, settings);
  const sold = indexBy(demand, ({ produto_id }) => produto_id);
  const supply = await supplyOf(work, filial_id, pedido_id, [...sold.keys()], settings);
  const events = nivel_servico === null ? null : await shelfEvents(tx, store, request);
  const classOf = classifier(demand, settings);
  const [targets, quantities] = [rememberer<string>(), rememberer<number>()];

  const rows = supply.map((product) => {
    const { vendido, lucro, ...lines } = sold.get(product.produto_id) ?? NO_DEMAND;
    const series = events && demandSeries(lines, events.get(product.produto_id) ?? [], length);
    const periods = dias + product.prazo_entrega;
    const demanda = series
      ? targets(`${periods} ${seriesKey(series)}`, () =>
          String(targetStock({ demand: series, periods, serviceLevel: Number(nivel_servico) / 100 })),
        )
      : targets(vendido, () =>
          plainTarget({ unitsSold: vendido, daysAnalysed: length, daysToSupply: dias }).toString(),
        );
    const { minimo, saldo, equivalentes, em_aberto, a_caminho, embalagem } = product;
    const figures = {
      demanda,
      minimo,
      soma_minimo,
      saldo,
      equivalentes: equivalentes ?? '0',
      em_aberto,
      a_caminho,
      embalagem,
    };
    return {
      ...product,
      pedido_id,
      vendido,
      lucro,
      demanda,
      curva_classe: classOf(product.produto_id),
      dias_sem_estoque: length - (series?.length ?? length),
      pedido_qtpedido: quantities(Object.values(figures).join(), () => suggest(figures).units),
    };
  });
  await replaceItems(tx, pedido_id, rows);
  await tx
    .updateTable('pedidos')
    .set({ data_inicio: dataI, data_final: dataF, dias, nivel_servico, soma_minimo })
    .where('pedido_id', '=', pedido_id)
    .execute();
  const wanted = rows.filter(({ pedido_qtpedido }) => pedido_qtpedido > 0).length;
  return {
    msg: `${pluralise(rows.length, 'produto analisado', 'produtos analisados')}, ${wanted.toLocaleString('pt-BR')} com sugestão de compra.`,
  };
}

export const analysisRoute = handle(assistantContract.analyse, ({ filtros }, work) => analyse(work, filtros));
