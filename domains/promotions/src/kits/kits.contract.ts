import { endpoint, feed, field, register, screen } from '@webgestor/contract';
import { z } from 'zod';
import {
  changing,
  EMPTY_LIST,
  itemKey,
  itemSwitch,
  itemValue,
  offeredProduct,
  PROMOTION_RIGHTS,
  replicaStores,
  searchEndpoint,
  storesUsing,
} from '../store-lists/store-lists.contract.ts';

const MAX_COUNT = 999_999;

const declared = register({
  screen: screen({ ...PROMOTION_RIGHTS, name: 'Kit', title: 'Kits', path: 'kits' }),
  table: 'kits',
  path: 'kit/',
  noun: 'o kit',
  idField: 'kit_id',
  nameField: 'kit_nome',
  fields: {
    kit_nome: field.requiredText(50),
    kit_saldo: field.whole(0, MAX_COUNT).default(0),
    kit_ativo: field.flag.default(true),
  },
  derived: storesUsing,
  confidential: true,
});

export const kits = { ...declared, read: { ...declared.read, path: 'kit/edit.php' } };

const key = itemKey.extend({ kit_id: field.id });
const terms = key.extend({
  ...itemValue,
  quantidade: field.whole(1, MAX_COUNT),
  desconto: field.percent.refine((value) => Number(value) < 100, 'O desconto deve ser menor que 100%').optional(),
});

const kitItem = offeredProduct.extend({
  ...key.shape,
  quantidade: z.int(),
  valor: field.decimalText,
  desconto: field.decimalText,
  total: field.decimalText,
  ativo: field.flag,
});

export type KitItem = z.output<typeof kitItem>;

const change = { ...changing(kits.screen), method: 'POST' } as const;

export const kitItems = {
  list: endpoint({
    method: 'GET',
    path: 'kit/listaProdutosKit.php',
    summary: "A kit's products in one store, and the total of the active ones",
    kind: 'query',
    access: { permission: kits.screen.name, scope: 'store' },
    input: key.omit({ produto_id: true }),
    output: z.object({ lista: z.array(kitItem), valorTotal: field.decimalText }),
  }),
  search: searchEndpoint('kit/pesquisaProduto.php', kits.screen),
  insert: endpoint({
    ...change,
    method: 'PUT',
    path: 'kit/inserirProduto.php',
    summary: 'Adds a product to a kit in one store',
    input: terms,
  }),
  update: endpoint({
    ...change,
    path: 'kit/gravarProduto.php',
    summary: "Changes a product's quantity, value and discount in a kit",
    input: terms,
  }),
  remove: endpoint({
    ...change,
    path: 'kit/removerProduto',
    summary: 'Takes a product out of a kit in one store',
    input: key,
  }),
  flip: endpoint({
    ...change,
    path: 'kit/desatisarProduto.php',
    summary: "Switches a kit's product on or off",
    input: key.extend(itemSwitch),
  }),
  replicate: endpoint({
    ...change,
    path: 'kit/replicarProdutosKit.php',
    summary:
      "Copies a kit's products to other stores. Products that they already have are overwritten, unless `replicarValor` is N",
    input: z.object({
      listaProdutos: z.array(key).min(1, EMPTY_LIST).max(5000),
      listaLojas: replicaStores,
      replicarValor: field.flag.optional(),
    }),
  }),
};

export const kitsFeed = feed({
  name: 'kits',
  records: 'kits on offer',
  idField: 'kit_id',
  row: z.object({
    kit_id: field.id,
    kit_nome: z.string(),
    kit_saldo: z.int(),
    total: field.decimalText,
    itens: z.array(kitItem.pick({ produto_id: true, quantidade: true, valor: true, desconto: true, total: true })),
  }),
});
