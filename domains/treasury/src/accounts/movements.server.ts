import { among, type Sql } from '@webgestor/database';
import { sql } from 'kysely';
import { METHOD_NAMES } from '../cards/card-names.ts';

// An account keeps no ledger of its own. Its movements are the bills, payments, entries and registers that name it, so
// whatever undoes one of those also takes it out of the account.

/** The records that name some accounts, each with the bank's row that stands for it, whose day it then takes. */
export function recordedMovements(accountIds: readonly number[]): Sql {
  const named = among('conta_financeira_id', accountIds);
  return sql`(
    select conta_financeira_id, origem, origem_id, coalesce(c.dia, r.dia) as dia, valor, c.linha_id
    from (
      select conta_financeira_id, 'conta_pagar' as origem, contas_pagar_id::bigint as origem_id, contpag_datapag as dia,
        -contpag_valorpago as valor
      from contas_vigentes where ${named}
      union all
      select conta_financeira_id, 'recebimento', recebimento_id, dia, valor
      from recebimentos_vigentes where ${named} and fechamento_conv_id is null
      union all
      select conta_financeira_id, 'fechamento', fechamento_conv_id, dia, sum(valor)
      from recebimentos_vigentes where ${named} and fechamento_conv_id is not null
      group by conta_financeira_id, fechamento_conv_id, dia
      union all
      select conta_financeira_id, 'lancamento', lancamento_id, dia, valor
      from lancamentos_vigentes where ${named}
      union all
      select conta_saida_id, 'lancamento', lancamento_id, dia, -valor
      from lancamentos_vigentes where ${among('conta_saida_id', accountIds)}) r
    left join conciliacoes c using (origem, origem_id, conta_financeira_id)
    where valor <> 0)`;
}

/**
 * The registers of some safes' stores, since those opened. `sobra` is the cash that a register holds beyond its float:
 * what was counted, or else what it should have. Once it is `recolhido`, that is in the safe.
 */
export function registersOf(safeIds: readonly number[], now: Date): Sql {
  return sql`(
    select a.conta_financeira_id, c.caixa_id, coalesce(c.dia_fechamento, c.dia_abertura) as dia, c.sangria, c.suprimento,
      a.recolhe_caixas and coalesce(c.fechamento <= ${now}, false) as recolhido,
      coalesce(counted.valor - c.valor_abertura, coalesce(cash.valor, 0) + c.recargas + c.suprimento - c.sangria) as sobra
    from contas_financeiras a
    join caixas c using (filial_id)
    left join lateral (
      select sum(valor) as valor from dinheiro_dia where (filial_id, caixa_id) = (c.filial_id, c.caixa_id)) cash on true
    left join (select * from valores_contados where forma = '01') counted using (filial_id, caixa_id)
    where ${among('a.conta_financeira_id', safeIds)} and a.tipo_conta = 'cofre'
      and coalesce(c.dia_fechamento, c.dia_abertura) >= a.data_abertura
      and (c.dia_fechamento is null or c.dia_fechamento >= (select min(data_abertura) from contas_financeiras)))`;
}

/** All that moved some accounts since each opened. */
export function movementsOf(accountIds: readonly number[], now: Date): Sql {
  return sql`(
    select m.*
    from ${recordedMovements(accountIds)} m
    join contas_financeiras a using (conta_financeira_id)
    where m.dia >= a.data_abertura
    union all
    select conta_financeira_id, origem, caixa_id, dia, valor, null
    from ${registersOf(accountIds, now)} registers,
    lateral (values ('sangria', sangria), ('suprimento', -suprimento), ('sobra', sobra * recolhido::integer)) part (origem, valor)
    where valor <> 0)`;
}

/** The name of the method in a column. */
export function methodName(column: string): Sql {
  const cases = Object.entries(METHOD_NAMES).map(
    ([method, name]) => sql`when ${sql.lit(method)} then ${sql.lit(name)}`,
  );
  return sql`case ${sql.ref(column)} ${sql.join(cases, sql` `)} end`;
}

/** What the movement `m` was, in words. */
export const DESCRIPTION = sql`case m.origem
  when 'conta_pagar' then (
    select coalesce(fornecedor, favorecido) || ' · ' || contpag_num_doc
    from contas_vigentes left join fornecedores using (fornecedor_id) left join favorecidos using (favorecido_id)
    where contas_pagar_id = m.origem_id)
  when 'recebimento' then 'Recebimento ' || m.origem_id || ' de crediário'
  when 'fechamento' then 'Fechamento ' || m.origem_id || ' de convênio'
  when 'sangria' then 'Sangria do caixa ' || m.origem_id
  when 'suprimento' then 'Suprimento do caixa ' || m.origem_id
  when 'sobra' then 'Fechamento do caixa ' || m.origem_id
  else (
    select concat_ws(' · ', case l.tipo
        when 'transferencia' then case when l.conta_saida_id = m.conta_financeira_id
          then 'Transferência para ' || entering.conta_financeira else 'Transferência de ' || leaving.conta_financeira end
        when 'cartao' then ${methodName('d.modalidade')} || ' de ' || to_char(d.vencimento, 'DD/MM')
        when 'repasse' then pagador || ' de ' || to_char(r.mes, 'MM/YYYY')
        when 'reembolso' then 'Reembolso de ' || fornecedor
      end, fantasia, l.descricao)
    from lancamentos l
    left join contas_financeiras entering on entering.conta_financeira_id = l.conta_financeira_id
    left join contas_financeiras leaving on leaving.conta_financeira_id = l.conta_saida_id
    left join depositos_cartao d using (deposito_id)
    left join repasses r using (repasse_id)
    left join pagadores using (pagador_id)
    left join fornecedores using (fornecedor_id)
    left join filiais f on f.filial_id = l.filial_id
    where l.lancamento_id = m.origem_id)
  end`;
