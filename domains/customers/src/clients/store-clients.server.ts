import { toLocalTime } from '@webgestor/core';
import { among, type Database, insertRows, rowsOf } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { personalFields, personKind, type StoreClient, taxIdErrors } from './client-fields.contract.ts';
import { lockAccounts } from './lock-accounts.server.ts';

export type StoreClientOutcome = { cliente_id: number; created: boolean } | { refused: string };

/** A later push may fill these in. Those that identify a client, and the terms of credit, are the panel's to change. */
const COMPLETABLE = Object.keys(personalFields).filter(
  (name) => !['cliente', 'pessoa', 'cli_cpf', 'cli_cartao'].includes(name),
);

export async function clientsByTaxId(
  tx: Database,
  taxIds: readonly string[],
): Promise<Map<string, { cliente_id: number; convenio_id: number | null }>> {
  if (taxIds.length === 0) return new Map();
  const found = await tx
    .selectFrom('clientes')
    .select(['cli_cpf', 'cliente_id', 'convenio_id'])
    .where(among('cli_cpf', taxIds))
    .execute();
  return new Map(found.map(({ cli_cpf, ...client }) => [cli_cpf!, client]));
}

async function storedIds(
  tx: Database,
  storeId: number,
  clients: readonly StoreClient[],
): Promise<(number | undefined)[]> {
  const byTaxId = await clientsByTaxId(
    tx,
    clients.flatMap(({ cli_cpf }) => cli_cpf || []),
  );
  const codes = clients.flatMap(({ integracao_id }) => integracao_id || []);
  const coded = await tx
    .selectFrom('clientes')
    .select(['integracao_id', 'cliente_id'])
    .where('filial_id', '=', storeId)
    .where(among('integracao_id', codes))
    .execute();
  const byCode = new Map(coded.map(({ integracao_id, cliente_id }) => [integracao_id, cliente_id]));
  return clients.map(
    ({ cli_cpf, integracao_id }) => byTaxId.get(cli_cpf ?? '')?.cliente_id ?? byCode.get(integracao_id ?? ''),
  );
}

function contactOf(client: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(COMPLETABLE.map((name) => [name, client[name] || null]));
}

async function fillBlanks(tx: Database, rows: readonly object[]): Promise<void> {
  const names = COMPLETABLE.map((name) => sql.id(name));
  await sql`
    update clientes c
    set versao = c.versao + 1, ${sql.join(names.map((name) => sql`${name} = coalesce(c.${name}, given.${name})`))}
    from ${rowsOf('clientes', rows)} given
    where c.cliente_id = given.cliente_id and c.anonimizado_em is null
      and (${sql.join(
        names.map((name) => sql`(c.${name} is null and given.${name} is not null)`),
        sql` or `,
      )})`.execute(tx);
}

function faultOf(client: StoreClient, agreementIds: Set<number>): string | undefined {
  if (!client.cli_cpf && !client.integracao_id) return 'Informe cli_cpf ou integracao_id.';
  if (client.convenio_id && !agreementIds.has(client.convenio_id))
    return `Convênio ${client.convenio_id} não encontrado.`;
  return taxIdErrors(client).cli_cpf;
}

/**
 * Registers the clients that a store pushes, and gives an outcome for each, in order. One who is already here, by tax id
 * or by the store's code, only has blank details filled in, so a repeat never undoes what was edited in the panel.
 */
export async function registerStoreClients(
  work: Work,
  { filial_id, fuso }: { filial_id: number; fuso: string },
  clients: readonly StoreClient[],
): Promise<StoreClientOutcome[]> {
  const { tx, now } = work;
  if (clients.length === 0) return [];
  await lockStores(tx, [filial_id]);
  await lockAccounts(tx);
  const agreements = await tx.selectFrom('convenios').select('convenio_id').execute();
  const agreementIds = new Set(agreements.map(({ convenio_id }) => convenio_id));
  const faults = clients.map((client) => faultOf(client, agreementIds));
  const known = await storedIds(tx, filial_id, clients);

  const rows = clients
    .filter((_client, index) => !faults[index] && !known[index])
    .map((client) => ({
      ...contactOf(client),
      cliente: client.cliente,
      pessoa: personKind(client),
      cli_cpf: client.cli_cpf || null,
      cli_cartao: client.cli_cartao || null,
      convenio_id: client.convenio_id ?? null,
      cli_limite: client.cli_limite || '0',
      cli_dia_pagamento: client.cli_dia_pagamento ?? 0,
      cli_prazo: client.cli_prazo ?? 30,
      cli_data_cadastro: toLocalTime(now, fuso).date,
      filial_id,
      integracao_id: client.integracao_id || null,
    }));
  await insertRows(tx, 'clientes', rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await fillBlanks(
    tx,
    clients.flatMap((client, index) =>
      known[index] && !faults[index] ? { ...contactOf(client), cliente_id: known[index] } : [],
    ),
  );

  return (await storedIds(tx, filial_id, clients)).map((cliente_id, index) => {
    const refused = faults[index];
    if (refused) return { refused };
    return cliente_id ? { cliente_id, created: !known[index] } : { refused: 'Este cartão já é de outro cliente.' };
  });
}
