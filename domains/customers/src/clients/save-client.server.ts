import { notFound, permissionFor, refusal, refuseErrors, SAVED } from '@webgestor/contract';
import { among, type Database, insertRows, updateRows } from '@webgestor/database';
import { assertCurrent, audit, requirePermission, type Stored, type Work } from '@webgestor/server';
import { blanksAsNull } from './blanks.ts';
import { personKind, taxIdErrors } from './client-fields.contract.ts';
import { hashClientPassword } from './client-password.server.ts';
import { type ClientForm, clientsScreen, type Dependant } from './clients.contract.ts';
import { lockAccounts } from './lock-accounts.server.ts';
import { networkToday } from './network-today.server.ts';
import { cleanObservation } from './observation.server.ts';
import { savePhoto } from './photo.server.ts';

type Given = ClientForm & { cliente_id?: number; versao?: number };

export async function lockClient(tx: Database, id: number): Promise<Stored<'clientes'>> {
  await lockAccounts(tx);
  return tx
    .selectFrom('clientes')
    .selectAll()
    .where('cliente_id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Cliente não encontrado.'));
}

export function assertNotAnonymous({ anonimizado_em }: Pick<Stored<'clientes'>, 'anonimizado_em'>): void {
  if (anonimizado_em)
    throw refusal('anonymised', 'Este cliente foi anonimizado e não pode mais ser alterado.', { status: 409 });
}

async function assertUnique(tx: Database, client: Given): Promise<void> {
  const { cliente_id = 0, cli_cpf, cli_cartao, filial_id, integracao_id } = client;
  const other = await tx
    .selectFrom('clientes')
    .select(['cliente_id', 'cliente', 'cli_cpf', 'cli_cartao'])
    .where('cliente_id', '<>', cliente_id)
    .where((row) =>
      row.or([
        row('cli_cpf', '=', cli_cpf ?? ''),
        row('cli_cartao', '=', cli_cartao ?? ''),
        row.and({ filial_id: filial_id ?? 0, integracao_id: integracao_id ?? '' }),
      ]),
    )
    .executeTakeFirst();
  if (!other) return;
  const [field, name] =
    cli_cpf && other.cli_cpf === cli_cpf
      ? ['cli_cpf', cli_cpf.length === 11 ? 'CPF' : 'CNPJ']
      : cli_cartao && other.cli_cartao === cli_cartao
        ? ['cli_cartao', 'cartão']
        : ['integracao_id', 'código'];
  throw refusal('duplicate', `Este ${name} já é de ${other.cliente} (código ${other.cliente_id}).`, {
    status: 409,
    field,
  });
}

async function saveDependants(tx: Database, cliente_id: number, dependants: readonly Dependant[]): Promise<void> {
  const kept = dependants.filter(({ tipo }) => tipo !== 'delete');
  const removed = dependants.flatMap(({ tipo, dependente_id }) => (tipo === 'delete' && dependente_id) || []);
  await tx
    .deleteFrom('dependentes')
    .where('cliente_id', '=', cliente_id)
    .where(among('dependente_id', removed))
    .execute();
  await updateRows(
    tx,
    'dependentes',
    ['cliente_id', 'dependente_id'],
    kept.flatMap(({ dependente_id, dependente }) => (dependente_id ? { cliente_id, dependente_id, dependente } : [])),
  );
  const added = kept
    .filter(({ dependente_id }) => !dependente_id)
    .map(({ dependente }) => ({ cliente_id, dependente }));
  await insertRows(tx, 'dependentes', added).execute();
}

async function dependantNames(tx: Database, clientId: number): Promise<string[]> {
  const rows = await tx
    .selectFrom('dependentes')
    .select('dependente')
    .where('cliente_id', '=', clientId)
    .orderBy('dependente_id')
    .execute();
  return rows.map(({ dependente }) => dependente);
}

export async function saveClient(work: Work, given: Given): Promise<{ msg: string; cliente_id: number }> {
  const { tx, actor } = work;
  const { cliente_id: id, versao, cli_foto, dependentes, cli_senha, senha_clientapp, ...fields } = given;
  const passwords = {
    cli_senha_hash: await hashClientPassword(cli_senha),
    senha_clientapp_hash: await hashClientPassword(senha_clientapp),
  };
  await lockAccounts(tx);
  const before = id ? await lockClient(tx, id) : undefined;
  if (before) {
    assertNotAnonymous(before);
    assertCurrent(before, { versao });
    if (fields.cli_bloqueado === !before.cli_bloqueado)
      requirePermission(actor, permissionFor(clientsScreen, 'bloquear'));
  }
  const whole = { ...before, ...given };
  const pessoa = personKind(given.cli_cpf ? given : whole);
  refuseErrors(taxIdErrors({ pessoa, cli_cpf: whole.cli_cpf }));
  await assertUnique(tx, whole);

  const amount = (typed: string | null | undefined): string | undefined =>
    typed === undefined ? undefined : typed || '0';
  const columns = {
    ...blanksAsNull(fields),
    ...(fields.cli_observacao !== undefined && cleanObservation(fields.cli_observacao ?? '')),
    ...passwords,
    pessoa,
    cli_limite: amount(fields.cli_limite),
    cli_salario: amount(fields.cli_salario),
    cli_data_cadastro: fields.cli_data_cadastro || before?.cli_data_cadastro || (await networkToday(work)),
  };
  const written = before
    ? tx
        .updateTable('clientes')
        .set({ ...columns, versao: before.versao + 1 })
        .where('cliente_id', '=', before.cliente_id)
        .returningAll()
    : tx.insertInto('clientes').values(columns).returningAll();
  const after = await written.executeTakeFirstOrThrow();
  const { cliente_id, cliente } = after;
  if (cli_foto !== undefined) await savePhoto(tx, cliente_id, cli_foto);
  const formerDependants = await dependantNames(tx, cliente_id);
  if (dependentes) await saveDependants(tx, cliente_id, dependentes);
  const action = before ? 'alterar' : 'criar';
  await audit(work, {
    action,
    entity: 'clientes',
    record: cliente_id,
    description: cliente,
    before: before && { ...before, dependentes: formerDependants },
    after: { ...after, dependentes: await dependantNames(tx, cliente_id) },
  });
  return { msg: SAVED, cliente_id };
}
