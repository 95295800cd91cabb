import { notFound, refusal, SAVED } from '@webgestor/contract';
import { type Database, isUniqueViolation } from '@webgestor/database';
import { assertCurrent, audit, handle, type Stored, type Work } from '@webgestor/server';
import { hashConfirmed, unusableHash } from '../passwords/hashing.server.ts';
import { endSessions, forgetLinks, setPassword } from '../passwords/set-password.server.ts';
import { takeRequest } from '../sign-up/requests.server.ts';
import { addStores, createUser, duplicateUser } from './create-user.server.ts';
import {
  lockRights,
  otherReports,
  requireAnAdministrator,
  requireMayGrant,
  requireMayManage,
  type Rights,
  STORES_OF_USER,
} from './rights.server.ts';
import { NO_PROFILE, type UserForm, usersContract } from './users.contract.ts';

export function findUser(
  tx: Database,
  userId: number | null,
): Promise<Stored<'usuarios'> & Rights & { nome_perfil: string }> {
  return tx
    .selectFrom('usuarios as u')
    .innerJoin('perfis as p', 'p.perfil_id', 'u.perfil_id')
    .selectAll('u')
    .select(['nome_perfil', 'administrador', 'permissoes', STORES_OF_USER.as('lojas')])
    .where('usuario_id', '=', userId)
    .executeTakeFirstOrThrow(() => notFound('Usuário não encontrado.'));
}

/** The stores and reports that the form gives, which the actor must hold. What it leaves out is as in `current`. */
async function granted(
  work: Work,
  given: UserForm,
  current: Pick<Rights, 'lojas' | 'relatorios_liberados'>,
): Promise<{ lojas: number[]; relatorios_liberados: number[] }> {
  const profile = await work.tx
    .selectFrom('perfis')
    .select(['administrador', 'permissoes'])
    .where('perfil_id', '=', given.perfil_id)
    .executeTakeFirstOrThrow(() => refusal('no-profile', NO_PROFILE, { field: 'perfil_id' }));
  const lojas = given.lojas
    ? Object.keys(given.lojas)
        .filter((storeId) => given.lojas?.[storeId])
        .map(Number)
    : [...current.lojas];
  const relatorios_liberados = given.relatorios
    ? otherReports(work, given.relatorios)
    : [...current.relatorios_liberados];
  await requireMayGrant(work, { ...profile, lojas, relatorios_liberados });
  return { lojas, relatorios_liberados };
}

const create = handle(usersContract.create, async (given, work) => {
  const { usuario, cpf, email, perfil_id, ativo, solicitacao_id } = given;
  const typedHash = given.senha || given.confirma_senha ? await hashConfirmed(given, work.surroundings) : undefined;
  await lockRights(work.tx);
  const own = await findUser(work.tx, work.actor.userId);
  const { lojas, relatorios_liberados } = await granted(work, given, {
    lojas: [],
    relatorios_liberados: own.administrador ? otherReports(work, []) : own.relatorios_liberados,
  });
  const requestedHash = solicitacao_id ? await takeRequest(work, solicitacao_id, cpf) : undefined;
  const passwordHash = typedHash ?? requestedHash ?? (await unusableHash());
  return {
    msg: SAVED,
    usuario_id: await createUser(
      work,
      { usuario, cpf, email, perfil_id, ativo, relatorios_liberados },
      { passwordHash, storeIds: lojas },
    ),
  };
});

const update = handle(usersContract.update, async (given, work) => {
  const { tx } = work;
  const { usuario_id, usuario, cpf, email, perfil_id, ativo } = given;
  const passwordHash = given.senha || given.confirma_senha ? await hashConfirmed(given, work.surroundings) : undefined;
  await lockRights(tx);
  const before = await findUser(tx, usuario_id);
  await requireMayManage(work, [before]);
  assertCurrent(before, given);
  const { lojas, relatorios_liberados } = await granted(work, given, before);

  await tx
    .updateTable('usuarios')
    .set({ usuario, cpf, email, perfil_id, ativo, relatorios_liberados, versao: before.versao + 1 })
    .where('usuario_id', '=', usuario_id)
    .execute()
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? duplicateUser() : error;
    });
  await tx.deleteFrom('usuario_filiais').where('usuario_id', '=', usuario_id).execute();
  await addStores(tx, usuario_id, lojas);
  await requireAnAdministrator(tx);

  // A link may have gone to an old address, or to someone who held as much as this user did then.
  await forgetLinks(tx, usuario_id);
  if (ativo === false) await endSessions(tx, usuario_id);
  if (passwordHash) await setPassword(work, cpf, passwordHash);
  await audit(work, {
    action: 'alterar',
    entity: 'usuarios',
    record: usuario_id,
    description: usuario,
    before,
    after: await findUser(tx, usuario_id),
  });
  return { msg: SAVED, usuario_id };
});

export const saveUserRoutes = [create, update];
