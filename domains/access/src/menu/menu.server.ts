import { MENU_GROUPS, permissionsOf } from '@webgestor/contract';
import { can, handle, type Work } from '@webgestor/server';
import { hasEveryStore, requireNetwork } from '@webgestor/stores/server';
import { grantable } from '../profiles/grantable.server.ts';
import { type Menu, menuContract } from './menu.contract.ts';

async function readMenu(work: Work): Promise<Menu> {
  const { tx, actor, areas } = work;
  const { screens, dataRights } = grantable({ areas });
  const permissoes = [
    ...dataRights.map(({ name }) => name).filter((name) => can(actor, name)),
    ...screens.flatMap((screen) =>
      permissionsOf(screen).filter((permission) => screen.forEveryone || can(actor, permission)),
    ),
  ];
  const groups = MENU_GROUPS.map((grupo) => ({
    grupo,
    itens: screens
      .filter(({ group, name }) => group === grupo && permissoes.includes(name))
      .map(({ name, title, path }) => ({ titulo: title, path, component: name })),
  }));
  return {
    menu: groups.filter(({ itens }) => itens.length > 0),
    permissoes,
    administrador: actor.administrator,
    todas_as_lojas: await hasEveryStore(work),
    demonstracao: (await requireNetwork(tx)).demonstracao,
    ...(await tx
      .selectFrom('usuarios')
      .select(['usuario', 'linhas_por_pagina'])
      .where('usuario_id', '=', actor.userId)
      .executeTakeFirstOrThrow()),
  };
}

export const menuRoutes = Object.values(menuContract).map((endpoint) =>
  handle(endpoint, (_input, work) => readMenu(work)),
);
