import { type InputOf, notFound, type OutputOf } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import { among, assertUnused, countOf, paged } from '@webgestor/database';
import { type Area, audit, blankTrail, can, handle, type SearchSource, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { CLIENT_DATA_RIGHT } from './client-data.contract.ts';
import { clientsContract, clientsScreen, type ListedClient } from './clients.contract.ts';
import { byName, clientsMatching, type ClientsQuery } from './find-clients.server.ts';
import { lockAccounts } from './lock-accounts.server.ts';
import { readClient } from './read-client.server.ts';
import { recordCard } from './record-card.server.ts';
import { lockClient, saveClient } from './save-client.server.ts';

function listed(query: ClientsQuery): Promise<ListedClient[]> {
  return byName(query)
    .select([
      'cliente_id',
      'cliente',
      'cli_cpf',
      'convenio_id',
      'cli_limite',
      'cli_prazo',
      'cli_bloqueado',
      'cli_inativo',
    ])
    .select([
      sql<string | null>`(select convenio from convenios where convenio_id = c.convenio_id)`.as('convenio'),
      sql<string | null>`
        coalesce(cli_telefone,
          case when length(cli_celular) < 10 then coalesce(ddd_celular, '') else '' end || cli_celular)`.as(
        'cli_telefone',
      ),
    ])
    .execute();
}

async function list(
  { page, pagina = page, porPagina, ...filter }: InputOf<typeof clientsContract.list>,
  work: Work,
): Promise<OutputOf<typeof clientsContract.list>> {
  const matching = clientsMatching(work, filter);
  return { lista: await listed(paged(matching, { pagina, porPagina })), total: await countOf(matching) };
}

const remove = handle(clientsContract.remove, async ({ cliente_id }, work) => {
  await lockClient(work.tx, cliente_id);
  await assertUnused(work.tx, 'clientes', cliente_id);
  await work.tx.deleteFrom('clientes').where('cliente_id', '=', cliente_id).execute();
  await blankTrail(work.tx, 'clientes', cliente_id, `Cliente ${cliente_id}`);
  await audit(work, {
    action: 'excluir',
    entity: 'clientes',
    record: cliente_id,
    description: `Cliente ${cliente_id}`,
  });
  return { msg: 'Registro excluído com sucesso!' };
});

const activate = handle(clientsContract.activate, async (input, work) => {
  const wanted = Object.values(input);
  const idsOf = (clients: typeof wanted): number[] => clients.map(({ cliente_id }) => cliente_id);
  await lockAccounts(work.tx);
  const changed = await work.tx
    .updateTable('clientes')
    .set({ cli_bloqueado: among('cliente_id', idsOf(wanted.filter(({ ativo }) => !ativo))), versao: sql`versao + 1` })
    .where(among('cliente_id', idsOf(wanted)))
    .where('anonimizado_em', 'is', null)
    .returning(['cliente_id', 'cliente', 'cli_bloqueado'])
    .execute();
  const [first] = changed;
  if (!first || changed.length < new Set(idsOf(wanted)).size) throw notFound('Cliente não encontrado.');

  if (changed.length > 1) {
    const after = { clientes: changed.map(({ cliente_id, cli_bloqueado }) => ({ cliente_id, cli_bloqueado })) };
    await audit(work, {
      action: 'alterar',
      entity: 'clientes',
      description: `Bloqueio de ${changed.length} clientes`,
      after,
    });
    return { msg: `${changed.length} clientes alterados com sucesso!` };
  }
  const { cliente_id, cliente, cli_bloqueado } = first;
  const action = cli_bloqueado ? 'bloquear' : 'desbloquear';
  await audit(work, { action, entity: 'clientes', record: cliente_id, description: cliente });
  return { msg: `Cliente ${cliente}, ${cli_bloqueado ? 'bloqueado' : 'desbloqueado'} com sucesso!` };
});

const search: SearchSource = {
  screen: clientsScreen,
  find: async (work, searchText, limit) =>
    (await listed(clientsMatching(work, { searchText }).limit(limit))).map(({ cliente_id, cliente, cli_cpf }) => ({
      id: cliente_id,
      titulo: cliente,
      detalhe: cli_cpf && can(work.actor, CLIENT_DATA_RIGHT.name) ? formatTaxId(cli_cpf) : null,
    })),
};

export const clientsArea: Area = {
  screens: [clientsScreen],
  dataRights: [CLIENT_DATA_RIGHT],
  routes: [
    handle(clientsContract.list, list),
    handle(clientsContract.search, list),
    handle(clientsContract.read, async ({ id }, { tx }) => ({ lista: [await readClient(tx, id)] })),
    handle(clientsContract.create, (input, work) => saveClient(work, input)),
    handle(clientsContract.update, (input, work) => saveClient(work, input)),
    remove,
    activate,
    recordCard,
  ],
  searches: [search],
};
