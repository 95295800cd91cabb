import { type Refusal, refusal } from '@webgestor/contract';
import { type Database, insertRows } from '@webgestor/database';
import { audit, type Work } from '@webgestor/server';
import { otherReports } from './rights.server.ts';

interface NewUser {
  usuario: string;
  cpf: string;
  email: string;
  perfil_id: number;
  ativo?: boolean;
  /** By default, all that exist today. */
  relatorios_liberados?: number[];
}

export function duplicateUser(): Refusal {
  return refusal('duplicate', 'Já existe um usuário com este CPF.', { status: 409, field: 'cpf' });
}

export async function addStores(tx: Database, usuario_id: number, storeIds: readonly number[]): Promise<void> {
  await insertRows(
    tx,
    'usuario_filiais',
    storeIds.map((filial_id) => ({ usuario_id, filial_id })),
  ).execute();
}

export async function grantStore({ tx, actor }: Work, storeId: number): Promise<void> {
  if (actor.userId !== null) await addStores(tx, actor.userId, [storeId]);
}

export async function createUser(
  work: Work,
  user: NewUser,
  access: { passwordHash: string; storeIds: readonly number[] },
): Promise<number> {
  const { usuario_id } = await work.tx
    .insertInto('usuarios')
    .values({ relatorios_liberados: otherReports(work, []), ...user, senha_hash: access.passwordHash })
    .onConflict((conflict) => conflict.column('cpf').doNothing())
    .returning('usuario_id')
    .executeTakeFirstOrThrow(duplicateUser);
  await addStores(work.tx, usuario_id, access.storeIds);
  await audit(work, {
    action: 'criar',
    entity: 'usuarios',
    record: usuario_id,
    description: user.usuario,
    after: { ...user, lojas: access.storeIds },
  });
  return usuario_id;
}
