import { MENU_GROUPS, permissionsOf, type Screen } from '@webgestor/platform/contract';
import { can, handle, type Route, type Work } from '@webgestor/platform/server';
import { requireNetwork } from '@webgestor/stores/server';
import { type Menu, menuContract } from './menu.contract.ts';

async function readMenu(screens: readonly Screen[], { tx, actor }: Work): Promise<Menu> {
  const allowed = screens.filter(({ name }) => can(actor, name));
  const groups = MENU_GROUPS.map((grupo) => ({
    grupo,
    itens: allowed
      .filter(({ group }) => group === grupo)
      .map(({ name, title, path }) => ({ titulo: title, path, component: name })),
  }));
  return {
    menu: groups.filter(({ itens }) => itens.length > 0),
    permissoes: screens.flatMap(permissionsOf).filter((permission) => can(actor, permission)),
    administrador: actor.administrator,
    demonstracao: (await requireNetwork(tx)).demonstracao,
  };
}

export function menuRoutes(screens: readonly Screen[]): Route[] {
  return Object.values(menuContract).map((endpoint) => handle(endpoint, (_input, work) => readMenu(screens, work)));
}
