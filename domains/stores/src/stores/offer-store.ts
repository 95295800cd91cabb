import { messageOf, type Services } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import { type NewStore, storesContract } from './stores.contract.ts';

/** Asks an administrator whether a company in a document is one of the chain's stores, and tells whether it was added. */
export async function offerStore({ api, dialogs }: Services, store: NewStore): Promise<boolean> {
  const message = `${store.fantasia} (${formatTaxId(store.cnpj)}, ${store.estado}) passará a ser uma loja da rede, com os dados do XML.`;
  if (!(await dialogs.ask({ title: 'Cadastrar esta loja?', message, yes: 'Cadastrar loja' }))) return false;
  try {
    dialogs.toast('Salvo!', (await api(storesContract.create, store)).msg);
    return true;
  } catch (error) {
    await dialogs.tell('Erro!', messageOf(error));
    return false;
  }
}
