import { type BillNature, decimal, guessBillNature, type IsoDate, monthOf, type YearMonth } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { sql } from 'kysely';
import type { Scope, StatementRecord } from './statement-record.ts';
import type { RecordLine } from './statement.contract.ts';

/** What the statement works out by itself for a store's company in a month. */
export type WorkedOut = (storeId: number, month: YearMonth) => Record<'tax' | 'fees' | 'inSimples', boolean>;

interface Bill extends Record<'credor' | 'plano_contas' | 'contpag_num_doc' | 'contpag_valor', string> {
  contas_pagar_id: number;
  filial_id: number;
  plano_contas_id: number;
  referencia: IsoDate;
  contpag_vencimento: IsoDate;
  contpag_referencia: string | null;
  contpag_observ: string | null;
  despesa_operacional: boolean;
  de_favorecido: boolean;
  natureza: BillNature | null;
}

function lineOf(bill: Bill, nature: BillNature, { tax, fees }: ReturnType<WorkedOut>): RecordLine {
  if (nature === 'salesTax') return tax ? 'repeated' : 'taxes';
  if (nature === 'cardFee') return fees ? 'repeated' : 'cardFees';
  if (nature === 'goods') return 'repeated';
  return bill.despesa_operacional ? 'operating' : 'otherExpenses';
}

function toRecord(bill: Bill, workedOut: WorkedOut): StatementRecord {
  const { contas_pagar_id, filial_id, credor, plano_contas, contpag_num_doc, de_favorecido } = bill;
  const mes = monthOf(bill.referencia);
  const known = workedOut(filial_id, mes);
  const words = {
    account: plano_contas,
    payee: credor,
    texts: [contpag_num_doc, bill.contpag_referencia, bill.contpag_observ],
  };
  const nature = de_favorecido ? (bill.natureza ?? guessBillNature(words, known.inSimples)) : 'expense';
  const linha = lineOf(bill, nature, known);
  const doubt = { unsureTax: known.tax, unsureFee: known.fees };
  return {
    filial_id,
    mes,
    linha,
    dia: bill.contpag_vencimento,
    chave: `conta/${contas_pagar_id}`,
    descricao: `${credor} · ${contpag_num_doc} · ${plano_contas}`,
    valor: decimal(bill.contpag_valor).negated().toFixed(2),
    origem: 'conta',
    origem_id: String(contas_pagar_id),
    natureza: de_favorecido ? (nature === 'unsureTax' || nature === 'unsureFee' ? 'expense' : nature) : null,
    isUnsure: (nature === 'unsureTax' || nature === 'unsureFee') && doubt[nature],
    ...(['operating', 'otherExpenses'].includes(linha) && { conta: { id: bill.plano_contas_id, name: plano_contas } }),
  };
}

/** Expenses count by their reference month, at their own amount. A supplier's bill is one only when it is marked so. */
export async function billRecords(tx: Database, scope: Scope, workedOut: WorkedOut): Promise<StatementRecord[]> {
  const { rows } = await sql<Bill>`
    select contas_pagar_id, filial_id, plano_contas_id, plano_contas, referencia, contpag_vencimento, contpag_num_doc,
      contpag_referencia, contpag_observ, contpag_valor, despesa_operacional, natureza,
      coalesce(favorecido, fornecedor) as credor, favorecido_id is not null as de_favorecido
    from contas_vigentes
    cross join make_date(ano_refer, mes_refer, 1) referencia
    join plano_contas using (plano_contas_id)
    left join naturezas_de_contas using (favorecido_id, plano_contas_id)
    left join favorecidos using (favorecido_id)
    left join fornecedores using (fornecedor_id)
    where ${among('filial_id', scope.storeIds)} and referencia between ${scope.dataI} and ${scope.dataF}
      and (favorecido_id is not null or despesa_operacional and cab_nota_id is null)`.execute(tx);
  return rows.map((bill) => toRecord(bill, workedOut));
}
