import { endpoint, field, fileEndpoint, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';
import { optionalDay, paymentLine } from '../look-up/look-up.contract.ts';

export const cashRegistersScreen = screen({
  name: 'Caixas',
  title: 'Caixas',
  path: 'caixas',
  group: 'Vendas',
  actions: { conferir: 'Informar valores contados, sangria e suprimento' },
  editors: ['Gerente', 'Financeiro'],
  viewers: ['Consulta'],
  records: ['caixas'],
});

export const dailyCashScreen = screen({
  name: 'VendasDiarias',
  title: 'Vendas Diárias',
  path: 'vendas-diarias',
  group: 'Vendas',
  actions: {},
  editors: ['Gerente', 'Financeiro', 'Consulta'],
  viewers: [],
});

export const MAY_COUNT = permissionFor(cashRegistersScreen, 'conferir');

/** The days before today in which the dashboard looks for differences. */
export const RECENT_DAYS = 7;

/** PIX has three codes, and is counted as one. */
export function countedCode(code: string): string {
  return code === '20' || code === '23' ? '17' : code;
}

/** The payment codes behind each of a register's `vendas_*` and `receb_*` amounts. Any other code is in `outros`. */
export const PAYMENT_GROUPS = {
  dinheiro: ['01'],
  cheque: ['02'],
  cartao: ['03', '04'],
  crediario: ['05'],
  pix: ['17'],
  carteira_digital: ['18'],
  vales: ['10', '11', '12', '13'],
  outros: [],
} satisfies Record<string, string[]>;

export type PaymentGroup = keyof typeof PAYMENT_GROUPS;

const { decimalText } = field;

function amounts<Name extends string>(...names: Name[]): Record<Name, typeof decimalText> {
  return Object.fromEntries(names.map((name) => [name, decimalText])) as Record<Name, typeof decimalText>;
}

const groups = Object.keys(PAYMENT_GROUPS) as PaymentGroup[];

/** What went through one register, or through all of a day's. */
const cashSummary = z.object({
  vendas: z.array(paymentLine),
  recebimentos: z.array(paymentLine),
  /** Sales and receipts together. */
  geral: z.array(paymentLine),
  totais: z.array(
    z.object(
      amounts(
        'recargas',
        'suprimento',
        'sangria',
        'devolucoes_vista',
        'frete',
        'desconto_vendas',
        'vendas_subsidio',
        'devolucoes',
        'desconto_recebimento',
        'outras_lojas',
      ),
    ),
  ),
  ...amounts('vendas_total', 'receb_subtotal', 'receb_total', 'geral_total'),
});

export type CashSummary = z.output<typeof cashSummary>;

const listedFigures = z.object({
  ...amounts('total_vendas', 'total_recebimento', 'recargas'),
  /** Counted less expected. Null while nothing was counted. */
  diferenca: decimalText.nullable(),
});

export type ListedFigures = z.output<typeof listedFigures>;

const listedCashRegister = listedFigures.extend({
  caixa_id: field.id,
  filial_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  abertura: field.instant,
  fechamento: field.instant.nullable(),
});

export type ListedCashRegister = z.output<typeof listedCashRegister>;

const paymentMethod = paymentLine.extend({
  ...amounts('vendas', 'recebimentos', 'esperado'),
  contado: decimalText.nullable(),
  diferenca: decimalText.nullable(),
});

export type PaymentMethod = z.output<typeof paymentMethod>;

const cashRegisterDetail = listedCashRegister.extend({
  /** `enviado` by its store, only `citado` by a sale so far, or the `diario` one of a store that names none. */
  origem: z.enum(['enviado', 'citado', 'diario']),
  operador_abertura: z.string().nullable(),
  operador_fechamento: z.string().nullable(),
  ...amounts('valor_abertura', 'suprimento', 'sangria', 'devolucoes', 'devolucoes_vista'),
  ...amounts('desconto', 'subsidio', 'frete', 'outras_lojas', 'pix'),
  ...amounts(...groups.flatMap((group) => [`vendas_${group}`, `receb_${group}`] as const)),
  resumo: cashSummary,
  formas: z.array(paymentMethod),
  versao: field.id,
});

export type CashRegisterDetail = z.output<typeof cashRegisterDetail>;

const listedDay = listedFigures.extend({ data: z.string(), quant_caixa: z.int() });

export type ListedDay = z.output<typeof listedDay>;

/** Whether a register belongs to the day on which it opened (A, the default) or closed (F). */
const basis = z.enum(['A', 'F']).optional();
const oneCashRegister = z.object({ filial_id: field.id, caixa_id: field.id });
const oneDay = z.object({ dataI: field.date, tipo: basis, filial_id: field.optionalId });

const viewing = { permission: cashRegistersScreen.name, scope: 'store' } as const;
const viewingDays = { permission: dailyCashScreen.name, scope: 'store' } as const;

export const typedAmounts = z.object({
  /** Only a daily register takes these three. */
  valor_abertura: field.money.optional(),
  suprimento: field.money.optional(),
  sangria: field.money.optional(),
  contados: z
    .array(z.object({ forma: z.string().regex(/^\d\d$/), valor: field.money }))
    .max(30)
    .optional(),
});

export const cashRegistersContract = {
  list: endpoint({
    method: 'POST',
    path: 'caixas/',
    summary: 'A page of cash registers, the latest first',
    kind: 'query',
    access: viewing,
    input: z.object({
      filial: field.optionalId,
      caixa: field.optionalId,
      inicio: optionalDay,
      final: optionalDay,
      tipo: basis,
      /** Only those whose count differs from what they should hold. */
      com_diferenca: field.flag.optional(),
      ...field.paging,
    }),
    output: field.listOf(listedCashRegister).extend({ total: z.int() }),
  }),
  read: endpoint({
    method: 'GET',
    path: 'caixa/:filial_id/:caixa_id',
    summary: 'A cash register and all that went through it',
    kind: 'query',
    access: viewing,
    input: oneCashRegister,
    output: field.listOf(cashRegisterDetail),
  }),
  paymentMethods: endpoint({
    method: 'GET',
    path: 'caixaFpagtos/:filial_id/:caixa_id',
    summary: "A register's money by payment method, expected and counted",
    kind: 'query',
    access: viewing,
    input: oneCashRegister,
    output: field.listOf(paymentMethod),
  }),
  count: endpoint({
    method: 'POST',
    path: 'caixa/gravar.php',
    summary: "Records what was counted in a register, and a daily register's cash put in and taken out",
    kind: 'posting',
    access: { permission: MAY_COUNT, scope: 'store' },
    input: oneCashRegister.extend({
      ...typedAmounts.shape,
      versao: field.id.optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: field.message,
  }),
  print: fileEndpoint({
    path: 'caixa/pdf',
    summary: 'A cash register as a PDF',
    access: viewing,
    input: oneCashRegister,
  }),
  days: endpoint({
    method: 'GET',
    path: 'caixas/totalizado',
    summary: 'The days that have cash registers, the latest first: all of them, or one `pagina`',
    kind: 'query',
    access: viewingDays,
    input: z.object({ dataI: optionalDay, dataF: optionalDay, tipo: basis, ...field.paging }),
    output: field.listOf(listedDay).extend({ total: z.int() }),
  }),
  day: endpoint({
    method: 'POST',
    path: 'caixas/totalizado',
    summary: "The totals of a day's registers, in one store or in all of the caller's",
    kind: 'query',
    access: viewingDays,
    input: oneDay,
    output: z.object({ lista: cashSummary }),
  }),
  printDay: fileEndpoint({
    path: 'caixas/totalizado/pdf',
    summary: "A day's totals as a PDF",
    access: viewingDays,
    input: oneDay,
  }),
};
