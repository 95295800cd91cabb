import type { InputOf, OutputOf } from '@webgestor/contract';
import type { IsoDate } from '@webgestor/core';
import { isFoundBy, networkToday } from '@webgestor/customers/server';
import type { Database } from '@webgestor/database';
import { type Area, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { DEBT_DESCRIPTION } from '../debts/describe-debt.server.ts';
import { accountsContract, accountsScreen, type ListedDebt } from './accounts.contract.ts';
import { accountOf, accountsOf, balancesOn, OPEN_DEBTS } from './positions.server.ts';
import { statementPdf } from './statement-pdf.server.ts';
import { statementOf } from './statement.server.ts';
import { storeAccountRoutes } from './store-accounts.server.ts';

async function listAccounts(
  { searchText, convenio, situacao = 'aberto', pagina = 1, porPagina = 10 }: InputOf<typeof accountsContract.list>,
  work: Work,
): Promise<OutputOf<typeof accountsContract.list>> {
  const today = await networkToday(work);
  const conditions = [
    searchText ? isFoundBy(work.actor, searchText) : sql`true`,
    convenio ? sql`c.convenio_id = ${convenio}` : sql`true`,
    situacao === 'vencido' ? sql`vencido > 0` : situacao === 'aberto' && !searchText ? sql`em_aberto <> 0` : sql`true`,
  ];
  const { rows } = await sql<{ ids: number[]; total: number; em_aberto: string; vencido: string }>`
    with matching as (
      select cliente_id, cliente, em_aberto, vencido from clientes c left join ${balancesOn(today)} b using (cliente_id)
      where ${sql.join(conditions, sql` and `)})
    select count(*) as total, coalesce(sum(em_aberto), 0.00) as em_aberto, coalesce(sum(vencido), 0.00) as vencido,
           array(select cliente_id from matching order by cliente collate "und-x-icu", cliente_id
             limit ${porPagina} offset ${(pagina - 1) * porPagina}) as ids
    from matching`.execute(work.tx);
  const { ids, total, ...totais } = rows[0]!;
  return { lista: await accountsOf(work.tx, today, ids), total, totais };
}

export async function openDebtsOf(tx: Database, today: IsoDate, clientId: number): Promise<ListedDebt[]> {
  const { rows } = await sql<ListedDebt>`
    select debito_id, data_compra, fantasia, ${DEBT_DESCRIPTION} as descricao, vence_em as vencimento, valor, saldo,
           fechamento_conv_id, saldo > 0 and vence_em < ${today} as vencido, venda_id is null and saldo > 0 as avulso
    from ${OPEN_DEBTS} d join filiais using (filial_id)
    where cliente_id = ${clientId} order by vence_em, debito_id`.execute(tx);
  return rows;
}

const read = handle(accountsContract.read, async ({ cliente_id }, work) => {
  const hoje = await networkToday(work);
  return {
    hoje,
    conta: await accountOf(work.tx, hoje, cliente_id),
    debitos: await openDebtsOf(work.tx, hoje, cliente_id),
  };
});

const statement = handle(accountsContract.statement, ({ cliente_id, pagina = 1, porPagina = 10 }, { tx }) =>
  statementOf(tx, cliente_id, { limit: porPagina, offset: (pagina - 1) * porPagina }),
);

export const accountsArea: Area = {
  screens: [accountsScreen],
  routes: [handle(accountsContract.list, listAccounts), read, statement, statementPdf, ...storeAccountRoutes],
};
