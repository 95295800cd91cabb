import { type Authenticate, digest, newToken, type Runtime } from '@webgestor/server';
import { sql } from 'kysely';
import { grantable, usablePermissions } from '../profiles/grantable.server.ts';

const MINUTE = 60_000;
export const IDLE_LIMIT = 120 * MINUTE;

export async function issueToken({ database, clock }: Runtime, userId: number): Promise<string> {
  const token = newToken();
  const now = clock();

  await database
    .insertInto('sessoes')
    .values({ token_hash: digest(token), usuario_id: userId, ultimo_uso: now })
    .execute();
  return token;
}

export async function revokeToken({ database }: Runtime, token: string): Promise<void> {
  await database.deleteFrom('sessoes').where('token_hash', '=', digest(token)).execute();
}

/** Rights are read on every request, so a change to them applies at once. */
export const authenticate: Authenticate = async ({ database, clock, areas }, token, { background }) => {
  const now = clock();
  const found = await database
    .selectFrom('sessoes')
    .innerJoin('usuarios as u', 'u.usuario_id', 'sessoes.usuario_id')
    .innerJoin('perfis as p', 'p.perfil_id', 'u.perfil_id')
    .select([
      'ultimo_uso',
      'u.usuario_id as userId',
      'u.usuario as name',
      'p.administrador as administrator',
      'p.permissoes as permissions',
    ])
    .select(
      sql<number[]>`array(
        select filial_id from filiais
        where p.administrador or filial_id in (select filial_id from usuario_filiais where usuario_id = u.usuario_id)
        order by 1)`.as('storeIds'),
    )
    .where('token_hash', '=', digest(token))
    .where('ultimo_uso', '>=', new Date(now.getTime() - IDLE_LIMIT))
    .where('u.ativo', '=', true)
    .executeTakeFirst();
  if (!found) return null;

  const { ultimo_uso, ...actor } = found;
  // Once a minute is enough, and spares most requests a write.
  if (!background && now.getTime() - ultimo_uso.getTime() >= MINUTE) {
    await database.updateTable('sessoes').set({ ultimo_uso: now }).where('token_hash', '=', digest(token)).execute();
  }
  return { ...actor, permissions: usablePermissions(grantable({ areas }), actor.permissions) };
};
