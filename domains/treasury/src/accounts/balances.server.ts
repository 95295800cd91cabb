import { indexBy, pluck } from '@webgestor/contract';
import { among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { AccountBalance } from './accounts.contract.ts';
import type { Account } from './find-accounts.server.ts';
import { recordedMovements, registersOf } from './movements.server.ts';

/** Some accounts, each with its balance in our books. */
export async function balancesOf({ tx, now }: Work, accounts: readonly Account[]): Promise<AccountBalance[]> {
  const ids = pluck(accounts, 'conta_financeira_id');
  const { rows } = await sql<AccountBalance>`
    select conta_financeira_id, coalesce(fantasia, 'Toda a rede') as fantasia,
      saldo_inicial + coalesce(moved.valor, 0) + coalesce(tills.cofre, 0) as saldo,
      case when tipo_conta = 'cofre' then coalesce(tills.gavetas, 0.00) end as gavetas,
      (select max(ultimo_dia) from extratos where conta_financeira_id = a.conta_financeira_id) as extrato_ate,
      (select count(*) from linhas_extrato
        where conta_financeira_id = a.conta_financeira_id and situacao = 'pendente' and dia >= a.data_abertura) as pendentes
    from contas_financeiras a
    left join filiais using (filial_id)
    left join (
      select conta_financeira_id, sum(valor) as valor
      from ${recordedMovements(ids)} m
      join contas_financeiras using (conta_financeira_id)
      where dia >= data_abertura
      group by 1) moved using (conta_financeira_id)
    left join (
      select conta_financeira_id, sum(sangria - suprimento + sobra * recolhido::integer) as cofre,
        sum(sobra) filter (where not recolhido) as gavetas
      from ${registersOf(ids, now)} registers
      group by 1) tills using (conta_financeira_id)
    where ${among('conta_financeira_id', ids)}`.execute(tx);
  const figures = indexBy(rows, ({ conta_financeira_id }) => conta_financeira_id);
  return accounts.map((account) => ({ ...account, ...figures.get(account.conta_financeira_id)! }));
}
