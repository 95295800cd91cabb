import { hashPassword } from '@webgestor/access/server';
import { changePrices, createProducts, ensureSupplier } from '@webgestor/catalog/server';
import { addPercent, completeTaxId } from '@webgestor/core';
import { defaultClassification, saveReference } from '@webgestor/payables/server';
import type { Work } from '@webgestor/platform/server';
import type { NewStore } from '@webgestor/stores/contract';
import { addStore, headOffice } from '@webgestor/stores/server';
import { createNetwork } from '../server/create-network.ts';
import { sampleCatalogue } from './catalogue.ts';
import type { ChainSize } from './chain.ts';
import { NETWORK_NAME, sampleStore, SUPPLIERS } from './companies.ts';
import { addCustomers } from './customers.ts';
import { addStaff } from './staff.ts';

export const SAMPLE_CREDENTIALS = { cpf: completeTaxId('123456789'), senha: 'exemplo123' };

function storeAt(index: number): NewStore {
  const { tradeName, name, cnpj, uf, city } = sampleStore(index);
  return { fantasia: tradeName ?? name, razao_social: name, cnpj, estado: uf, cidade: city };
}

async function addSuppliers(work: Work): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  const reference = await defaultClassification(work.tx);
  for (const [role, { name, cnpj, uf, city }] of Object.entries(SUPPLIERS)) {
    ids.set(role, await ensureSupplier(work, { fornecedor: name, forn_cnpj: cnpj, forn_uf: uf, forn_cidade: city }));
    await saveReference(work, ids.get(role)!, reference!);
  }
  return ids;
}

async function addProducts(work: Work, count: number | undefined, supplierIds: Map<string, number>): Promise<void> {
  const categories = await work.tx.selectFrom('categorias').select(['categoria', 'categoria_id']).execute();
  const catalogue = sampleCatalogue(count);
  const products = catalogue.map(({ range, name, size, barcode, price }) => ({
    produto: name,
    apresentacao: size,
    cod_barras: barcode,
    categoria_id: categories.find(({ categoria }) => categoria === range.category)?.categoria_id,
    fornecedor_id: supplierIds.get(range.supplier),
    tipo_preco: range.monitored ? ('M' as const) : ('L' as const),
    margem_lucro: range.monitored ? null : String(range.markup),
    ncm: range.ncm,
    psicotropico: range.control === 'psicotropico',
    antimicrobiano: range.control === 'antimicrobiano',
    prod_prvenda: price.toFixed(2),
  }));
  const ids = await createProducts(work, products, 'Cadastro inicial');

  const { filial_id } = await headOffice(work.tx);
  const promoted = catalogue.filter(({ index }) => index % 9 === 0);
  const promotions = promoted.map(({ index, price }) => ({
    produto_id: ids[index]!,
    filial_id,
    price: addPercent(price, '-15').toFixed(2),
  }));
  await changePrices(work, { reason: 'Promoções iniciais', field: 'prod_prpromocao' }, promotions);
}

/** Creates the chain as it was on its first day, before any trade. */
export async function foundChain(work: Work, size: ChainSize): Promise<void> {
  await createNetwork(work, {
    network: { rede: NETWORK_NAME, demonstracao: true },
    store: storeAt(0),
    administrator: { usuario: 'Administrador', cpf: SAMPLE_CREDENTIALS.cpf, email: 'administrador@example.com' },
    passwordHash: await hashPassword(SAMPLE_CREDENTIALS.senha, 4),
  });
  for (let index = 1; index < size.stores; index += 1) await addStore(work, storeAt(index));
  await addStaff(work);
  await addCustomers(work);
  await addProducts(work, size.products, await addSuppliers(work));
}
