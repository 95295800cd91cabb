import { permissionFor } from '@webgestor/contract';
import { amountDue, decimal, type IsoDate } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import { closingsScreen, THROUGH_THE_TILL } from '@webgestor/receivables/contract';
import { can, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { Account } from '../accounts/find-accounts.server.ts';
import { DESCRIPTION, methodName, recordedMovements } from '../accounts/movements.server.ts';
import { PAYER_MONTHS } from '../payers/payer-months.server.ts';
import type { ItemName } from './reconciliation.contract.ts';

export type Row = Stored<'linhas_extrato'>;

/** Something in the books that a bank's row may stand for. */
export interface Item extends ItemName {
  /** It already names this account; it was settled and names none; or it is still to be settled. */
  estado: 'registrado' | 'sem_conta' | 'aberto';
  filial_id: number | null;
  dia: IsoDate;
  /** What it brings to the account. */
  valor: string;
  /** What an open bill takes while it is on time. */
  antecipado: string | null;
  descricao: string;
  /** Items of one group are often paid together: a creditor's bills of one day. */
  grupo: string | null;
}

/** A query for every `Item` that the actor may match in an account. */
export function itemsOf({ actor }: Work, { conta_financeira_id }: Account): Sql {
  const theirs = among('filial_id', actor.storeIds);
  const mayReceive = can(actor, permissionFor(closingsScreen, 'receber'));
  return sql`(
    select origem, origem_id, 'registrado' as estado, null::integer as filial_id, dia, valor, null::numeric as antecipado,
      ${DESCRIPTION} as descricao, null as grupo
    from ${recordedMovements([conta_financeira_id])} m
    where linha_id is null
      and (origem <> 'conta_pagar' or exists (select from contas_vigentes where contas_pagar_id = origem_id and ${theirs}))
    union all
    select 'conta_pagar', contas_pagar_id, case when contpag_datapag is null then 'aberto' else 'sem_conta' end, filial_id,
      coalesce(contpag_datapag, contpag_vencimento), -coalesce(contpag_valorpago, contpag_valor),
      case when contpag_datapag is null then contpag_valor_antecipado end,
      coalesce(fornecedor, favorecido) || ' · ' || contpag_num_doc,
      concat(fornecedor_id, '/', favorecido_id, '/', coalesce(contpag_datapag, contpag_vencimento))
    from contas_vigentes
    left join fornecedores using (fornecedor_id)
    left join favorecidos using (favorecido_id)
    where ${theirs} and conta_financeira_id is null and not paga_com_credito
    union all
    select 'fechamento', fechamento_conv_id, 'aberto', null, vencimento, valor_fechamento, null,
      convenio || ' · fechamento ' || fechamento_conv_id, null
    from fechamentos_abertos f
    join convenios using (convenio_id)
    where ${mayReceive} and not exists (
      select from debitos where fechamento_conv_id = f.fechamento_conv_id and not ${theirs})
    union all
    select 'fechamento', fechamento_conv_id, 'sem_conta', filial_id, dia, sum(valor), null,
      'Fechamento ' || fechamento_conv_id || ' de convênio', null
    from recebimentos_vigentes
    where ${mayReceive} and ${theirs} and fechamento_conv_id is not null and conta_financeira_id is null
      and not ${among('forma', THROUGH_THE_TILL)}
    group by fechamento_conv_id, filial_id, dia
    union all
    select origem, origem_id, 'sem_conta', filial_id, dia, valor, null, ${DESCRIPTION}, null
    from (
      select *, 'lancamento' as origem, lancamento_id as origem_id
      from lancamentos_vigentes
      where ${theirs} and conta_financeira_id is null and tipo in ('cartao', 'repasse', 'reembolso')) m
    union all
    select 'deposito', deposito_id, 'aberto', filial_id, vencimento, bruto - taxa - baixado, null,
      ${methodName('modalidade')} || ' · ' || pagamentos || case pagamentos when 1 then ' pagamento' else ' pagamentos' end,
      vencimento::text
    from depositos_cartao
    where ${theirs} and bruto - taxa <> baixado
    union all
    select 'repasse', repasse_id, 'aberto', filial_id, (mes + interval '2 months')::date - 1, esperado - recebido - aceito,
      null, pagador || ' de ' || to_char(mes, 'MM/YYYY'), pagador_id || '/' || mes
    from ${PAYER_MONTHS} months
    where ${theirs} and esperado > recebido + aceito)`;
}

export async function findItems(work: Work, account: Account, wanted: Sql): Promise<Item[]> {
  const { rows } = await sql<Item>`
    select * from ${itemsOf(work, account)} items where valor <> 0 and ${wanted} order by dia, origem, origem_id`.execute(
    work.tx,
  );
  return rows;
}

/** What an item comes to on a row's day. A row of exactly one of a bill's two prices pays that one. */
export function amountOn({ valor, antecipado, dia }: Item, row: Pick<Row, 'dia' | 'valor'>): string {
  if (antecipado === null) return valor;
  if ([valor, `-${antecipado}`].includes(row.valor)) return row.valor;
  const bill = { amount: decimal(valor).negated(), earlyAmount: antecipado, dueDate: dia };
  return amountDue(bill, row.dia).negated().toFixed(2);
}
