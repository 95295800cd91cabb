import { profitScreen } from '@webgestor/analytics/contract';
import { type Access, endpoint, field, permissionFor, screen } from '@webgestor/contract';
import type { StatementLine, StatementSubtotal } from '@webgestor/core';
import { billsScreen } from '@webgestor/payables/contract';
import { z } from 'zod';

export const statementScreen = screen({
  name: 'Resultado',
  title: 'Resultado (DRE)',
  path: 'resultado',
  group: 'Contabilidade',
  actions: { fechar: 'Fechar e reabrir meses', classificar: 'Dizer como uma conta entra no resultado' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  needs: [billsScreen.name, profitScreen.name, ...(profitScreen.needs ?? [])],
  records: ['meses_fechados', 'naturezas_de_contas'],
});

export const MAY_CLOSE = permissionFor(statementScreen, 'fechar');
export const MAY_CLASSIFY = permissionFor(statementScreen, 'classificar');

export const inStores = (permission: string): Access => ({ permission, scope: 'store' });

/** `repeated` has the typed bills that are left out, since another line already has what they pay for. */
export type RecordLine = StatementLine | 'repeated';

export const LINE_NAMES: Record<RecordLine | StatementSubtotal, string> = {
  revenue: 'Vendas, menos devoluções',
  freight: 'Fretes cobrados',
  taxes: 'Impostos (estimativa)',
  netRevenue: 'Receita líquida',
  cost: 'Custo das vendas (CMV)',
  estimatedCost: 'Custo estimado (sem custo)',
  grossProfit: 'Lucro bruto',
  writeOffs: 'Baixas de estoque',
  counts: 'Diferenças de contagem',
  transfers: 'Diferenças de transferência',
  cardFees: 'Taxas de cartão',
  unpaid: 'Glosas e cartões perdidos',
  operating: 'Despesas operacionais',
  operatingResult: 'Resultado operacional',
  discountsGiven: 'Descontos no crediário',
  interestReceived: 'Juros recebidos',
  interestPaid: 'Juros e multas pagos',
  discountsGot: 'Descontos obtidos',
  otherExpenses: 'Outras despesas',
  result: 'Resultado',
  repeated: 'Contas já contadas acima',
};

export const BILL_NATURES = {
  expense: 'Despesa',
  salesTax: 'Imposto sobre as vendas',
  cardFee: 'Taxa de cartão',
  goods: 'Mercadoria',
} as const;

const billNature = z.enum(['expense', 'salesTax', 'cardFee', 'goods']);

const { decimalText } = field;
const figure = decimalText.nullable();

/** A line, or with a colon one account of it: `operating:12`. `unsure` is the bills that the statement asks about. */
const lineKey = z.string().regex(/^[a-zA-Z]{1,20}(:\d{1,9})?$/, 'Linha desconhecida');

const statementColumn = z.object({
  titulo: z.string(),
  de: field.month,
  ate: field.month,
  filial_id: field.id.nullable(),
});

export type StatementColumn = z.output<typeof statementColumn>;

const statementRow = z.object({
  linha: z.string(),
  titulo: z.string(),
  /** A `conta` is a part of the line above it. A `nota` stands outside the sum. */
  tipo: z.enum(['linha', 'conta', 'subtotal', 'margem', 'nota']),
  /** Whether it has records of its own. */
  abre: z.boolean(),
  /** One for each column. An expense is negative. */
  valores: z.array(figure),
  total: figure,
  anterior: figure,
  /** In per cent, over the months that are compared. */
  variacao: figure,
});

export type StatementRow = z.output<typeof statementRow>;

export const GAP_SUBJECTS = [
  'regime',
  'simples',
  'taxas',
  'custo',
  'contas',
  'despesas',
  'vendas',
  'estoque',
  'guias',
  'numeros',
] as const;

const gap = z.object({
  assunto: z.enum(GAP_SUBJECTS),
  texto: z.string(),
  raiz: z.string().optional(),
});

export type Gap = z.output<typeof gap>;

const statementRecord = z.object({
  chave: z.string(),
  fantasia: z.string(),
  filial_id: field.id,
  dia: field.date,
  descricao: z.string(),
  valor: figure,
  /** The kind of thing that it is, and its id there. */
  origem: z.enum([
    'vendas',
    'sem_custo',
    'imposto',
    'conta',
    'nota',
    'baixa',
    'contagem',
    'transferencia',
    'estoque',
    'cartoes',
    'repasse',
    'cliente',
  ]),
  origem_id: z.string().nullable(),
  /** Of a payee's bill. */
  natureza: billNature.nullish(),
});

export type ListedRecord = z.output<typeof statementRecord>;

export const statementContract = {
  read: endpoint({
    method: 'GET',
    path: 'contabilidade/resultado',
    summary: 'The income statement, by month or by store, against last year',
    kind: 'query',
    access: inStores(statementScreen.name),
    input: z.object({
      de: field.month.optional(),
      ate: field.month.optional(),
      filial_id: field.optionalId,
      por: z.enum(['mes', 'loja']).optional(),
    }),
    /** With no document in the period it has no rows. */
    output: field.listOf(statementRow).extend({
      de: field.month,
      ate: field.month,
      colunas: z.array(statementColumn),
      /** What is missing, and makes the figures less than true. */
      faltas: z.array(gap),
      /** How last year is compared, when not month for month. */
      comparacao: z.string().nullable(),
      /** The months that have ended and have documents. One is `fechado` when it is in all these stores. */
      meses: z.array(z.object({ mes: field.month, situacao: z.enum(['aberto', 'fechado', 'alterado']) })),
    }),
  }),
  records: endpoint({
    method: 'GET',
    path: 'contabilidade/resultado/registros',
    summary: 'The records that add up to one figure of the income statement',
    kind: 'query',
    access: inStores(statementScreen.name),
    input: z.object({
      de: field.month,
      ate: field.month,
      filial_id: field.optionalId,
      linha: lineKey,
      ...field.paging,
    }),
    output: field.listOf(statementRecord).extend({ total: z.number(), soma: figure }),
  }),
  classify: endpoint({
    method: 'PUT',
    path: 'contabilidade/resultado/natureza',
    summary: "Says what a bill is to the income statement, and with it all of that payee's bills under that account",
    kind: 'command',
    access: inStores(MAY_CLASSIFY),
    input: z.object({ contas_pagar_id: field.id, natureza: billNature }),
    output: field.message,
  }),
};
