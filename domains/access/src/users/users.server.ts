import { alphabetical, hasWords } from '@webgestor/database';
import { type Area, canUseStore, handle } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { grantable } from '../profiles/grantable.server.ts';
import { holdsAll, otherReports } from './rights.server.ts';
import { findUser, saveUserRoutes } from './save-user.server.ts';
import { usersContract, usersScreen } from './users.contract.ts';

const list = handle(usersContract.list, async (_input, { tx }) => ({
  lista: await tx
    .selectFrom('usuarios as u')
    .innerJoin('perfis as p', 'p.perfil_id', 'u.perfil_id')
    .select(['usuario_id', 'usuario', 'nome_perfil', 'ativo'])
    .orderBy(alphabetical('usuario'))
    .execute(),
}));

const read = handle(usersContract.read, async ({ usuario_id }, work) => {
  const user = await findUser(work.tx, usuario_id);
  const stores = await allStores(work.tx);
  return {
    lista: [{ ...user, relatorios: otherReports(work, user.relatorios_liberados) }],
    lojas: Object.fromEntries(stores.map(({ filial_id }) => [filial_id, user.lojas.includes(filial_id)])),
    alteravel: await holdsAll(work, [user]),
  };
});

const stores = handle(usersContract.stores, async (_input, { tx, actor }) => ({
  lista: (await allStores(tx)).map((store) => ({ ...store, permitida: canUseStore(actor, store.filial_id) })),
}));

const reports = handle(usersContract.reports, async ({ usuario_id }, { tx, actor, areas }) => {
  const user = await findUser(tx, usuario_id ?? actor.userId);
  const isOn = (reportId: number): boolean => user.administrador || user.relatorios_liberados.includes(reportId);
  return {
    lista: grantable({ areas }).reports.map((group) => ({
      ...group,
      relatorios: group.relatorios.map((report) => ({ ...report, status: isOn(report.relatorio_id) })),
    })),
  };
});

export const usersArea: Area = {
  screens: [usersScreen],
  routes: [list, read, stores, reports, ...saveUserRoutes],
  searches: [
    {
      screen: usersScreen,
      find: ({ tx }, typed, limit) =>
        tx
          .selectFrom('usuarios')
          .select(['usuario_id as id', 'usuario as titulo', 'email as detalhe'])
          .where(hasWords(sql`usuario || ' ' || cpf`, typed))
          .orderBy(alphabetical('usuario'))
          .limit(limit)
          .execute(),
    },
  ],
};
