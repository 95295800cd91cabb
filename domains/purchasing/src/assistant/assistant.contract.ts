import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { type Access, endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const assistantScreen = screen({
  name: 'AssistentePedidos',
  title: 'Assistente de Pedidos',
  path: 'assistente-de-pedidos',
  group: 'Compras',
  actions: { montar: 'Analisar, alterar e cotar', confirmar: 'Confirmar pedidos', configurar: 'Configurar' },
  editors: ['Gerente', 'Compras'],
  viewers: [],
  needs: [COSTS_RIGHT.name],
  records: ['condicoes_compra', 'config_pedidos', 'cotacoes', 'layouts_pedido', 'pedidos', 'sessoes_pedido'],
});

export function buyer(action?: keyof typeof assistantScreen.actions, scope: 'store' | 'network' = 'store'): Access {
  return { permission: action ? permissionFor(assistantScreen, action) : assistantScreen.name, scope };
}

export const MAX_QUANTITY = 9999;
export const QUANTITY_RULE = 'Informe um número inteiro de 0 a 9999';

/** Ids separated by commas. */
const idList = z
  .string()
  .regex(/^(\d{1,9}(,\d{1,9})*)?$/, 'Informe códigos separados por vírgula')
  .optional();

export const draftFilter = z.object({
  /** Words of the name, a barcode or a code. It also finds what there is no reason to order. */
  busca: field.text(100).optional(),
  categoria_id: idList,
  subcategoria_id: idList,
  curva_classe: z
    .string()
    .regex(/^([ABC](,[ABC])*)?$/)
    .optional(),
  fabricante_id: idList,
  grupo_id: idList,
  substancia_id: idList,
  last_fornecedor_id: idList,
  /** Also those that there is no reason to order. */
  todos_produtos: field.flag.optional(),
  saldo_zero: field.flag.optional(),
});

export type DraftFilter = z.output<typeof draftFilter>;

/** Store 0 is all of the caller's stores. */
export const draftKey = z.object({ filial_id: field.whole(0), sessao_id: field.id });

export type DraftKey = z.output<typeof draftKey>;

const figure = field.decimalText;

/** The figures that a suggestion came from. */
export const calculation = z.object({
  dias_analisados: z.int(),
  dias_sem_estoque: z.int(),
  dias: z.int(),
  prazo_entrega: z.int(),
  /** That of its class, and that after its margin. Null for the plain method. */
  nivel_classe: z.int().nullable(),
  nivel_servico: z.int().nullable(),
  vendido_antes: figure,
  dias_antes: z.int(),
  /** The units of `limite_dias` of sales. */
  limite: z.int().nullable(),
  limite_dias: z.int().nullable(),
  soma_minimo: field.flag,
  vendido: figure,
  demanda: figure,
  minimo: figure,
  saldo: figure,
  equivalentes: figure,
  em_aberto: figure,
  a_caminho: figure,
  embalagem: z.int(),
});

export type Calculation = z.output<typeof calculation>;

const quantities = z.object({
  /** Null where several stores are added up. */
  pedido_id: field.id.nullable(),
  filial_id: z.int(),
  fantasia: z.string(),
  pedido_saldo: figure,
  prod_estminimo: figure,
  pedido_equivalentes: figure.nullable(),
  pedido_totalvenda: figure,
  pedido_mediavenda: figure,
  ciclo: figure.nullable(),
  lucro: figure,
  pedido_qtpedido: z.int(),
  digitado: field.flag,
  /** A budget gave the quantity. */
  orcado: field.flag,
  tipo_inclusao: z.enum(['C', 'I']).nullable(),
  curva_classe: z.string().nullable(),
  valor_ult_compra: figure.nullable(),
  last_prliquido: figure.nullable(),
  pedido_vencimento_proximo: z.string().nullable(),
  ultimo_fornecedor: z.string().nullable(),
  /** The last supplier, or else the product's own: the one whose lead time and pack count. */
  fornecedor_id: field.id.nullable(),
  calculo: calculation.nullable(),
});

export type Quantities = z.output<typeof quantities>;

const draftItem = quantities.extend({
  produto_id: field.id,
  produto: z.string(),
  apresentacao: z.string().nullable(),
  prod_lista: z.string().nullable(),
  fabricante: z.string().nullable(),
  categoria: z.string().nullable(),
  cod_barras: z.string().nullable(),
  cod_barras_hospitalar: z.string().nullable(),
  psicotropico: field.flag,
  antimicrobiano: field.flag,
  /** With store 0, each store's part. */
  lojas: z.array(quantities).optional(),
});

export type DraftItem = z.output<typeof draftItem>;

const session = z.object({
  pedidos_sessao_id: field.id,
  dt_inicio: field.instant,
  fuso: z.string(),
  usuario: z.string(),
  status: z.enum(['Nova', 'Em andamento', 'Confirmada']),
});

export type OrderSession = z.output<typeof session>;

export const analysisTerms = z.object({ dataI: field.date, dataF: field.date, dias: field.whole(1, 365) });

export const USUAL_TERMS = { daysAnalysed: 90, daysToSupply: 15 };

export type AnalysisTerms = z.output<typeof analysisTerms>;

const option = z.object({ id: field.id, nome: z.string() });
const quantity = field.whole(0).refine((units) => units <= MAX_QUANTITY, QUANTITY_RULE);

const reading = { method: 'GET', kind: 'query', access: buyer() } as const;
const editing = { method: 'POST', kind: 'command', access: buyer('montar'), output: field.message } as const;

export const assistantContract = {
  sessions: endpoint({
    ...reading,
    path: 'pedidos/sessoes',
    summary: 'The order sessions, from the newest',
    input: field.nothing,
    output: field.listOf(session),
  }),
  createSession: endpoint({
    ...editing,
    path: 'pedidos/sessoes',
    summary: 'Starts an empty order session',
    input: field.nothing,
    output: z.object({ pedidos_sessao_id: field.id }),
  }),
  removeSession: endpoint({
    ...editing,
    method: 'DELETE',
    path: 'pedidos/sessoes',
    summary: 'Deletes a session with its drafts and quotations. Its confirmed orders stay',
    input: draftKey.pick({ sessao_id: true }),
  }),
  analyse: endpoint({
    ...editing,
    path: 'pedidos/',
    summary: "Suggests a store's order from its demand. Quantities that a person typed are kept",
    input: z.object({ filtros: analysisTerms.extend({ filial_id: field.id, sessao_id: field.id }) }),
  }),
  list: endpoint({
    ...reading,
    path: 'pedidos/',
    summary: "A session's draft order",
    input: draftKey.extend(draftFilter.shape),
    output: z.object({ lista: z.array(draftItem), analise: analysisTerms.nullable() }),
  }),
  erase: endpoint({ ...editing, method: 'DELETE', path: 'pedidos/', summary: 'Erases a draft order', input: draftKey }),
  setQuantity: endpoint({
    ...editing,
    path: 'pedidos/quantidade',
    summary: 'Sets how much of a product a draft orders',
    input: z.object({ pedido_id: field.id, produto_id: field.id, novo_valor: quantity, filial_id: field.optionalId }),
  }),
  setPack: endpoint({
    ...editing,
    path: 'pedidos/embalagem',
    summary: "Remembers the pack in which a draft's product comes from its supplier, and rounds the suggestion to it",
    input: z.object({ pedido_id: field.id, produto_id: field.id, embalagem: field.whole(1, MAX_QUANTITY) }),
  }),
  include: endpoint({
    ...editing,
    path: 'pedidos/incluirProduto',
    summary: 'Puts a product in a draft by hand',
    input: z.object({
      produto: z.object({
        produto_id: field.id,
        filial_id: field.id,
        sessao_id: field.id,
        qtde_pedir: quantity.refine((units) => units > 0, 'Informe um valor maior que zero'),
      }),
    }),
  }),
  options: endpoint({
    ...reading,
    path: 'pedidos/filtros',
    summary: "What a draft's filters can choose from",
    input: field.nothing,
    output: z.object({
      categorias: z.array(option),
      subcategorias: z.array(option),
      fornecedores: z.array(option),
      grupos: z.array(option),
      substancias: z.array(option),
    }),
  }),
  monthlyMovement: endpoint({
    ...reading,
    path: 'pedidos/movimentacao',
    summary: "A product's entries and exits in each of the last 12 months, and its balance",
    input: z.object({ produto_id: field.id, filial_id: field.whole(0) }),
    output: z.object({
      lista: z.array(z.object({ num_mes: z.int(), ano: z.int(), entrada: figure, saida: figure })),
      prod_saldo: figure,
    }),
  }),
  yearlyMovement: endpoint({
    ...reading,
    method: 'POST',
    path: 'pedidos/movimentacao',
    summary:
      "For each of the last years, a product's units in the analysed period (`atual`) and in the month after it (`anterior`)",
    input: z.object({ sessao_id: field.id, produto_id: field.id, filial_id: field.whole(0).optional() }),
    output: field.listOf(z.object({ ano: z.int(), atual: figure, anterior: figure })),
  }),
};
