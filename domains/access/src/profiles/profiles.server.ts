import { createHash } from 'node:crypto';
import { MENU_GROUPS, needsOf, refusal, type Screen } from '@webgestor/contract';
import { handle, joinAreas, serveRegister, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { lockRights, requireMayGrant, requireMayManage, rightsOfUsers } from '../users/rights.server.ts';
import { allPermissions, type Grantable, grantable } from './grantable.server.ts';
import { allControls, type Control, profiles, PROTECTED_DATA } from './profiles.contract.ts';

type Item = Omit<Control['itens'][number], 'controle_item_id'>;

/** From the name, so that it stays the same as screens are added. */
function idOf(name: string): number {
  return createHash('sha256').update(name).digest().readUIntBE(0, 3) + 1;
}

function controlsOf({ screens, dataRights }: Grantable, isWanted: (permission: string) => boolean): Control[] {
  const itemsOf = (screen: Screen): Item[] => {
    const labels = [screen.title, ...Object.values(screen.actions)];
    return needsOf(screen).map(([component, needs], index) => ({ component, nome: labels[index]!, exige: [...needs] }));
  };
  const groups: [string, Item[]][] = [
    [PROTECTED_DATA, dataRights.map(({ name, title }) => ({ component: name, nome: title, exige: [] }))],
    ...MENU_GROUPS.map((nome): [string, Item[]] => [
      nome,
      screens.filter(({ group, forEveryone }) => group === nome && !forEveryone).flatMap(itemsOf),
    ]),
  ];
  return groups
    .map(([nome, items]) => ({
      controle_id: idOf(nome),
      nome,
      itens: items
        .filter(({ component }) => isWanted(component))
        .map((item) => ({ ...item, controle_item_id: idOf(item.component) })),
    }))
    .filter(({ itens }) => itens.length > 0);
}

async function requireMayChange(work: Work, profile: Stored<'perfis'>): Promise<void> {
  if (profile.administrador)
    throw refusal(
      'administrator-profile',
      'O perfil Administrador tem sempre todas as permissões e não pode ser alterado.',
      { status: 409 },
    );
  await requireMayManage(work, [profile, ...(await rightsOfUsers(work.tx, 'perfil_id', profile.perfil_id))]);
}

const register = serveRegister(profiles, {
  rows: () => sql`select p.*, (select count(*) from usuarios where perfil_id = p.perfil_id) as usuarios from perfis p`,

  present(profile: Stored<'perfis'>, work) {
    const permissoes = profile.administrador ? allPermissions(grantable(work)) : profile.permissoes;
    return {
      permissoes,
      controles: controlsOf(grantable(work), (permission) => permissoes.includes(permission)),
      Vazia: !permissoes.includes('Dashboard'),
    };
  },

  async prepare(work, input, before) {
    const known = allPermissions(grantable(work));
    const unknown = input.permissoes.find((permission) => !known.includes(permission));
    if (unknown) throw refusal('unknown-permission', `A permissão ${unknown} não existe.`);
    // An action is done on its screen, so it brings the screen with it.
    const permissoes = known.filter((permission) =>
      input.permissoes.some((given) => given === permission || given.startsWith(`${permission}.`)),
    );
    await lockRights(work.tx);
    if (before) await requireMayChange(work, before);
    await requireMayGrant(work, { permissoes });
    return { ...input, permissoes };
  },

  beforeRemove: requireMayChange,
});

export const profilesArea = joinAreas(register, {
  routes: [handle(allControls, (_input, work) => Promise.resolve({ lista: controlsOf(grantable(work), () => true) }))],
});
