import { createUser, seedProfiles } from '@webgestor/access/server';
import { seedCategories } from '@webgestor/catalog/server';
import { seedClassification } from '@webgestor/payables/server';
import type { Work } from '@webgestor/platform/server';
import type { NewStore } from '@webgestor/stores/contract';
import { foundNetwork, type Network } from '@webgestor/stores/server';
import { screens } from './areas.ts';

export interface Founding {
  network: Network;
  store: NewStore;
  administrator: { usuario: string; cpf: string; email: string };
  passwordHash: string;
}

/** Creates a network with all that its first invoice needs. */
export async function createNetwork(
  work: Work,
  { network, store, administrator, passwordHash }: Founding,
): Promise<void> {
  const { filial_id } = await foundNetwork(work, network, store);
  const perfil_id = await seedProfiles(work, screens);
  await createUser(work, { ...administrator, perfil_id }, { passwordHash, storeIds: [filial_id] });
  await seedCategories(work);
  await seedClassification(work, network.rede);
}
