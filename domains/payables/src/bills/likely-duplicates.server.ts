import { among, rowsOf } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { BillRow, NewBillRow } from './bill-rows.server.ts';

/**
 * The actor's other bills that have the payee, document and amount of one of these, or its boleto. A document typed as
 * `4821` is also the instalment `4821/001` of that invoice.
 */
export async function likelyDuplicates({ tx, actor }: Work, bills: readonly NewBillRow[]): Promise<BillRow[]> {
  const { rows } = await sql<BillRow>`
    select distinct c.* from ${rowsOf('contas_pagar', bills)} given
    join contas_pagar c on c.contpag_valor = given.contpag_valor
      and c.contas_pagar_id is distinct from given.contas_pagar_id
    where c.excluida_em is null and ${among('c.filial_id', actor.storeIds)} and (
      c.linha_digitavel = given.linha_digitavel
      or (c.fornecedor_id = given.fornecedor_id or c.favorecido_id = given.favorecido_id)
        and upper(given.contpag_num_doc) in (upper(c.contpag_num_doc), upper(split_part(c.contpag_num_doc, '/', 1))))
    order by c.contas_pagar_id`.execute(tx);
  return rows;
}
