import { endpoint, field, fileEndpoint, permissionFor, sheetColumn, sheetKind } from '@webgestor/contract';
import { z } from 'zod';
import { assistantScreen, buyer } from '../assistant/assistant.contract.ts';
import { confirmation, draftChoice } from '../orders/orders.contract.ts';

const quotation = z.object({
  cotacao_id: field.id,
  nome: z.string(),
  responsavel: z.string(),
  criada_em: field.instant,
  expira_em: field.instant,
  fuso: z.string(),
  /** Its comparison is then the one that was confirmed, and no longer changes. */
  confirmada: field.flag,
  smartped: field.flag,
  /** SmartPed has yet to answer. */
  pendente: field.flag,
  convidados: z.int(),
  respostas: z.int(),
});

export type ListedQuotation = z.output<typeof quotation>;

const bidder = z.object({
  /** It is also the `convite_id` of other calls. */
  codigo: field.id,
  nome: z.string(),
  fornecedor_id: field.id.nullable(),
  /** The supplier's private page, while it is open. */
  link: z.string().nullable(),
  enviado: field.flag,
  respondido: field.flag,
  pedido_minimo: field.decimalText,
  /** Of the products that it wins. */
  total: field.decimalText,
  /** Its order for some store would be under its minimum. */
  abaixo_minimo: field.flag,
});

export type Bidder = z.output<typeof bidder>;

const offer = z.object({
  codigo: field.id,
  valor: field.decimalText,
  em_estoque: field.flag,
  qtd_minima: z.int(),
  /** The units of the supplier's multipack, or 1. `valor` and `qtd_minima` are in units. */
  embalagem: z.int(),
  prazo: z.int(),
  pedir: field.flag,
  /** Chosen automatically, or by hand. */
  tipoPedir: z.enum(['A', 'M']).nullable(),
});

export type Offer = z.output<typeof offer>;

const comparedItem = z.object({
  produto_id: field.id,
  CodBarra: z.string().nullable(),
  Descricao: z.string(),
  /** What will be ordered. */
  Quantidade: z.int(),
  /** The part of it that only completes the winner's packs. */
  excedente: z.int(),
  valor_ult_compra: field.decimalText.nullable(),
  total: field.decimalText.nullable(),
  /** Against the last purchase value. Negative when it costs more now. */
  economia: field.decimalText.nullable(),
  Condicoes: z.array(offer),
});

export type ComparedItem = z.output<typeof comparedItem>;

const comparison = z.object({
  dists: z.array(bidder),
  itens: z.array(comparedItem),
  total: field.decimalText,
  economia: field.decimalText,
});

export type Comparison = z.output<typeof comparison>;

const quotationKey = z.object({ cotacao_id: field.id });
const suppliers = z
  .array(z.object({ fornecedor_id: field.id }))
  .min(1, 'Selecione ao menos um fornecedor')
  .max(50);
const upperCase = field.requiredText(60).toUpperCase();

export const quotationHead = z.object({ nomeCotacao: upperCase, nomeResponsavel: upperCase, fornecedores: suppliers });

const compared = z.object({ cotacao: quotation, lista: comparison });
const editing = { method: 'POST', kind: 'command', access: buyer('montar') } as const;

export const quotationsContract = {
  send: endpoint({
    ...editing,
    path: 'pedidos/cotacaoDigifarma',
    summary: 'Starts a quotation with a private link for each supplier, and e-mails the links when it can',
    input: draftChoice.extend({ dadosCotacao: quotationHead }),
    output: field.message.extend(quotationKey.shape),
  }),
  sendToSmartPed: endpoint({
    ...editing,
    path: 'pedidos/smartped',
    summary: 'Asks SmartPed for prices. While `cotacao.pendente`, ask `pedidos/smartped/retorno` again',
    input: draftChoice.extend({ fornecedores: suppliers }),
    output: compared,
  }),
  askSmartPed: endpoint({
    ...editing,
    path: 'pedidos/smartped/retorno',
    summary: "Fetches SmartPed's answer to a pending quotation",
    input: quotationKey,
    output: compared,
  }),
  testSmartPed: endpoint({
    ...editing,
    kind: 'query',
    access: buyer('configurar'),
    path: 'pedidos/smartped/distribuidores',
    summary: 'The distributors that SmartPed offers the head office, which also tests the token',
    input: field.nothing,
    output: field.message.extend({ lista: z.array(z.object({ codigo: z.string(), nome: z.string() })) }),
  }),
  list: endpoint({
    method: 'GET',
    kind: 'query',
    access: buyer(),
    path: 'pedidos/cotacoes',
    summary: "A session's quotations, from the newest",
    input: z.object({ sessao_id: field.id }),
    output: field.listOf(quotation),
  }),
  compare: endpoint({
    method: 'GET',
    kind: 'query',
    access: buyer(),
    path: 'pedidos/cotacoes/:cotacao_id',
    summary: "A quotation's replies side by side, for what its drafts still ask",
    input: quotationKey,
    output: compared,
  }),
  choose: endpoint({
    ...editing,
    path: 'pedidos/cotacoes/escolher',
    summary: "Chooses a product's supplier by hand. With none, the best price wins again",
    input: quotationKey.extend({ produto_id: field.id, convite_id: field.optionalId }),
    output: field.nothing,
  }),
  link: endpoint({
    ...editing,
    path: 'pedidos/cotacoes/vincular',
    summary: 'Tells which supplier a SmartPed distributor is, for this quotation and later ones',
    input: z.object({ convite_id: field.id, fornecedor_id: field.id }),
    output: field.nothing,
  }),
  confirm: endpoint({
    method: 'POST',
    kind: 'posting',
    access: buyer('confirmar'),
    path: 'pedidos/cotacoes/confirmar',
    summary: 'Confirms the chosen prices as one order for each supplier and store, and closes the links',
    input: quotationKey.extend({
      /** The total that the buyer saw. Another total refuses the call. */
      total: field.money.optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: confirmation,
  }),
  print: fileEndpoint({
    path: 'pedidos/cotacoes/imprimir',
    summary: 'What each supplier wins of a quotation, as a PDF',
    access: buyer(),
    input: quotationKey,
  }),
  blankSheet: fileEndpoint({
    path: 'pedidos/cotacoes/planilha',
    summary: 'A quotation for a supplier to fill in, as a sheet',
    access: buyer(),
    input: quotationKey,
  }),
};

export const replySheet = sheetKind({
  name: 'quotation',
  path: 'cotacao',
  title: 'Resposta de cotação',
  hint: 'A planilha que o fornecedor preencheu. Cada produto é achado pelo código de barras, e linhas sem preço ficam como estão.',
  screen: assistantScreen,
  permission: permissionFor(assistantScreen, 'montar'),
  standalone: false,
  options: { convite_id: field.id },
  columns: {
    cod_barras: sheetColumn.barcode('Código de barras', { required: true, aliases: ['EAN', 'GTIN', 'Cód. barras'] }),
    preco: sheetColumn.money('Preço', {
      vital: true,
      aliases: ['Preço unitário', 'Preço líquido', 'Valor', 'Valor unitário'],
    }),
    qtd_minima: sheetColumn.whole('Quantidade mínima', { aliases: ['Qtd. mínima'] }),
  },
  examples: [{ cod_barras: '7890000000017', preco: '8.40' }],
});
