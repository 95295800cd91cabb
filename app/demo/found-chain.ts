import { hashPassword } from '@webgestor/access/server';
import { ensureSupplier } from '@webgestor/catalog/server';
import { completeTaxId } from '@webgestor/core';
import { defaultClassification, saveReference } from '@webgestor/payables/server';
import type { Work } from '@webgestor/server';
import type { NewStore } from '@webgestor/stores/contract';
import { addStore, operator } from '@webgestor/stores/server';
import { createNetwork } from '../server/create-network.ts';
import type { ChainSize } from './chain.ts';
import { NETWORK_NAME, sampleStore, SUPPLIERS } from './companies.ts';
import { addCustomers } from './customers.ts';
import { addStaff } from './staff.ts';
import { stockCatalogue } from './stock-catalogue.ts';

export const SAMPLE_CREDENTIALS = { cpf: completeTaxId('123456789'), senha: 'exemplo123' };

const MONTH_MS = 31 * 86_400_000;

function storeAt(index: number): NewStore {
  const { tradeName, name, cnpj, uf, city } = sampleStore(index);
  return { fantasia: tradeName ?? name, razao_social: name, cnpj, estado: uf, cidade: city };
}

async function addSuppliers(work: Work): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  const reference = await defaultClassification(work.tx);
  for (const [role, { name, cnpj, uf, city }] of Object.entries(SUPPLIERS)) {
    const address = {
      forn_cep: '13000000',
      forn_endereco: 'Avenida das Indústrias',
      forn_ender_num: String(100 * (ids.size + 1)),
      forn_bairro: 'Distrito Industrial',
    };
    const details = {
      fornecedor: name,
      forn_cnpj: cnpj,
      forn_inscrestadual: 'ISENTO',
      forn_uf: uf,
      forn_cidade: city,
      ...address,
    };
    ids.set(role, await ensureSupplier(work, details));
    await saveReference(work, ids.get(role)!, reference!);
  }
  return ids;
}

/** Creates the chain as it was on its first day, before any trade. */
export async function foundChain(founding: Work, size: ChainSize): Promise<void> {
  await createNetwork(founding, {
    network: { rede: NETWORK_NAME, demonstracao: true },
    store: storeAt(0),
    administrator: { usuario: 'Administrador', cpf: SAMPLE_CREDENTIALS.cpf, email: 'administrador@example.com' },
    passwordHash: await hashPassword(SAMPLE_CREDENTIALS.senha, 4),
  });
  for (let index = 1; index < size.stores; index += 1) await addStore(founding, storeAt(index));
  const work = { ...founding, actor: await operator(founding.tx, founding.actor.name) };
  await addStaff(work);
  await addCustomers(work);
  // Prices that predate the first sale let the panel tell which sales were charged over them.
  const opening = new Date(work.now.getTime() - (size.months + 2) * MONTH_MS);
  await stockCatalogue({ ...work, now: opening }, size.products, await addSuppliers(work));
}
