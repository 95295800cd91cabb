import { notFound } from '@webgestor/platform/contract';
import { audit, type Work } from '@webgestor/platform/server';

/** Gives a user another password, and ends all their sessions. */
export async function setPassword(work: Work, cpf: string, passwordHash: string): Promise<void> {
  const { usuario_id, usuario } = await work.tx
    .updateTable('usuarios')
    .set({ senha_hash: passwordHash })
    .where('cpf', '=', cpf)
    .returning(['usuario_id', 'usuario'])
    .executeTakeFirstOrThrow(() => notFound('Não há usuário com este CPF.'));
  await work.tx.deleteFrom('sessoes').where('usuario_id', '=', usuario_id).execute();
  await audit(work, { action: 'trocar senha', entity: 'usuarios', record: usuario_id, description: usuario });
}
