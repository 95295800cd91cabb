import { someOf } from '@webgestor/catalog/contract';
import { groupBy, pluck, pluralise } from '@webgestor/contract';
import { firstDayOf, lastDayOf, type YearMonth } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Stored } from '@webgestor/server';
import { sql } from 'kysely';

type LastIds = Pick<Stored<'meses_fechados'>, 'ultima_venda' | 'ultima_devolucao' | 'ultima_nota'>;

export async function lastIds(tx: Database): Promise<LastIds> {
  const { rows } = await sql<LastIds>`
    select (select coalesce(max(venda_id), 0) from vendas_vigentes) as ultima_venda,
      (select coalesce(max(devolucao_id), 0) from devolucoes_vigentes) as ultima_devolucao,
      (select coalesce(max(cab_nota_id), 0) from notas_vigentes) as ultima_nota`.execute(tx);
  return rows[0]!;
}

const KINDS: Record<string, [one: string, many: string]> = {
  venda: ['venda do mês chegou', 'vendas do mês chegaram'],
  cancelamento: ['venda do mês foi cancelada', 'vendas do mês foram canceladas'],
  devolucao: ['devolução do mês chegou', 'devoluções do mês chegaram'],
  nota: ['nota de entrada que muda o custo foi lançada', 'notas de entrada que mudam o custo foram lançadas'],
};

/** What was recorded after a month's closing and belongs to it. An invoice of any earlier day changes its costs. */
export async function lateDocuments(tx: Database, storeIds: readonly number[], month: YearMonth): Promise<string[]> {
  const [first, last] = [firstDayOf(month), lastDayOf(month)];
  const { rows } = await sql<{ tipo: string; nome: string }>`
    with closed as (select * from meses_fechados where ${among('filial_id', storeIds)} and mes = ${first})
    select 'venda' as tipo, coalesce('cupom ' || nf_id, 'venda ' || venda_nota_id) as nome, dia
    from closed join vendas_vigentes using (filial_id)
    where dia between ${first} and ${last} and venda_id > ultima_venda
    union all
    select 'cancelamento', coalesce('cupom ' || nf_id, 'venda ' || venda_nota_id), dia
    from closed join vendas_desfeitas using (filial_id)
    where dia between ${first} and ${last} and venda_id <= ultima_venda and cancelada_em >= fechado_em
    union all
    select 'devolucao', 'em ' || to_char(dia, 'DD/MM'), dia
    from closed join devolucoes_vigentes using (filial_id)
    where dia between ${first} and ${last} and devolucao_id > ultima_devolucao
    union all
    select 'nota', 'NF-e ' || nota_fiscal || ' de ' || emitente, data_recebimento
    from closed
    join notas_vigentes n using (filial_id)
    join notas_recebidas using (chave)
    where cab_nota_id > ultima_nota and (data_recebimento <= ${last} or exists (
      -- A later invoice gives its cost to what was sold with no stock.
      select from itens_nota i
      join filiais f on f.filial_id = n.filial_id
      cross join lateral (
        select saldo from movimentos m
        where (m.filial_id, m.produto_id) = (n.filial_id, i.produto_id)
          and instante < (${last}::date + 1)::timestamp at time zone fuso
        order by instante desc, ordem desc, documento desc, linha desc limit 1) month_end
      where i.cab_nota_id = n.cab_nota_id and saldo < 0))
    order by dia, nome`.execute(tx);
  const byKind = groupBy(rows, ({ tipo }) => tipo);
  return Object.entries(KINDS).flatMap(([kind, [one, many]]) => {
    const late = byKind.get(kind);
    return late ? `${pluralise(late.length, one, many)} depois do fechamento: ${someOf(pluck(late, 'nome'))}.` : [];
  });
}
