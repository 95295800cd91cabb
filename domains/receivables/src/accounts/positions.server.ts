import { notFound } from '@webgestor/contract';
import { availableCredit, type IsoDate } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';
import type { Account } from './accounts.contract.ts';

/** Debts with a balance, each with the day on which it now falls due: its closing's, once it is in one. */
export const OPEN_DEBTS = sql`(
  select d.*, coalesce(f.vencimento, d.vencimento) as vence_em
  from debitos d left join fechamentos_convenio f using (fechamento_conv_id) where d.saldo <> 0)`;

/** The sums of each client who has open debts. A credit counts against what is overdue. */
export function balancesOn(today: IsoDate, clients: RawBuilder<boolean> = sql`true`): RawBuilder<unknown> {
  return sql`(
    select cliente_id, sum(saldo) as em_aberto,
           greatest(sum(saldo) filter (where vence_em < ${today} or saldo < 0), 0.00) as vencido,
           greatest(sum(saldo) filter (where fechamento_conv_id is null), 0.00) as a_receber
    from ${OPEN_DEBTS} d where ${clients} group by cliente_id)`;
}

/** The accounts of some clients, by name. */
export async function accountsOf(tx: Database, today: IsoDate, clientIds: readonly number[]): Promise<Account[]> {
  const wanted = among('cliente_id', clientIds);
  const { rows } = await sql<Omit<Account, 'limite_disponivel'>>`
    select cliente_id, cliente, cli_cpf, convenio, cli_limite, coalesce(em_aberto, 0.00) as em_aberto,
           coalesce(vencido, 0.00) as vencido, coalesce(a_receber, 0.00) as a_receber,
           case
             when cli_inativo then 'Cliente inativo'
             when cli_bloqueado then 'Cliente bloqueado'
             when conv_bloqueio then 'Convênio bloqueado'
             when not permitir_crediario then 'Crediário não permitido'
             when cli_limite = 0 then 'Cliente sem limite'
           end as impedimento
    from clientes left join convenios using (convenio_id) left join ${balancesOn(today, wanted)} b using (cliente_id)
    where ${wanted} order by cliente collate "und-x-icu", cliente_id`.execute(tx);
  return rows.map((row) => {
    const available = availableCredit({ limit: row.cli_limite, openDebt: row.em_aberto, allowed: !row.impedimento });
    return { ...row, limite_disponivel: available.toFixed(2) };
  });
}

export async function accountOf(tx: Database, today: IsoDate, clientId: number): Promise<Account> {
  const [account] = await accountsOf(tx, today, [clientId]);
  if (!account) throw notFound('Cliente não encontrado.');
  return account;
}
