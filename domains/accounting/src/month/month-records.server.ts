import type { CellValue } from '@webgestor/contract';
import { addDays, firstDayOf, type IsoDate, lastDayOf, numberSpans, toInstant, type YearMonth } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Stored } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { seriesOf } from '../missing-numbers/find-gaps.server.ts';

// Which of a store's records belong to a month.

export type ReceivedInvoice = Pick<
  Stored<'notas_recebidas'>,
  'chave' | 'emitente' | 'emitente_cnpj' | 'emissao' | 'valor_total' | 'autorizada'
> & { entrada: IsoDate | null; cancelada: boolean; descartada: boolean; size: number };

/** The NF-e addressed to a store that were issued in the month, or whose goods entered in it. */
export async function receivedIn(
  tx: Database,
  { filial_id, fuso }: Store,
  month: YearMonth,
): Promise<ReceivedInvoice[]> {
  const [first, last] = [firstDayOf(month), lastDayOf(month)];
  const { rows } = await sql<ReceivedInvoice>`
    select chave, emitente, emitente_cnpj, emissao, valor_total, autorizada, n.data_recebimento as entrada,
      exists (select from notas_canceladas c where c.chave = r.chave) as cancelada,
      descartada_em is not null and n.chave is null as descartada, octet_length(xml) as size
    from (
      select chave from notas_recebidas
      where filial_id = ${filial_id}
        and emissao >= ${toInstant(first, fuso)} and emissao < ${toInstant(addDays(last, 1), fuso)}
      union
      select chave from notas_vigentes where filial_id = ${filial_id} and data_recebimento between ${first} and ${last}
    ) wanted
    join notas_recebidas r using (chave)
    left join notas_vigentes n using (chave)
    order by emissao, chave`.execute(tx);
  return rows;
}

/** The inutilizações registered in the month, and those of any date that void numbers which it answers for. */
export async function voidingsIn(
  tx: Database,
  { filial_id }: Store,
  month: YearMonth,
): Promise<Stored<'inutilizacoes'>[]> {
  const spans = (await seriesOf(tx, [filial_id])).flatMap(({ modelo, serie, months }) =>
    numberSpans(months).flatMap((span) => (span.month === month ? { ...span, modelo, serie } : [])),
  );
  return tx
    .selectFrom('inutilizacoes')
    .selectAll()
    .where('filial_id', '=', filial_id)
    .where((row) =>
      row.or([
        row.between('dia', firstDayOf(month), lastDayOf(month)),
        ...spans.map(({ modelo, serie, from, to }) =>
          row.and({ modelo, serie }).and('de', '<=', to).and('ate', '>=', from),
        ),
      ]),
    )
    .orderBy('resumo')
    .execute();
}

export type PaidBill = Record<string, CellValue> & {
  filial_id: number;
  contpag_valor: string;
  contpag_valorpago: string;
};

export async function billsPaidIn(tx: Database, storeIds: readonly number[], month: YearMonth): Promise<PaidBill[]> {
  const { rows } = await sql<PaidBill>`
    select c.filial_id, f.fantasia, f.cnpj, p.plano_contas, n.chave, contpag_num_doc, contpag_emissao,
      contpag_vencimento, contpag_datapag, contpag_valor, contpag_valorpago,
      coalesce(s.fornecedor, v.favorecido) as credor, coalesce(s.forn_cnpj, v.favorecido_documento) as credor_documento
    from contas_vigentes c
    join filiais f using (filial_id)
    join plano_contas p using (plano_contas_id)
    left join fornecedores s using (fornecedor_id)
    left join favorecidos v using (favorecido_id)
    left join notas_vigentes n using (cab_nota_id)
    where ${among('c.filial_id', storeIds)} and contpag_datapag between ${firstDayOf(month)} and ${lastDayOf(month)}
    order by c.filial_id, contpag_datapag, contas_pagar_id`.execute(tx);
  return rows;
}
