import { permissionsOf, SEEDED_PROFILES } from '@webgestor/contract';
import type { Work } from '@webgestor/server';
import { grantable, usablePermissions } from './grantable.server.ts';

/** Creates the profiles that a network starts with, and gives the administrator's id. */
export async function seedProfiles({ tx, areas }: Work): Promise<number> {
  const { screens, dataRights } = grantable({ areas });
  const others = SEEDED_PROFILES.map((profile) => {
    const rights = dataRights.filter(({ holders }) => holders.includes(profile)).map(({ name }) => name);
    const ofScreens = screens.flatMap((screen) => {
      if (screen.editors.includes(profile)) return permissionsOf(screen);
      return screen.viewers.includes(profile) ? [screen.name] : [];
    });
    const permissoes = usablePermissions(grantable({ areas }), [...rights, ...ofScreens]);
    return { nome_perfil: profile, administrador: false, permissoes };
  });
  const [administrator] = await tx
    .insertInto('perfis')
    .values([{ nome_perfil: 'Administrador', administrador: true, permissoes: [] }, ...others])
    .returning('perfil_id')
    .execute();
  return administrator!.perfil_id;
}
