import { indexBy, notFound } from '@webgestor/contract';
import { isClientPassword, networkToday, pointsBalance } from '@webgestor/customers/server';
import { among } from '@webgestor/database';
import { handle, handleInSteps, serveFeed } from '@webgestor/server';
import { sql } from 'kysely';
import { accountOf, accountsOf } from './positions.server.ts';
import { clientsFeed, storeAccountsContract } from './store-accounts.contract.ts';

const feed = serveFeed(clientsFeed, {
  async read(work, storeId, ids) {
    const accounts = indexBy(await accountsOf(work.tx, await networkToday(work), ids), ({ cliente_id }) => cliente_id);
    const clients = await work.tx
      .selectFrom('clientes as c')
      .selectAll()
      .select([
        pointsBalance.as('pontos'),
        sql<
          string[]
        >`array(select dependente from dependentes d where d.cliente_id = c.cliente_id order by dependente_id)`.as(
          'dependentes',
        ),
      ])
      .where(among('cliente_id', ids))
      .orderBy('cliente_id')
      .execute();
    return clients.map((client) => ({
      ...client,
      ...accounts.get(client.cliente_id)!,
      tem_senha: client.cli_senha_hash !== null,
      integracao_id: client.filial_id === storeId ? client.integracao_id : null,
    }));
  },
});

const credit = handle(storeAccountsContract.credit, async ({ cliente_id, cli_cpf, cli_cartao }, work) => {
  const client = await work.tx
    .selectFrom('clientes as c')
    .select(['cliente_id', pointsBalance.as('pontos')])
    .where((row) =>
      cliente_id ? row.and({ cliente_id }) : cli_cpf ? row.and({ cli_cpf }) : row.and({ cli_cartao: cli_cartao ?? '' }),
    )
    .executeTakeFirstOrThrow(() => notFound('Cliente não encontrado. Informe cliente_id, cli_cpf ou cli_cartao.'));
  return { ...(await accountOf(work.tx, await networkToday(work), client.cliente_id)), ...client };
});

const password = handleInSteps(
  storeAccountsContract.password,
  async ({ cliente_id, senha, tipo = 'cli_senha' }, { runtime }) => ({
    confere: await isClientPassword(runtime, cliente_id, tipo, senha),
  }),
);

export const storeAccountRoutes = [feed, credit, password];
