import { endpoint, feed, field, permissionFor, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { z } from 'zod';

export const ecommerceScreen = screen({
  name: 'PrecosEcommerce',
  title: 'E-commerce',
  path: 'precos-ecommerce',
  group: 'Preços',
  actions: { gravar: 'Alterar adicionais' },
  editors: ['Gerente', 'Compras'],
  viewers: ['Consulta'],
  records: ['adicionais_produto'],
});

/** A sales channel, such as the chain's own site or a delivery app. */
export const priceTypes = register({
  screen: screen({
    name: 'TiposPreco',
    title: 'Tipos de Preço',
    path: 'tipos-de-preco',
    group: 'Tabelas',
    actions: REGISTER_ACTIONS,
    editors: ['Gerente'],
    viewers: ['Compras', 'Consulta'],
  }),
  table: 'tipos_preco',
  path: 'ecommerce/tiposPreco/',
  noun: 'o tipo de preço',
  idField: 'tipo_preco_id',
  nameField: 'descricao',
  fields: { descricao: field.requiredText(50) },
});

const figure = field.decimalText;
const signed = z.string().regex(/^-?\d{1,6}(\.\d{1,2})?$/, 'Informe um número com até 2 casas decimais');

const categoryAddition = z.object({
  tipo_preco: field.id,
  filial_id: field.id,
  categoria_id: field.id,
  desc_porc: signed.optional(),
  valor: signed.optional(),
  integra_promocao: field.flag.optional(),
  regra_pmc: field.flag.optional(),
});

const savedAddition = categoryAddition.extend({ avisos_aceitos: field.acceptedWarnings });

export type CategoryAddition = z.output<typeof savedAddition>;

const listedAddition = categoryAddition.required().extend({ descricao: z.string(), categoria: z.string() });

export type ListedAddition = z.output<typeof listedAddition>;

const addition = z.object({ desc_porc: figure, valor: figure, regra_pmc: field.flag });

/** A product in one store and one channel, with all that its online prices come from. */
export const onlineProduct = z.object({
  produto_id: field.id,
  filial_id: field.id,
  fantasia: z.string(),
  cod_barras: z.string().nullable(),
  produto: z.string(),
  prod_prvenda: figure,
  /** The promotion, flyer or campaign that wins in the store now, or zero. */
  prod_prpromocao: figure,
  pmc: figure.nullable(),
  da_categoria: addition.extend({ integra_promocao: field.flag }).nullable(),
  da_venda: addition.nullable(),
  da_promocao: addition.nullable(),
});

export type OnlineProduct = z.output<typeof onlineProduct>;

const onlinePrices = z.object({
  porc_categ: figure.nullable(),
  valor_categ: figure.nullable(),
  porc_prod: figure.nullable(),
  valor_prod: figure.nullable(),
  venda_ecommerce: figure,
  /** Zero when the promotion does not go online. */
  promocao_ecommerce: figure,
  acima_pmc: field.flag,
});

export type OnlinePrices = z.output<typeof onlinePrices>;

export const MAX_ONLINE_ROWS = 50_000;

/** One id, a list, or ids between commas as a query string has them. */
const storeIds = z.codec(
  z.union([z.number(), z.array(z.number()), z.string().regex(/^\d+(,\d+)*$/)]),
  z.array(z.int().min(1).max(2e9)).min(1).max(500),
  {
    decode: (given) => String(given).split(',').map(Number),
    encode: (ids) => ids.join(),
  },
);

const reading = { method: 'GET', kind: 'query', access: { permission: ecommerceScreen.name, scope: 'store' } } as const;
const changing = {
  kind: 'command',
  access: { permission: permissionFor(ecommerceScreen, 'gravar'), scope: 'store' },
  output: field.message,
} as const;

const chosen = z.object({
  /** By default, the first. */
  tipo_preco: field.optionalId,
  filial_id: storeIds,
  produtos: z
    .array(z.union([field.id, z.object({ produto_id: field.id, filial_id: field.optionalId })]))
    .min(1, 'Por favor selecione os produtos a serem alterados!')
    .max(MAX_ONLINE_ROWS),
});

export const ecommerceContract = {
  categories: endpoint({
    ...reading,
    path: 'ecommerce/precificar',
    summary: "A store's additions by category",
    input: z.object({ filial_id: field.id }),
    output: field.listOf(listedAddition),
  }),
  saveCategory: endpoint({
    ...changing,
    method: 'POST',
    path: 'ecommerce/precificar',
    summary: "Sets what is added to a category's prices in one store and channel",
    input: savedAddition,
  }),
  removeCategory: endpoint({
    ...changing,
    method: 'DELETE',
    path: 'ecommerce/precificar',
    summary: "Removes a category's addition",
    input: categoryAddition.pick({ tipo_preco: true, filial_id: true, categoria_id: true }),
  }),
  products: endpoint({
    ...reading,
    path: 'ecommerce/produtos',
    summary:
      'The online prices of active products. `pmc` S keeps those with no PMC, and `promocional` S those on offer now',
    input: chosen.omit({ produtos: true }).extend({
      categoria_id: field.optionalId,
      produto: field.text(100).optional(),
      prod_saldo: field.flag.optional(),
      pmc: field.flag.optional(),
      promocional: field.flag.optional(),
    }),
    output: field.listOf(onlineProduct.extend(onlinePrices.shape)),
  }),
  saveProducts: endpoint({
    ...changing,
    method: 'POST',
    path: 'ecommerce/produtos',
    summary:
      "Gives products an addition of their own: to the sale price, or with `integra_promocao` to the promotion's. A product that names no store gets it in each",
    bodyLimit: 4 * 1024 * 1024,
    input: chosen.extend({
      novo_porc: signed.optional(),
      novo_valor: signed.optional(),
      regra_pmc: field.flag.optional(),
      integra_promocao: field.flag.optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
  }),
  clearProducts: endpoint({
    ...changing,
    method: 'POST',
    path: 'ecommerce/produtos/limpar',
    summary: "Sends products back to their category's addition",
    bodyLimit: 4 * 1024 * 1024,
    input: chosen.extend({ avisos_aceitos: field.acceptedWarnings }),
  }),
};

export const ecommerceFeed = feed({
  name: 'ecommerce',
  records: "store's online prices",
  idField: 'produto_id',
  row: z.object({
    produto_id: field.id,
    inicio_promocao: z.string().nullable(),
    termino_promocao: z.string().nullable(),
    precos: z.array(
      onlinePrices
        .pick({ venda_ecommerce: true, promocao_ecommerce: true })
        .extend({ tipo_preco_id: field.id, descricao: z.string() }),
    ),
  }),
});
