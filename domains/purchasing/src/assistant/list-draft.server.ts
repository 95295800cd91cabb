import { isFoundBy, JOINED_STOCK, referenceCost } from '@webgestor/catalog/server';
import { groupBy, refusal } from '@webgestor/contract';
import { aggregateStores, dailyAverage, daysOfCover, sum } from '@webgestor/core';
import { alphabetical, among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { pick } from 'es-toolkit';
import { type RawBuilder, sql } from 'kysely';
import { calculation, type Calculation, type DraftFilter, type DraftItem } from './assistant.contract.ts';
import { storesIn } from './drafts.server.ts';

type Row = Omit<DraftItem, 'pedido_mediavenda' | 'ciclo' | 'calculo' | 'lojas'> &
  Omit<Calculation, 'demanda'> & { demanda: string | null };

const ID_FILTERS = {
  categoria_id: 'p.categoria_id',
  subcategoria_id: 'p.subcategoria_id',
  fabricante_id: 'p.fornecedor_id',
  grupo_id: 'p.grupo_compra_id',
  last_fornecedor_id: 'i.ultimo_fornecedor_id',
} as const;

const idsIn = (list: string): number[] => list.split(',').map(Number);

/** Over products `p`, their draft rows `i` and their balances `s`. */
export function conditionsOf(filter: DraftFilter): RawBuilder<unknown>[] {
  const { busca, substancia_id, curva_classe, todos_produtos, saldo_zero } = filter;
  const byIds = (Object.keys(ID_FILTERS) as (keyof typeof ID_FILTERS)[]).map(
    (name) => filter[name] && among(ID_FILTERS[name], idsIn(filter[name])),
  );
  return [
    todos_produtos || busca
      ? sql`(p.prod_ativo or i.pedido_id is not null)`
      : sql`(i.pedido_qtpedido > 0 or i.digitado or i.em_falta)`,
    busca && isFoundBy(busca),
    ...byIds,
    substancia_id &&
      sql`
        p.produto_id in (select produto_id from produto_substancias
          where ${among('substancia_id', idsIn(substancia_id))})`,
    curva_classe && among('i.curva_classe', curva_classe.split(',')),
    saldo_zero && sql`coalesce(i.saldo, s.saldo, 0) <= 0`,
  ].flatMap((condition) => condition || []);
}

const CALCULATION = calculation.keyof().options;

function toItem(row: Row): DraftItem {
  const { demanda, vendido, dias_analisados, pedido_saldo } = row;
  const average = demanda === null ? '0' : dailyAverage(vendido, dias_analisados).toString();
  return Object.assign(row, {
    pedido_mediavenda: average,
    ciclo: daysOfCover(pedido_saldo, average)?.toString() ?? null,
    calculo: demanda === null ? null : { ...pick(row, CALCULATION), demanda },
  });
}

/** One row for each product in each of the stores' drafts, by product name. */
export async function draftItems(
  work: Work,
  sessionId: number,
  storeIds: readonly number[],
  filter: DraftFilter,
): Promise<DraftItem[]> {
  const { tx } = work;
  const { rows } = await sql<Row>`
    select d.pedido_id, d.filial_id, f.fantasia, d.data_final - d.data_inicio + 1 as dias_analisados, d.dias,
      d.limite_dias, d.soma_minimo,
           p.produto_id, p.produto, p.apresentacao, p.prod_lista, p.cod_barras, p.cod_barras_hospitalar, p.psicotropico,
           p.antimicrobiano,
           maker.fornecedor as fabricante, c.categoria, last.fornecedor as ultimo_fornecedor,
           coalesce(last.fornecedor_id, p.fornecedor_id) as fornecedor_id,
           coalesce(i.pedido_qtpedido, 0) as pedido_qtpedido, coalesce(i.digitado, false) as digitado, i.tipo_inclusao,
           i.curva_classe, coalesce(i.orcado, false) as orcado,
           i.nivel_classe, i.nivel_servico, i.vendido_antes, i.dias_antes, i.limite,
           coalesce(i.saldo, s.saldo, 0) as pedido_saldo, coalesce(i.minimo, p.prod_estminimo) as prod_estminimo,
           i.equivalentes as pedido_equivalentes, coalesce(i.vendido, 0) as pedido_totalvenda,
           coalesce(i.lucro, 0.00) as lucro,
           round(${referenceCost(work, JOINED_STOCK)}, 2) as valor_ult_compra,
           round(s.ultimo_custo, 2) as last_prliquido,
           s.saldo_lotes -> 0 ->> 'expiresOn' as pedido_vencimento_proximo,
           i.vendido, i.dias_sem_estoque, i.prazo_entrega, i.demanda, i.minimo, i.saldo,
           coalesce(i.equivalentes, 0) as equivalentes,
           i.em_aberto, i.a_caminho, i.embalagem
    from pedidos d join filiais f using (filial_id) cross join produtos p
    left join itens_pedido i on i.pedido_id = d.pedido_id and i.produto_id = p.produto_id
    left join saldos s on s.filial_id = d.filial_id and s.produto_id = p.produto_id
    left join fornecedores maker on maker.fornecedor_id = p.fornecedor_id
    left join fornecedores last on last.fornecedor_id = i.ultimo_fornecedor_id
    left join categorias c on c.categoria_id = p.categoria_id
    where d.sessao_id = ${sessionId} and ${among('d.filial_id', storeIds)}
      and ${sql.join(conditionsOf(filter), sql` and `)}
    order by ${alphabetical('p.produto')}, ${alphabetical('p.apresentacao')}, p.produto_id, d.filial_id`.execute(tx);
  return rows.map(toItem);
}

/** One row for each product, which adds up its stores'. */
export function acrossStores(items: readonly DraftItem[]): DraftItem[] {
  return [...groupBy(items, ({ produto_id }) => produto_id).values()].map((lojas) => {
    const total = aggregateStores(
      lojas.map((row) => ({
        unitsSold: row.pedido_totalvenda,
        average: row.pedido_mediavenda,
        quantity: String(row.pedido_qtpedido),
        minimumStock: row.prod_estminimo,
        stock: row.pedido_saldo,
        daysOfCover: row.ciclo,
      })),
    );
    const equivalents = lojas.flatMap(({ pedido_equivalentes }) => pedido_equivalentes ?? []);
    return {
      ...(lojas.find(({ last_prliquido }) => last_prliquido) ?? lojas[0]!),
      lojas,
      pedido_id: null,
      filial_id: 0,
      fantasia: 'TODAS',
      calculo: null,
      pedido_totalvenda: total.unitsSold.toString(),
      pedido_mediavenda: total.average.toString(),
      pedido_qtpedido: total.quantity.toNumber(),
      prod_estminimo: total.minimumStock.toString(),
      pedido_saldo: total.stock.toString(),
      ciclo: total.daysOfCover?.toString() ?? null,
      pedido_equivalentes: equivalents.length > 0 ? sum(equivalents).toString() : null,
      lucro: sum(lojas.map(({ lucro }) => lucro)).toFixed(2),
      digitado: lojas.some(({ digitado }) => digitado),
      tipo_inclusao: lojas.find(({ tipo_inclusao }) => tipo_inclusao)?.tipo_inclusao ?? null,
      curva_classe: lojas.flatMap(({ curva_classe }) => curva_classe ?? []).sort()[0] ?? null,
      pedido_vencimento_proximo: lojas.flatMap((row) => row.pedido_vencimento_proximo ?? []).sort()[0] ?? null,
    };
  });
}

/** What a draft asks for under some filters, store by store. It refuses a draft that asks for nothing. */
export async function orderedItems(
  work: Work,
  storeId: number,
  form: DraftFilter & { sessao_id: number },
): Promise<DraftItem[]> {
  const items = await draftItems(work, form.sessao_id, storesIn(work, storeId), { ...form, todos_produtos: false });
  const ordered = items.filter(({ pedido_qtpedido }) => pedido_qtpedido > 0);
  if (ordered.length === 0) throw refusal('empty-order', 'Nenhum produto tem quantidade a pedir.', { status: 409 });
  return ordered;
}
