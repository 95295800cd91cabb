import { maySetOwnPrice } from '@webgestor/catalog/server';
import { handle } from '@webgestor/server';
import { findRecipient } from '../inbox/receive-invoice.server.ts';
import { launchContract } from './launch.contract.ts';

export const recipientRoute = handle(launchContract.recipient, async ({ cnpj, referida }, work) => {
  const { tx } = work;
  const store = await findRecipient(work, cnpj, referida);
  return { retorno: store ? [{ ...store, preco_proprio: await maySetOwnPrice(tx, store.filial_id) }] : [] };
});
