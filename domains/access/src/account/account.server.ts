import { SAVED } from '@webgestor/contract';
import { type Area, audit, handle, handleInSteps, transact } from '@webgestor/server';
import { sql } from 'kysely';
import { confirmPassword } from '../passwords/password-routes.server.ts';
import { forgetLinks } from '../passwords/set-password.server.ts';
import { findUser } from '../users/save-user.server.ts';
import { accountContract, accountScreen } from './account.contract.ts';

const update = handleInSteps(accountContract.update, async ({ senha_atual = '', ...after }, call) => {
  const { usuario_id, cpf, usuario, email, linhas_por_pagina } = await findUser(
    call.runtime.database,
    call.actor.userId,
  );
  // Reset links go to this address, so an unattended screen must not be enough to change it.
  if (after.email !== email) await confirmPassword(call, cpf, senha_atual);
  await transact(call.runtime, call.actor, async (work) => {
    await work.tx
      .updateTable('usuarios')
      .set({ ...after, versao: sql`versao + 1` })
      .where('usuario_id', '=', usuario_id)
      .execute();
    await forgetLinks(work.tx, usuario_id);
    await audit(work, {
      action: 'alterar',
      entity: 'usuarios',
      record: usuario_id,
      description: after.usuario,
      before: { usuario, email, linhas_por_pagina },
      after,
    });
  });
  return { msg: SAVED };
});

export const accountArea: Area = {
  screens: [accountScreen],
  routes: [handle(accountContract.read, (_input, { tx, actor }) => findUser(tx, actor.userId)), update],
};
