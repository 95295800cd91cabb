import { PRODUCT_KEY_COLUMNS, PRODUCT_NAME_HEADS } from '@webgestor/catalog/contract';
import {
  endpoint,
  feed,
  field,
  type FieldErrors,
  fileEndpoint,
  permissionFor,
  screen,
  SHEET_LIMITS,
  sheetColumn,
  sheetKind,
} from '@webgestor/contract';
import { z } from 'zod';
import { PROMOTION_RIGHTS, searchEndpoint } from '../store-lists/store-lists.contract.ts';

export const flyersScreen = screen({
  ...PROMOTION_RIGHTS,
  name: 'Tabloide',
  records: ['tabloides'],
  title: 'Tabloides',
  path: 'tabloides',
});

const day = (missing: string): z.ZodType<string, string> => z.union([field.date], missing);

export const flyerFields = z.object({
  tabloid: field.text(50).toUpperCase().min(1, 'Digite um nome para o tabloide!'),
  inicio_promocao: day('Digite a data de início do tabloide!'),
  termino_promocao: day('Digite a data de término do tabloide!'),
  estado: z.union([field.state], 'Digite o estado para onde o tabloide será válido!'),
  ativo: field.flag.optional(),
});

export function periodErrors({
  inicio_promocao: start,
  termino_promocao: end,
}: {
  inicio_promocao: string;
  termino_promocao: string;
}): FieldErrors {
  return start && end && start > end ? { termino_promocao: 'Período de promoção inválido' } : {};
}

const flyer = flyerFields.extend({ tabloid_id: field.id, data_cadastro: field.date, versao: field.id });

export type Flyer = z.output<typeof flyer>;

const flyerProduct = z.object({
  produto_id: field.id,
  cod_barras: z.string().nullable(),
  produto: z.string(),
  /** The lowest among the flyer's stores. */
  prod_prvenda: field.decimalText,
  preco_tabloid: field.decimalText,
  /** Why that price may not be printed. */
  problema: z.string().nullable(),
});

export type FlyerProduct = z.output<typeof flyerProduct>;

export const NO_PRICE = 'Informe um valor para o produto!';
export const NO_BARCODE = 'Produto sem código de barras!';

// A flyer belongs to the network. Changing one takes access to each of its stores.
const reading = { method: 'GET', kind: 'query', access: { permission: flyersScreen.name, scope: 'network' } } as const;
const allowed = (action: 'gravar' | 'excluir') =>
  ({
    kind: 'command',
    access: { permission: permissionFor(flyersScreen, action), scope: 'network' },
    output: field.message,
  }) as const;

const saving = {
  ...allowed('gravar'),
  path: 'tabloide/gravar.php',
  input: z.object({
    tabloide: flyerFields.extend({ tabloid_id: field.optionalId, versao: field.id.optional() }),
    /** A store with `checked` false is left out. */
    lojas: z.array(z.object({ filial_id: field.id, checked: z.boolean().optional() })).max(500),
  }),
  output: field.message.extend({ tabloid_id: field.id }),
};

const productKey = z.object({ tabloid_id: field.id, produto_id: field.id });
const pricing = {
  ...allowed('gravar'),
  path: 'tabloide/produtos',
  input: productKey.extend({
    preco_tabloid: field.aboveZero(field.money, NO_PRICE),
    avisos_aceitos: field.acceptedWarnings,
  }),
};
const store = z.object({ filial_id: field.id, fantasia: z.string() });

export const flyersContract = {
  list: endpoint({
    ...reading,
    path: 'tabloide/listar',
    summary: 'A page of flyers, the latest first',
    input: z.object({ tabloide_id: field.optionalId, tabloide: field.text(100).optional(), ...field.paging }),
    output: z.object({ retorno: z.array(flyer), total: z.int() }),
  }),
  stores: endpoint({
    ...reading,
    path: 'tabloide/lojas',
    summary: 'Every store, and those that take part in a flyer',
    input: z.object({ tabloid_id: field.optionalId }),
    output: z.object({ retorno: z.object({ todas_lojas: z.array(store), lojas_participantes: z.array(store) }) }),
  }),
  create: endpoint({ ...saving, kind: 'posting', method: 'PUT', summary: 'Creates a flyer' }),
  update: endpoint({ ...saving, method: 'POST', summary: 'Changes a flyer and its stores' }),
  remove: endpoint({
    ...allowed('excluir'),
    method: 'DELETE',
    path: 'tabloide/',
    summary: 'Deletes a flyer',
    input: z.object({ tabloide_id: field.id }),
  }),
  products: endpoint({
    ...reading,
    path: 'tabloide/produtos',
    summary: "A flyer's products",
    input: productKey.pick({ tabloid_id: true }),
    output: field.listOf(flyerProduct),
  }),
  search: searchEndpoint('tabloide/pesquisaProduto.php', flyersScreen),
  addProduct: endpoint({ ...pricing, method: 'PUT', summary: 'Adds a product to a flyer' }),
  changePrice: endpoint({ ...pricing, method: 'POST', summary: "Changes a product's price in a flyer" }),
  removeProduct: endpoint({
    ...pricing,
    method: 'DELETE',
    summary: 'Takes a product out of a flyer',
    input: productKey,
  }),
  upload: endpoint({
    ...allowed('gravar'),
    method: 'POST',
    path: 'tabloide/upload.php',
    summary: "Loads a flyer's products from a spreadsheet, sent as multipart/form-data or as base64",
    bodyLimit: 1.4 * SHEET_LIMITS.bytes,
    input: z.object({ tabloid_id: field.id, fileUpload: field.bytes }),
    output: field.message.extend({
      todos_produtos: field.flag,
      recusados: z.array(z.object({ linha: z.int(), registro: z.string(), msg: z.string().optional() })),
    }),
  }),
  pdf: fileEndpoint({
    path: 'tabloide/pdf/index.php',
    summary: 'A flyer, to hand to customers',
    access: reading.access,
    input: z.object({ tabloide_id: field.id }),
  }),
};

export const flyerSheet = sheetKind({
  name: 'flyer',
  path: 'tabloide',
  title: 'Produtos do tabloide',
  hint: 'Uma linha por produto, com o código de barras e o preço da oferta. Um produto que já está no tabloide recebe o novo preço.',
  screen: flyersScreen,
  permission: permissionFor(flyersScreen, 'gravar'),
  standalone: false,
  options: { tabloid_id: field.id },
  columns: {
    cod_barras: {
      ...PRODUCT_KEY_COLUMNS.cod_barras,
      aliases: [...(PRODUCT_KEY_COLUMNS.cod_barras.aliases ?? []), 'Código'],
      required: true,
    },
    produto: sheetColumn.text('Produto', { aliases: PRODUCT_NAME_HEADS }),
    preco_tabloid: sheetColumn.money('Preço', {
      required: true,
      aliases: [
        'Preço tabloide',
        'Preço promocional',
        'Preço de promoção',
        'Promoção',
        'Oferta',
        'Valor',
        'Preço de venda',
      ],
    }),
  },
  examples: [{ cod_barras: '7890000000017', produto: 'Dipirona 500mg', preco_tabloid: '4.99' }],
});

export const flyersFeed = feed({
  name: 'tabloides',
  records: "store's active flyers",
  idField: 'tabloid_id',
  row: flyer.pick({ tabloid_id: true, tabloid: true, inicio_promocao: true, termino_promocao: true }).extend({
    itens: z.array(flyerProduct.pick({ produto_id: true, preco_tabloid: true })),
  }),
});
