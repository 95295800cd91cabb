import { decimal, formatMoney, paymentName } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { sql } from 'kysely';
import { DEBT_DESCRIPTION } from '../debts/describe-debt.server.ts';
import type { StatementEntry } from './accounts.contract.ts';

type Row = StatementEntry & { forma: string | null; desconto: string; juros: string; total: number };

function describe({ descricao, forma, desconto, juros, fechamento_conv_id }: Row): string {
  if (!forma) return descricao;
  const what = fechamento_conv_id
    ? `Pago pelo convênio, fechamento ${fechamento_conv_id}`
    : `Pagamento · ${paymentName(forma)}`;
  const extras = Object.entries({ desconto, juros }).filter(([, amount]) => decimal(amount).gt(0));
  return [what, ...extras.map(([name, amount]) => `${name} de ${formatMoney(amount)}`)].join(' · ');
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
             ${DEBT_DESCRIPTION} as descricao, null as forma, 0.00 as desconto, 0.00 as juros
      from debitos d where cliente_id = ${clientId}
      union all
      select null, recebimento_id, fechamento_conv_id, filial_id, dia, juros - valor - desconto, '', forma, desconto,
        juros
      from recebimentos where cliente_id = ${clientId} and estornado_em is null) e
    join filiais using (filial_id)
    order by dia desc, recebimento_id desc nulls last, debito_id desc limit ${limit} offset ${offset}`.execute(tx);
  return { lista: rows.map((row) => ({ ...row, descricao: describe(row) })), total: rows[0]?.total ?? 0 };
}
