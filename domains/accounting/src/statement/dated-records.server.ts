import { addDays } from '@webgestor/core';
import { among, type Database, type Sql } from '@webgestor/database';
import { DOCUMENT_NUMBER, isDocumentOf } from '@webgestor/inventory/server';
import { startOfDay } from '@webgestor/stores/server';
import { METHOD_NAMES } from '@webgestor/treasury/contract';
import { sql } from 'kysely';
import type { Scope, StatementRecord } from './statement-record.ts';

// The records that need no calculation. Each query gives the columns of `COLUMNS`.

const COLUMNS = sql`filial_id, dia, linha, chave, descricao, valor, origem, origem_id`;

function stockRecords({ storeIds, dataI, dataF }: Scope): Sql {
  return sql`
    select filial_id, dia, case tipo when 'writeOff' then 'writeOffs' when 'count' then 'counts' else 'transfers' end,
      documento || '/' || dia || case when valor is null then '/?' else '' end,
      case tipo when 'writeOff' then 'Baixa ' when 'count' then 'Contagem ' else 'Transferência ' end || ${DOCUMENT_NUMBER}
        || ' · ' || case when produtos = 1 then produto else produtos || ' produtos' end
        || case when valor is null then ', sem custo conhecido' else '' end,
      valor,
      case
        when ${isDocumentOf('adjustment')} then 'baixa'
        when ${isDocumentOf('count')} then 'contagem'
        when ${isDocumentOf('transfer')} then 'transferencia'
        else 'estoque' end,
      substr(documento, 2)
    from (
      select f.filial_id, (instante at time zone fuso)::date as dia, tipo, documento, sum(valor) as valor,
        count(*) as produtos, min(produto_id) as produto_id
      from filiais f,
      lateral (
        select * from perdas_e_ganhos_estoque
        where filial_id = f.filial_id and instante >= ${startOfDay(dataI)} and instante < ${startOfDay(addDays(dataF, 1))}
        offset 0) changes
      where ${among('f.filial_id', storeIds)} and tipo <> 'opening'
      group by 1, 2, 3, 4, valor is null) documents
    join produtos using (produto_id)`;
}

function moneyRecords({ storeIds, dataI, dataF }: Scope): Sql {
  const within = (day: string): Sql =>
    sql`${among('filial_id', storeIds)} and ${sql.ref(day)} between ${dataI} and ${dataF}`;
  return sql`
    select filial_id, dia, 'freight', dia::text, 'Fretes de ' || count(*) || ' vendas', sum(frete), 'vendas', null
    from vendas_vigentes
    where ${within('dia')} and frete <> 0
    group by filial_id, dia
    union all
    select filial_id, dia, 'cardFees', dia || '/' || modalidade, ${JSON.stringify(METHOD_NAMES)}::json ->> modalidade,
      -sum(taxa), 'cartoes', null
    from recebiveis_dia
    where ${within('dia')} and taxa <> 0
    group by filial_id, dia, modalidade
    union all
    select filial_id, dia, 'unpaid', lancamento_id::text,
      case tipo when 'glosa' then 'Glosa aceita' else 'Depósito de cartão dado como perdido' end, -valor,
      case tipo when 'glosa' then 'repasse' else 'cartoes' end, repasse_id::text
    from lancamentos_vigentes
    where ${within('dia')} and tipo in ('glosa', 'perda_cartao')
    union all
    select filial_id, dia, linha, recebimento_id::text, 'Recebimento ' || recebimento_id, efeito, 'cliente', cliente_id::text
    from recebimentos_vigentes,
    lateral (values ('discountsGiven', -desconto), ('interestReceived', juros)) parts (linha, efeito)
    where ${within('dia')} and efeito <> 0
    union all
    select filial_id, contpag_datapag,
      case when contpag_valorpago > contpag_valor then 'interestPaid' else 'discountsGot' end, contas_pagar_id::text,
      coalesce(favorecido, fornecedor) || ' · ' || contpag_num_doc, contpag_valor - contpag_valorpago, 'conta',
      contas_pagar_id::text
    from contas_vigentes
    left join favorecidos using (favorecido_id)
    left join fornecedores using (fornecedor_id)
    where ${within('contpag_datapag')} and contpag_valorpago <> contpag_valor
    union all
    select filial_id, dia, case tipo when 'despesa' then 'operating' else 'discountsGot' end, chave,
      emitente || ' · NF-e ' || nota_fiscal, valor, 'nota', chave
    from (select * from notas_no_resultado where ${within('dia')} and valor <> 0) effects
    join (select cab_nota_id, chave from notas_vigentes) launches using (cab_nota_id)
    join (select chave, emitente, nota_fiscal from notas_recebidas) received using (chave)`;
}

/** What no account of the chart holds, since the invoice's bills are filed with its merchandise. */
const INVOICED_EXPENSES = { id: 0, name: 'Serviços e consumo em NF-e' };

export async function datedRecords(tx: Database, scope: Scope): Promise<StatementRecord[]> {
  const all = sql`(${stockRecords(scope)} union all ${moneyRecords(scope)}) records (${COLUMNS})`;
  const summed = sql`
    select filial_id, min(dia) as dia, linha, '' as chave, '' as descricao, sum(valor) as valor, min(origem) as origem,
      null as origem_id
    from ${all}
    group by filial_id, date_trunc('month', dia::timestamp), linha, valor is null`;
  const { rows } = await sql<StatementRecord>`
    select *, to_char(dia, 'YYYY-MM') as mes
    from (${scope.detailed ? sql`select * from ${all}` : summed}) found`.execute(tx);
  return rows.map((row) => (row.linha === 'operating' ? { ...row, conta: INVOICED_EXPENSES } : row));
}
