import { decimal, formatMoney, paymentName } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { sql } from 'kysely';
import { DEBT_DESCRIPTION } from '../debts/describe-debt.server.ts';
import type { StatementEntry } from './accounts.contract.ts';

type Row = StatementEntry & { forma: string | null; desconto: string | null; total: number };

function describe({ descricao, forma, desconto, fechamento_conv_id }: Row): string {
  if (!forma) return descricao;
  const what = fechamento_conv_id
    ? `Pago pelo convênio, fechamento ${fechamento_conv_id}`
    : `Pagamento · ${paymentName(forma)}`;
  return desconto && decimal(desconto).gt(0) ? `${what} · desconto de ${formatMoney(desconto)}` : what;
}

/** A client's entries from the newest, each with the balance after it. With no `limit`, all of them. */
export async function statementOf(
  tx: Database,
  clientId: number,
  { limit = null, offset = 0 }: { limit?: number | null; offset?: number } = {},
): Promise<{ lista: StatementEntry[]; total: number }> {
  const { rows } = await sql<Row>`
    select e.*, fantasia, count(*) over () as total,
           sum(valor) over (order by dia, recebimento_id nulls first, debito_id) as saldo
    from (
      select debito_id, null::bigint as recebimento_id, fechamento_conv_id, filial_id, data_compra as dia, valor,
             ${DEBT_DESCRIPTION} as descricao, null as forma, null::numeric as desconto
      from debitos d where cliente_id = ${clientId}
      union all
      select null, recebimento_id, fechamento_conv_id, filial_id, dia, -(valor + desconto), '', forma, desconto
      from recebimentos where cliente_id = ${clientId} and estornado_em is null) e
    join filiais using (filial_id)
    order by dia desc, recebimento_id desc nulls last, debito_id desc limit ${limit} offset ${offset}`.execute(tx);
  return { lista: rows.map((row) => ({ ...row, descricao: describe(row) })), total: rows[0]?.total ?? 0 };
}
