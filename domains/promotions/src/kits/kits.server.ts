import { groupBy, type InputOf, type Schema } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { handle, joinAreas, serveFeed, serveRegister, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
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
import { itemTotal, listTotal } from './kit-figures.ts';
import { kitItems, kits, kitsFeed } from './kits.contract.ts';

const TABLES: ListTables = {
  owner: 'kits',
  items: 'itens_kit',
  idField: 'kit_id',
  nameField: 'kit_nome',
  terms: ['quantidade', 'valor', 'desconto'],
  unitPrice: ({ valor, desconto }) => itemTotal({ valor, desconto, quantidade: 1 }),
};

type Terms = InputOf<typeof kitItems.insert>;

const keyOf = ({ kit_id, filial_id, produto_id }: Pick<Terms, 'kit_id' | 'filial_id' | 'produto_id'>): ItemKey => ({
  id: kit_id,
  filial_id,
  produto_id,
});

function save(write: typeof insertItem, input: Terms, work: Work): Promise<{ msg: string }> {
  const { quantidade, valor, desconto = '0', avisos_aceitos } = input;
  return write(work, TABLES, keyOf(input), { quantidade, valor, desconto, avisos_aceitos });
}

const kitsOnOffer = serveFeed(kitsFeed, {
  async read({ tx }, storeId, ids) {
    const rows = await tx
      .selectFrom('kits as k')
      .innerJoin('itens_kit as i', 'i.kit_id', 'k.kit_id')
      .selectAll(['k', 'i'])
      .where(among('k.kit_id', ids))
      .where('i.filial_id', '=', storeId)
      .where(sql<boolean>`i.ativo and kit_ativo and kit_saldo > 0`)
      .orderBy('k.kit_id')
      .orderBy('produto_id')
      .execute();
    return [...groupBy(rows, ({ kit_id }) => kit_id).values()].map((items) => ({
      ...items[0]!,
      total: listTotal(items),
      itens: items.map((item) => ({ ...item, total: itemTotal(item) })),
    }));
  },
});

export const kitsArea = joinAreas(
  serveRegister(kits, {
    rows: (work) => sql`
      select kit_id, kit_nome, greatest(kit_saldo, 0) as kit_saldo, kit_ativo, versao, stores.*
      from kits k, lateral ${storesUsingIt(work, TABLES, sql`k.kit_id`)}`,
    async prepare(work, kit, before: Stored<'kits'> | undefined) {
      if (before) await requireStoresUsing(work, TABLES, before.kit_id);
      return kit;
    },
    beforeRemove: (work, { kit_id }) => requireStoresUsing(work, TABLES, kit_id),
  }),
  {
    routes: [
      handle(kitItems.list, async ({ kit_id, filial_id }, work) => {
        const items = await itemsOf<Schema['itens_kit'] & { ativo: boolean }>(work, TABLES, kit_id, filial_id);
        return { lista: items.map((item) => ({ ...item, total: itemTotal(item) })), valorTotal: listTotal(items) };
      }),
      searchRouteOf(kitItems.search),
      handle(kitItems.insert, (input, work) => save(insertItem, input, work)),
      handle(kitItems.update, (input, work) => save(updateItem, input, work)),
      handle(kitItems.remove, (input, work) => removeItem(work, TABLES, keyOf(input))),
      handle(kitItems.flip, (input, work) => switchItem(work, TABLES, keyOf(input), input)),
      handle(kitItems.replicate, ({ listaProdutos, listaLojas, replicarValor = true }, work) =>
        replicateItems(work, TABLES, listaProdutos.map(keyOf), listaLojas, replicarValor),
      ),
      kitsOnOffer,
    ],
  },
);
