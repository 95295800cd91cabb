import { among } from '@webgestor/database';
import { type Area, serveFeed } from '@webgestor/server';
import { sellersFeed } from './sellers-feed.contract.ts';

export const sellersFeedArea: Area = {
  routes: [
    serveFeed(sellersFeed, {
      async read({ tx, surroundings }, storeId, ids) {
        const sellers = await tx
          .selectFrom('vendedores')
          .selectAll()
          .where(among('vendedor_id', ids))
          .where('cpf', '<>', '')
          .where((seller) => seller.or([seller('filial_id', 'is', null), seller('filial_id', '=', storeId)]))
          .orderBy('vendedor_id')
          .execute();
        return sellers.map((seller) => ({
          ...seller,
          senha_fp: seller.senha_fp_cifrada && surroundings.vault.open(seller.senha_fp_cifrada),
        }));
      },
    }),
  ],
};
