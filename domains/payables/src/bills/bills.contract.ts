import { type Access, endpoint, field, permissionFor, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { isValidDate, parseDate } from '@webgestor/core';
import { z } from 'zod';

export const billsScreen = screen({
  name: 'ContasApagar',
  title: 'Contas a Pagar',
  path: 'contas-a-pagar',
  group: 'Financeiro',
  actions: { ...REGISTER_ACTIONS, pagar: 'Pagar e cancelar pagamentos' },
  editors: ['Gerente', 'Financeiro'],
  viewers: ['Consulta'],
  records: ['contas_pagar'],
});

export const MAY_SAVE = permissionFor(billsScreen, 'gravar');
export const MAY_REMOVE = permissionFor(billsScreen, 'excluir');
export const MAY_PAY = permissionFor(billsScreen, 'pagar');

export const MAX_RECURRENCE = 12;

/** "This week" is today and the six days after it, whatever the weekday. */
export const DAYS_AHEAD = 6;

const dayOrBlank = z
  .codec(
    z.string(),
    z.string().refine((day) => day === '' || isValidDate(day), 'Data Inválida!'),
    { decode: (typed) => parseDate(typed) ?? typed, encode: (day) => day },
  )
  .nullish();

const billFields = z.object({
  filial_id: field.id,
  plano_contas_id: field.id,
  centro_custo_id: field.id,
  estabelecimento_id: field.id,
  /** A bill is owed to a supplier or, when it is an expense, to a payee. */
  fornecedor_id: field.optionalId,
  favorecido_id: field.optionalId,
  despesa_operacional: field.flag.optional(),
  contpag_num_doc: field.requiredText(20),
  contpag_valor: field.aboveZero(field.money),
  contpag_valor_antecipado: field.orBlank(field.money),
  /** Today, unless it is given. */
  contpag_emissao: dayOrBlank,
  /** The issue date, unless it is given. */
  contpag_vencimento: dayOrBlank,
  mes_refer: field.whole(1, 12),
  ano_refer: field.whole(1, 9999),
  contpag_referencia: field.optionalText(50),
  contpag_observ: field.optionalText(200),
  linha_digitavel: field.optionalText(60),
  banco_id: field.optionalId,
  /** The bank account or the safe that paid it. */
  conta_financeira_id: field.optionalId,
  contpag_datapag: dayOrBlank,
  contpag_valorpago: field.orBlank(field.money),
  /** What a short payment leaves becomes a new bill. Without this it is a discount. */
  gerar_diferenca: field.flag.optional(),
  avisos_aceitos: field.acceptedWarnings,
});

const instalment = z.object({
  numDoc: field.requiredText(20),
  vencimento: field.date,
  valor: field.aboveZero(field.money),
});

const newBill = billFields.extend({
  repetir_valor: field.flag.optional(),
  dividir_valor: field.flag.optional(),
  /** The copies to add, or the parts to split into. */
  total_prestacao: field.whole(0, MAX_RECURRENCE).nullish(),
  /** The same day of each month, in place of steps of 30 days. */
  mesmo_dia: field.flag.optional(),
  /** The instalments as the user reviewed them, the first included. */
  prestacoes: z
    .array(instalment)
    .max(MAX_RECURRENCE + 1)
    .optional(),
});

const listedBill = z.object({
  contas_pagar_id: field.id,
  versao: field.id,
  filial_id: field.id,
  fantasia: z.string(),
  /** The supplier or the payee, whichever it has. */
  credor: z.string(),
  fornecedor: z.string().nullable(),
  favorecido: z.string().nullable(),
  plano_contas: z.string(),
  contpag_num_doc: z.string(),
  contpag_valor: field.decimalText,
  contpag_valor_antecipado: field.decimalText.nullable(),
  contpag_emissao: field.date,
  contpag_vencimento: field.date,
  contpag_datapag: field.date.nullable(),
  contpag_valorpago: field.decimalText.nullable(),
  situacao: z.enum(['Aberto', 'Pago']),
  vencida: field.flag,
  /** A credit with its supplier settled it. */
  paga_com_credito: field.flag,
  /** Of an open bill, for who may see it: what its supplier owes the store, and the screen that abates that. */
  credito: z.object({ valor: field.decimalText, path: z.string() }).nullish(),
});

const storedBill = listedBill.extend({
  id: field.id,
  plano_contas_id: field.id,
  centro_custo_id: field.id.nullable(),
  centro_custo: z.string().nullable(),
  estabelecimento_id: field.id,
  estabelecimento: z.string(),
  fornecedor_id: field.id.nullable(),
  cnpj_fornecedor: z.string().nullable(),
  favorecido_id: field.id.nullable(),
  despesa_operacional: field.flag,
  mes_refer: z.int(),
  ano_refer: z.int(),
  contpag_referencia: z.string().nullable(),
  contpag_observ: z.string().nullable(),
  linha_digitavel: z.string().nullable(),
  banco_id: field.id.nullable(),
  conta_financeira_id: field.id.nullable(),
  /** What a short payment moved to another bill, and which. */
  contpag_transferido: field.decimalText,
  conta_diferenca_id: field.id.nullable(),
  /** The bill that this one is the rest of. */
  conta_origem_id: field.id.nullable(),
  /** The invoice that made it. */
  nota_fiscal: z.string().nullable(),
  chave: z.string().nullable(),
});

export const BILL_ORDERS = ['vencimento', '-vencimento', 'emissao', '-emissao'] as const;

const billFilter = z.object({
  /** A store's id; 0 or none is all of the caller's. */
  loja: field.optionalId,
  plano_contas_id: field.optionalId,
  /** Open, paid or all; H are those that a launch as history recorded as paid. */
  status: z.enum(['A', 'P', 'T', 'H']).optional(),
  /** The date that the period is about: issue, due or payment. */
  emissao_pagamento: z.enum(['E', 'V', 'P']).optional(),
  periodo: z.object({ dataI: dayOrBlank, dataF: dayOrBlank }).optional(),
  pesquisa: field.optionalText(100),
  /** A minus sign puts the latest first. */
  order: z.enum(BILL_ORDERS).optional(),
});

const billsDue = z.object({ quantidade: z.int(), valor: field.decimalText });

export type BillFields = z.output<typeof billFields>;
export type NewBill = z.output<typeof newBill>;
export type Instalment = z.output<typeof instalment>;
export type ListedBill = z.output<typeof listedBill>;
export type StoredBill = z.output<typeof storedBill>;
export type BillFilter = z.output<typeof billFilter>;

const allowed = (permission: string): Access => ({ permission, scope: 'store' });
const reading = { kind: 'query', access: allowed(billsScreen.name) } as const;
const saving = { path: 'contasPagar/edit.php', kind: 'posting', access: allowed(MAY_SAVE) } as const;
const paying = { method: 'POST', kind: 'posting', access: allowed(MAY_PAY) } as const;
const byId = { path: 'contasPagar/0/:contas_pagar_id', input: z.object({ contas_pagar_id: field.id }) };
const saved = field.message.extend({ conta_id: field.id });

export const billsContract = {
  list: endpoint({
    ...reading,
    method: 'POST',
    path: 'contasPagar/:pagina',
    summary: 'One page of bills, with the totals of all that match',
    input: billFilter.extend({ ...field.paging, pagina: field.paging.pagina.unwrap() }),
    output: field.listOf(listedBill).extend({
      total: z.int(),
      totais: z.object({ valor: field.decimalText, aberto: field.decimalText, pago: field.decimalText }),
    }),
  }),
  due: endpoint({
    ...reading,
    method: 'GET',
    path: 'contasPagar/vencimentos',
    summary: 'The open bills that are overdue, and those that fall due within seven days',
    input: billFilter.pick({ loja: true, plano_contas_id: true }),
    output: z.object({ vencidas: billsDue, semana: billsDue }),
  }),
  read: endpoint({ ...reading, ...byId, method: 'GET', summary: 'One bill', output: field.listOf(storedBill) }),
  create: endpoint({
    ...saving,
    method: 'POST',
    summary: 'Creates a bill, with its copies or its instalments',
    input: newBill,
    output: saved.extend({ novo_contpag_valor: field.decimalText }),
  }),
  update: endpoint({
    ...saving,
    method: 'PUT',
    summary: 'Changes a bill, and pays it when a payment is given',
    input: billFields.extend({ contas_pagar_id: field.optionalId, id: field.optionalId, versao: field.id.optional() }),
    output: saved,
  }),
  remove: endpoint({
    ...byId,
    method: 'DELETE',
    summary: 'Deletes a bill that is not paid',
    kind: 'posting',
    access: allowed(MAY_REMOVE),
    output: field.message,
  }),
  cancelPayment: endpoint({
    ...paying,
    path: 'contasPagar/cancelarPag.php',
    summary: 'Makes a paid bill open again',
    input: z.object({ conta_id: field.id, versao: field.id.optional() }),
    output: field.message,
  }),
  reopenAssumed: endpoint({
    ...paying,
    path: 'contasPagar/reabertura',
    summary: 'Makes open again some bills that a launch as history recorded as paid',
    input: z.object({ contas: z.array(field.id).min(1).max(500) }),
    output: field.message,
  }),
  pay: endpoint({
    ...paying,
    path: 'contasPagar/pagamentos',
    summary: 'Pays many bills. `success` is P when some could not be paid',
    input: z.object({
      contas: z
        .array(z.object({ contas_pagar_id: field.id, versao: field.id.optional() }))
        .min(1)
        .max(5000),
      /** Today, unless it is given. */
      contpag_datapag: dayOrBlank,
      banco_id: field.optionalId,
      conta_financeira_id: field.optionalId,
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: field.message.extend({
      success: z.enum(['S', 'P']),
      pagas: z.array(z.object({ contas_pagar_id: field.id, contpag_valorpago: field.decimalText })),
      falhas: z.array(z.object({ contas_pagar_id: field.id, motivo: z.string() })),
    }),
  }),
};
