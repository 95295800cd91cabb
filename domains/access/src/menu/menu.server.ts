import { MENU_GROUPS, permissionsOf, type Screen } from '@webgestor/platform/contract';
import { can, handle, type Route, type Work } from '@webgestor/platform/server';
import { requireNetwork } from '@webgestor/stores/server';
import { type Menu, menuContract } from './menu.contract.ts';

async function readMenu(screens: readonly Screen[], { tx, actor }: Work): Promise<Menu> {
  const permissoes = screens.flatMap((screen) =>
    permissionsOf(screen).filter((permission) => screen.forEveryone || can(actor, permission)),
  );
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
    demonstracao: (await requireNetwork(tx)).demonstracao,
    ...(await tx
      .selectFrom('usuarios')
      .select(['usuario', 'linhas_por_pagina'])
      .where('usuario_id', '=', actor.userId)
      .executeTakeFirstOrThrow()),
  };
}

export function menuRoutes(screens: () => readonly Screen[]): Route[] {
  return Object.values(menuContract).map((endpoint) => handle(endpoint, (_input, work) => readMenu(screens(), work)));
}
