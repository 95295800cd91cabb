import { maySetOwnPrice } from '@webgestor/catalog/server';
import { among, handle } from '@webgestor/platform/server';
import { launchContract } from './launch.contract.ts';

export const recipientRoute = handle(launchContract.recipient, async ({ cnpj }, { tx, actor }) => {
  const store = await tx
    .selectFrom('filiais')
    .selectAll()
    .where('cnpj', '=', cnpj)
    .where(among('filial_id', actor.storeIds))
    .executeTakeFirst();
  return { retorno: store ? [{ ...store, preco_proprio: await maySetOwnPrice(tx, store.filial_id) }] : [] };
});
