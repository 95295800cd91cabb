import { refusal } from '@webgestor/platform/contract';
import { audit, insertRows, type Work } from '@webgestor/platform/server';

interface NewUser {
  usuario: string;
  cpf: string;
  email: string;
  perfil_id: number;
}

export async function createUser(
  work: Work,
  user: NewUser,
  access: { passwordHash: string; storeIds: readonly number[] },
): Promise<number> {
  const created = await work.tx
    .insertInto('usuarios')
    .values({ ...user, senha_hash: access.passwordHash })
    .onConflict((conflict) => conflict.column('cpf').doNothing())
    .returning('usuario_id')
    .executeTakeFirst();
  if (!created) throw refusal('duplicate', 'Já existe um usuário com este CPF.', { status: 409, field: 'cpf' });

  const { usuario_id } = created;
  await insertRows(
    work.tx,
    'usuario_filiais',
    access.storeIds.map((filial_id) => ({ usuario_id, filial_id })),
  ).execute();
  await audit(work, {
    action: 'criar',
    entity: 'usuarios',
    record: usuario_id,
    description: user.usuario,
    after: { ...user, lojas: access.storeIds },
  });
  return usuario_id;
}
