import { createUser, type Founding, seedProfiles } from '@webgestor/access/server';
import { allOf, type Runtime, transact, type Work } from '@webgestor/server';
import { foundNetwork, operator } from '@webgestor/stores/server';

/** Creates a network with all that its first invoice needs. */
export async function createNetwork(
  work: Work,
  { network, store, administrator, passwordHash }: Founding,
): Promise<void> {
  const { filial_id } = await foundNetwork(work, network, store);
  const perfil_id = await seedProfiles(work);
  await createUser(work, { ...administrator, perfil_id }, { passwordHash, storeIds: [filial_id] });
  for (const seed of allOf(work, 'seeds')) await seed(work, network.rede);
}

export async function foundIn(runtime: Runtime, founding: Founding): Promise<void> {
  await transact(runtime, await operator(runtime.database, founding.administrator.usuario), (work) =>
    createNetwork(work, founding),
  );
}
