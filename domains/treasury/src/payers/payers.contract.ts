import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';
import { datedEntry, inStores } from '../accounts/accounts.contract.ts';
import { settlement } from '../cards/cards.contract.ts';

export const payersScreen = screen({
  name: 'Repasses',
  title: 'Farmácia Popular e PBMs',
  path: 'repasses',
  group: 'Tesouraria',
  actions: { baixar: 'Receber, contestar e alterar prazos' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  records: ['repasses', 'pagadores'],
});

export const MAY_SETTLE_PAYERS = permissionFor(payersScreen, 'baixar');

export const MONTH_STATES = {
  previsto: 'Previsto',
  atrasado: 'Atrasado',
  glosa: 'A contestar',
  contestado: 'Contestado',
  prescrito: 'Prazo perdido',
  encerrado: 'Encerrado',
  anterior: 'Sem registro',
};

export const MONTH_VIEWS = { abertos: 'Em aberto', a_contestar: 'Prazo acabando', todos: 'Todos' };

/** A contest is about to lapse when it has this many days left. */
export const CONTEST_WARNING_DAYS = 30;

const { decimalText } = field;

const terms = z.object({
  pagador_id: field.id,
  /** From the end of the month. With none, it pays by the last day of the next. */
  dias_pagamento: field.whole(0, 366).nullable(),
  /** From the payment. */
  dias_contestacao: field.whole(0, 1830).nullable(),
});

const sums = z.object({ esperado: decimalText, recebido: decimalText, glosado: decimalText, a_receber: decimalText });

const payerMonth = sums.extend({
  ...terms.shape,
  repasse_id: field.id,
  pagador: z.string(),
  fantasia: z.string(),
  /** As `03/2026`. */
  referencia: z.string(),
  vencimento: field.date,
  contestar_ate: field.date.nullable(),
  contestado_em: field.date.nullable(),
  /** What is still awaited or refused, and has not been given up. */
  aberto: decimalText,
  situacao: z.enum(Object.keys(MONTH_STATES) as (keyof typeof MONTH_STATES)[]),
});

export type ListedMonth = z.output<typeof payerMonth>;

const ofMonth = z.object({ repasse_id: field.id });
const reading = { method: 'GET', kind: 'query', access: inStores(payersScreen.name) } as const;
const settling = {
  method: 'POST',
  kind: 'posting',
  access: inStores(MAY_SETTLE_PAYERS),
  output: field.message,
} as const;

export const payersContract = {
  list: endpoint({
    ...reading,
    path: 'tesouraria/repasses',
    summary: 'A page of what each payer owes each store for each month',
    input: z.object({
      filial_id: field.optionalId,
      ver: z.enum(Object.keys(MONTH_VIEWS) as (keyof typeof MONTH_VIEWS)[]).optional(),
      busca: field.text(100).optional(),
      ...field.paging,
    }),
    output: field.listOf(payerMonth).extend({ total: z.int(), totais: sums }),
  }),
  read: endpoint({
    ...reading,
    path: 'tesouraria/repasses/detalhe',
    summary: 'One month, and what settled it',
    input: ofMonth,
    output: z.object({ repasse: payerMonth, baixas: z.array(settlement) }),
  }),
  receive: endpoint({
    ...settling,
    path: 'tesouraria/repasses/receber',
    summary: 'Records a payment of a month, which may be of zero. What it leaves out is refused',
    input: datedEntry.extend({ ...ofMonth.shape, valor: field.money, conta_financeira_id: field.optionalId }),
  }),
  contest: endpoint({
    ...settling,
    path: 'tesouraria/repasses/contestar',
    summary: 'Notes that what was refused has been contested, or that it has not',
    input: ofMonth.extend({ contestado: field.flag }),
  }),
  giveUp: endpoint({
    ...settling,
    path: 'tesouraria/repasses/aceitar',
    summary: 'Takes what is open of a month as lost',
    input: ofMonth,
  }),
  reverse: endpoint({
    ...settling,
    path: 'tesouraria/repasses/estornar',
    summary: "Undoes a month's payment or loss",
    input: z.object({ lancamento_id: field.id }),
  }),
  setTerms: endpoint({
    ...settling,
    kind: 'command',
    path: 'tesouraria/pagadores/gravar',
    summary: "Changes a payer's terms, in every store",
    input: terms,
  }),
};
