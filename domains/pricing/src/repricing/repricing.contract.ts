import { COSTS_RIGHT, PRICE_FIELDS, priceConsent } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const repricingScreen = screen({
  name: 'Precificacoes',
  title: 'Precificações',
  path: 'precificacoes',
  group: 'Preços',
  actions: { gravar: 'Alterar preços e desfazer' },
  editors: ['Gerente', 'Compras'],
  viewers: [],
  needs: [COSTS_RIGHT.name],
  records: ['precificacoes'],
});

export const FILTER_KINDS = {
  nota: 'Nota Fiscal',
  produto: 'Produto',
  categoria: 'Categoria',
  subcategoria: 'Subcategoria',
  grupo: 'Grupo de Compras',
  fabricante: 'Fabricante',
  markup: 'Faixa de Markup',
};

export type FilterKind = keyof typeof FILTER_KINDS;

export const MAX_REPRICED = 50_000;
export const LISTING_PAGE = 5000;

const figure = field.decimalText;
const signed = z.string().regex(/^-?\d{1,10}(\.\d{1,2})?$/, 'Informe um número com até 2 casas decimais');

/** Filters of one kind are alternatives. A markup range has `de` and `ate` in place of an id. */
const filters = z
  .array(
    z.object({
      tipo: z.enum(Object.keys(FILTER_KINDS) as FilterKind[]),
      id: field.optionalId,
      de: signed.nullish(),
      ate: signed.nullish(),
    }),
  )
  .max(1000);

const selection = z.object({
  filial_id: field.id,
  filtros: filters,
  opcoes: z
    .object({
      prod_saldo: field.flag,
      preco_zero: field.flag,
      preco_nao_zero: field.flag,
      acima_pmc: field.flag,
      abaixo_custo: field.flag,
      todos: field.flag,
    })
    .partial()
    .optional(),
  nota_especifica: z.object({ cab_nota_id: field.id, filial_id: field.optionalId }).nullish(),
});

export type ProductSelection = z.output<typeof selection>;

export const NO_FILTER = 'Selecione uma opção de filtro!';

export function hasFilter({ filtros, opcoes, nota_especifica }: Omit<ProductSelection, 'filial_id'>): boolean {
  return (
    filtros.some(({ id, de, ate }) => id ?? de ?? ate) ||
    !!(nota_especifica ?? (opcoes?.acima_pmc || opcoes?.abaixo_custo || opcoes?.todos))
  );
}

const product = z.object({
  produto_id: field.id,
  cod_barras: z.string().nullable(),
  produto: z.string(),
  categoria: z.string().nullable(),
  fornecedor: z.string().nullable(),
  prod_saldo: figure,
  valor_ult_compra: figure.nullable(),
  pmc: figure.nullable(),
  prod_prvenda: figure,
  prod_prpromocao: figure,
  prod_prcrediario: figure,
  prod_prfidelidade: figure,
  /** Whether the period of its promotion holds today. */
  promocao_vigente: field.flag,
  /** Those of the stores that follow this one which have a price of their own. */
  lojas_proprias: z.array(z.int()),
  /** Which prices those are. */
  campos_proprios: z.array(z.enum(PRICE_FIELDS)),
  /** Those that follow it under a lower ceiling, with the prices that they take from it. */
  tetos_menores: z.array(z.object({ pmc: figure, campos: z.array(z.enum(PRICE_FIELDS)), lojas: z.array(z.string()) })),
  /** The lowest and the highest price among its running flyers and campaigns. */
  menor_oferta: figure.nullable(),
  maior_oferta: figure.nullable(),
  markup: figure.nullish(),
  margem: figure.nullish(),
});

export type PricedProduct = z.output<typeof product>;

const invoice = z.object({
  cab_nota_id: field.id,
  filial_id: field.id,
  fantasia: z.string(),
  nota_fiscal: z.string(),
  data_recebimento: field.date,
  valor_total: figure,
  fornecedor: z.string(),
});

export type ChoosableInvoice = z.output<typeof invoice>;

const somePrices = z
  .object({ prod_prvenda: signed, prod_prpromocao: signed, prod_prcrediario: signed, prod_prfidelidade: signed })
  .partial();

/** `anterior` holds the prices that the user saw, which catches a stale preview. */
const repriced = somePrices.extend({ produto_id: field.id, anterior: somePrices.optional() });

export type Repriced = z.output<typeof repriced>;

const pastRepricing = z.object({
  cab_precificacao_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  data_precificacao: field.instant,
  filtro: z.string(),
  usuario: z.string().nullable(),
  precos: z.int(),
  desfeita: field.flag,
});

export type PastRepricing = z.output<typeof pastRepricing>;

const pastPrice = z.object({
  produto_id: field.id,
  produto: z.string(),
  campo: z.string(),
  anterior: figure,
  novo: figure,
});

export type RepricedPrice = z.output<typeof pastPrice>;

const reading = { kind: 'query', access: { permission: repricingScreen.name, scope: 'store' } } as const;
const changing = {
  method: 'POST',
  kind: 'posting',
  access: { permission: permissionFor(repricingScreen, 'gravar'), scope: 'store' },
} as const;

export const repricingContract = {
  products: endpoint({
    ...reading,
    method: 'POST',
    path: 'precificacao/produtosPrecificador',
    summary:
      'A page of the active products that the filters match. With a `nota` filter and no `nota_especifica`, the invoices to choose from',
    input: selection.extend({
      pagina: field.paging.pagina,
      porPagina: field.whole(1, LISTING_PAGE).optional(),
      /** S adds each product's markup and margin. */
      margens: field.flag.optional(),
    }),
    output: z.object({ retorno: z.array(product), notas: z.array(invoice), total: z.int() }),
  }),
  volumes: endpoint({
    ...reading,
    method: 'GET',
    path: 'precificacao/volumes',
    summary: "The units of each product sold last month in a store, and in those of the caller's that take its prices",
    input: z.object({ filial_id: field.id }),
    output: field.listOf(z.object({ produto_id: field.id, quantidade: figure })),
  }),
  save: endpoint({
    ...changing,
    path: 'precificacao/precificar',
    summary: 'Stores new prices, all or none',
    bodyLimit: 20 * 1024 * 1024,
    input: selection
      .partial({ filtros: true })
      .extend({ produtos: z.array(repriced).min(1, 'Nenhum produto selecionado').max(MAX_REPRICED), ...priceConsent }),
    output: field.message.extend({ cab_precificacao_id: field.id }),
  }),
  history: endpoint({
    ...reading,
    method: 'GET',
    path: 'precificacao/precificacaoHistorico',
    summary: 'The repricings of a period, the latest first',
    input: z.object({ dataI: field.date, dataF: field.date }),
    output: field.listOf(pastRepricing),
  }),
  historyProducts: endpoint({
    ...reading,
    method: 'GET',
    path: 'precificacao/precificacaoHistoricoProdutos',
    summary: 'A page of the prices that a repricing changed',
    input: z.object({ cab_precificacao_id: field.id, ...field.paging }),
    output: z.object({ lista: z.array(pastPrice), total: z.int() }),
  }),
  undo: endpoint({
    ...changing,
    path: 'precificacao/desfazer',
    summary: 'Puts back the prices of a repricing. It skips, and lists, those that changed since',
    input: z.object({ cab_precificacao_id: field.id }),
    output: field.message.extend({ mantidos: z.array(z.string()) }),
  }),
};
