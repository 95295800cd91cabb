import { notFound } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import { audit, type Work } from '@webgestor/server';
import { forgiveGuesses } from '../sign-in/throttle.server.ts';

export async function endSessions(tx: Database, userId: number): Promise<void> {
  await tx.deleteFrom('sessoes').where('usuario_id', '=', userId).execute();
}

export async function forgetLinks(tx: Database, userId: number): Promise<void> {
  await tx.deleteFrom('links_senha').where('usuario_id', '=', userId).execute();
}

/** Gives a user another password, and ends every other way into their account. */
export async function setPassword(work: Work, cpf: string, passwordHash: string): Promise<void> {
  const { tx } = work;
  const { usuario_id, usuario } = await tx
    .updateTable('usuarios')
    .set({ senha_hash: passwordHash })
    .where('cpf', '=', cpf)
    .returning(['usuario_id', 'usuario'])
    .executeTakeFirstOrThrow(() => notFound('Não há usuário com este CPF.'));
  await endSessions(tx, usuario_id);
  await forgetLinks(tx, usuario_id);
  await forgiveGuesses(tx, cpf);
  await audit(work, { action: 'trocar senha', entity: 'usuarios', record: usuario_id, description: usuario });
}
