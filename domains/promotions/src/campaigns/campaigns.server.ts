import { type InputOf, pluck, refuseErrors, requireAccepted } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { handle, joinAreas, serveFeed, serveRegister, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { cheaperStores, offerLimits } from '../offers/check-offers.server.ts';
import { changingOffer, noteOffer, type OfferPart } from '../offers/offers.server.ts';
import {
  insertItem,
  type ItemKey,
  itemsOf,
  type ListTables,
  removeItem,
  replicateItems,
  searchRouteOf,
  switchItem,
  updateItem,
} from '../store-lists/store-lists.server.ts';
import { requireStoresUsing, storesUsingIt } from '../store-lists/stores-using.server.ts';
import { campaignErrors, campaignItems, campaigns, campaignsFeed, WEEKDAYS } from './campaigns.contract.ts';

const TABLES: ListTables = {
  owner: 'campanhas',
  items: 'itens_campanha',
  idField: 'campanha_id',
  nameField: 'campanha',
  terms: ['valor'],
  unitPrice: ({ valor }) => valor,
};

type Terms = InputOf<typeof campaignItems.insert>;

const keyOf = ({ campanha_id, filial_id, produto_id }: Omit<Terms, 'valor'>): ItemKey => ({
  id: campanha_id,
  filial_id,
  produto_id,
});

const whole = (id: number): OfferPart => ({ rule: 'campaign', id });

const partOf = (...items: Pick<Terms, 'campanha_id' | 'produto_id'>[]): OfferPart => ({
  ...whole(items[0]!.campanha_id),
  productIds: pluck(items, 'produto_id'),
});

async function save(
  write: typeof insertItem,
  { valor, avisos_aceitos, ...key }: Terms,
  work: Work,
): Promise<{ msg: string }> {
  const answer = await write(work, TABLES, keyOf(key), { valor, avisos_aceitos });
  const limits = await offerLimits(work.tx, [key.filial_id], [key.produto_id]);
  requireAccepted(cheaperStores(limits.get(key.produto_id)!, valor), avisos_aceitos);
  await noteOffer(work, partOf(key));
  return answer;
}

const campaignRegister = serveRegister(campaigns, {
  rows: (work) => sql`select * from campanhas c, lateral ${storesUsingIt(work, TABLES, sql`c.campanha_id`)}`,
  async beforeRemove(work, { campanha_id }: Stored<'campanhas'>) {
    await requireStoresUsing(work, TABLES, campanha_id);
    await noteOffer(work, whole(campanha_id));
  },
  afterSave: (work, { campanha_id }) => noteOffer(work, whole(campanha_id)),
  async prepare(work, { todosDias, ...campaign }, before) {
    if (before) {
      await requireStoresUsing(work, TABLES, before.campanha_id);
      await noteOffer(work, whole(before.campanha_id));
    }
    refuseErrors(campaignErrors(campaign));
    return { ...campaign, ...(todosDias && Object.fromEntries(Object.keys(WEEKDAYS).map((day) => [day, true]))) };
  },
});

const activeCampaigns = serveFeed(campaignsFeed, {
  read: ({ tx }, storeId, ids) =>
    tx
      .selectFrom('campanhas as c')
      .innerJoin('itens_campanha as i', 'i.campanha_id', 'c.campanha_id')
      .selectAll('c')
      .select(
        sql<
          { produto_id: number; valor: string }[]
        >`json_agg(json_build_object('produto_id', produto_id, 'valor', valor::text) order by produto_id)`.as('itens'),
      )
      .where(among('c.campanha_id', ids))
      .where('i.filial_id', '=', storeId)
      .where(sql<boolean>`c.ativo and i.ativo`)
      .groupBy('c.campanha_id')
      .orderBy('c.campanha_id')
      .execute(),
});

export const campaignsArea = joinAreas(campaignRegister, {
  routes: [
    handle(campaignItems.list, async ({ campanha_id, filial_id }, work) => {
      const items = await itemsOf<Stored<'itens_campanha'>>(work, TABLES, campanha_id, filial_id);
      return {
        lista: items.map((item) => ({
          ...item,
          total: item.valor,
          prvenda: item.prod_prvenda,
          prpromocao: item.prod_prpromocao,
          saldo: item.prod_saldo,
        })),
      };
    }),
    searchRouteOf(campaignItems.search),
    handle(campaignItems.insert, (input, work) => save(insertItem, input, work)),
    handle(campaignItems.update, async (input, work) => ({
      ...(await save(updateItem, input, work)),
      msg: 'Valor do produto alterado.',
    })),
    handle(campaignItems.remove, (input, work) =>
      changingOffer(work, partOf(input), () => removeItem(work, TABLES, keyOf(input))),
    ),
    handle(campaignItems.flip, (input, work) =>
      changingOffer(work, partOf(input), () => switchItem(work, TABLES, keyOf(input), input)),
    ),
    handle(campaignItems.replicate, ({ listaProdutos, listaLojas, replicarValor = false }, work) =>
      changingOffer(work, partOf(...listaProdutos), () =>
        replicateItems(work, TABLES, listaProdutos.map(keyOf), listaLojas, replicarValor),
      ),
    ),
    activeCampaigns,
  ],
});
