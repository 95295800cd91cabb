import { permissionsOf, type Screen, SEEDED_PROFILES } from '@webgestor/platform/contract';
import type { Work } from '@webgestor/platform/server';

/** Creates the profiles that a network starts with, and gives the administrator's id. */
export async function seedProfiles({ tx }: Work, screens: readonly Screen[]): Promise<number> {
  const others = SEEDED_PROFILES.map((profile) => ({
    nome_perfil: profile,
    administrador: false,
    permissoes: screens.flatMap((screen) => {
      if (screen.editors.includes(profile)) return permissionsOf(screen);
      return screen.viewers.includes(profile) ? [screen.name] : [];
    }),
  }));
  const [administrator] = await tx
    .insertInto('perfis')
    .values([{ nome_perfil: 'Administrador', administrador: true, permissoes: [] }, ...others])
    .returning('perfil_id')
    .execute();
  return administrator!.perfil_id;
}
