import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import type { CardMethod } from '@webgestor/core';
import { z } from 'zod';
import { datedEntry, inStores, period } from '../accounts/accounts.contract.ts';
import { METHOD_NAMES } from './card-names.ts';

export const cardsScreen = screen({
  name: 'Cartoes',
  title: 'Cartões e Pix',
  path: 'cartoes-e-pix',
  group: 'Tesouraria',
  actions: { importar: 'Importar planilhas da adquirente', baixar: 'Dar por recebido, perdido ou resolvido' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  records: ['linhas_adquirente', 'depositos_cartao', 'divergencias_resolvidas'],
  recordsSpanStores: true,
});

export const MAY_IMPORT_CARDS = permissionFor(cardsScreen, 'importar');
export const MAY_SETTLE_CARDS = permissionFor(cardsScreen, 'baixar');

export const cardMethod = z.enum(Object.keys(METHOD_NAMES) as CardMethod[], 'Escolha a modalidade');

export const DEPOSIT_STATES = {
  previsto: 'Previsto',
  a_conferir: 'Sem extrato',
  atrasado: 'Atrasado',
  a_maior: 'A devolver',
  baixado: 'Baixado',
  anterior: 'Sem registro',
};

export const CARD_FAULTS = {
  sem_adquirente: 'Fora da adquirente',
  sem_cupom: 'Sem cupom',
  taxa_maior: 'Taxa acima da tabela',
};

export type CardFaultKind = keyof typeof CARD_FAULTS;

const { decimalText } = field;
const depositState = z.enum(Object.keys(DEPOSIT_STATES) as (keyof typeof DEPOSIT_STATES)[]);
const faultKind = z.enum(Object.keys(CARD_FAULTS) as CardFaultKind[]);
const counted = z.object({ quantidade: z.int(), valor: decimalText });
const sums = z.object({ bruto: decimalText, taxa: decimalText, liquido: decimalText, aberto: decimalText });

const deposit = sums.extend({
  deposito_id: field.id,
  fantasia: z.string(),
  vencimento: field.date,
  modalidade: cardMethod,
  pagamentos: z.int(),
  /** Null when nothing tells the fee of any of its payments. */
  taxa: decimalText.nullable(),
  situacao: depositState,
});

export type Deposit = z.output<typeof deposit>;

const depositPayment = z.object({
  chave: z.string(),
  venda_id: field.id.nullable(),
  dia: field.date,
  hora: z.string().nullable(),
  bandeira: z.string().nullable(),
  autorizacao: z.string().nullable(),
  parcela: z.string(),
  bruto: decimalText,
  taxa: decimalText.nullable(),
  liquido: decimalText,
  fonte: z.string(),
});

export type DepositPayment = z.output<typeof depositPayment>;

/** A receipt or a loss that settled something. */
export const settlement = z.object({
  lancamento_id: field.id,
  dia: field.date,
  descricao: z.string(),
  valor: decimalText,
  conciliado: field.flag,
});

export type Settlement = z.output<typeof settlement>;

const faultName = z.object({ filial_id: field.id, dia: field.date, tipo: faultKind, codigo: field.text(200) });

const listedFault = faultName.extend({
  fantasia: z.string(),
  hora: z.string().nullable(),
  venda_id: field.id.nullable(),
  modalidade: cardMethod,
  bandeira: z.string().nullable(),
  autorizacao: z.string().nullable(),
  bruto: decimalText,
  valor: decimalText,
  taxa_cobrada: decimalText.nullable(),
  taxa_tabela: decimalText.nullable(),
  observacao: z.string().nullable(),
});

export type ListedFault = z.output<typeof listedFault>;

const ofStore = z.object({ filial_id: field.optionalId });
const reading = { method: 'GET', kind: 'query', access: inStores(cardsScreen.name) } as const;
const settling = {
  method: 'POST',
  kind: 'posting',
  access: inStores(MAY_SETTLE_CARDS),
  output: field.message,
} as const;

export const cardsContract = {
  summary: endpoint({
    ...reading,
    path: 'tesouraria/cartoes/resumo',
    summary: 'What is still to arrive, and the count and money of each check',
    input: ofStore,
    output: z.object({
      previsto: counted,
      atrasado: counted,
      sem_adquirente: counted,
      sem_cupom: counted,
      taxa_maior: counted,
      /** What was sold in the last 30 days at a fee that nothing tells. */
      sem_taxa: decimalText,
    }),
  }),
  calendar: endpoint({
    ...reading,
    path: 'tesouraria/cartoes/agenda',
    summary: 'What falls due on each day of a month, after fees',
    input: ofStore.extend({ mes: field.date }),
    output: field.listOf(
      z.object({ dia: field.date, liquido: decimalText, aberto: decimalText, atrasado: decimalText }),
    ),
  }),
  deposits: endpoint({
    ...reading,
    path: 'tesouraria/cartoes/depositos',
    summary: 'A page of what each method brings each store on each day',
    input: ofStore.extend({
      ...period,
      modalidade: cardMethod.optional(),
      situacao: depositState.optional(),
      ...field.paging,
    }),
    output: field.listOf(deposit).extend({ total: z.int(), totais: sums }),
  }),
  deposit: endpoint({
    ...reading,
    path: 'tesouraria/cartoes/deposito',
    summary: 'One deposit, the payments that make it, and what settled it',
    input: z.object({ deposito_id: field.id }),
    output: field.listOf(depositPayment).extend({ deposito: deposit, baixas: z.array(settlement) }),
  }),
  settle: endpoint({
    ...settling,
    path: 'tesouraria/cartoes/baixar',
    summary: 'Takes what is open of some deposits as received, or as lost',
    input: datedEntry.omit({ valor: true }).extend({
      depositos: z.array(field.id).min(1).max(500),
      /** By default, the day on which each fell due, or today. */
      dia: field.date.nullish(),
      perdido: field.flag.optional(),
      conta_financeira_id: field.optionalId,
    }),
  }),
  reverse: endpoint({
    ...settling,
    path: 'tesouraria/cartoes/estornar',
    summary: "Undoes a deposit's receipt or loss",
    input: z.object({ lancamento_id: field.id }),
  }),
  faults: endpoint({
    ...reading,
    path: 'tesouraria/cartoes/divergencias',
    summary: "A page of one check's findings against the acquirer's sheets",
    input: ofStore.extend({ tipo: faultKind, resolvidas: field.flag.optional(), ...field.paging }),
    output: field.listOf(listedFault).extend({ total: z.int(), valor: decimalText }),
  }),
  resolve: endpoint({
    ...settling,
    path: 'tesouraria/cartoes/divergencias/resolver',
    summary: 'Marks findings as dealt with, or as open again',
    input: z.object({
      lista: z.array(faultName).min(1).max(100),
      reabrir: field.flag.optional(),
      observacao: field.optionalText(200),
    }),
  }),
  sheets: endpoint({
    ...reading,
    path: 'tesouraria/cartoes/planilhas',
    summary: "The latest acquirers' sheets that were loaded",
    input: ofStore,
    output: field.listOf(
      z.object({
        planilha_id: field.id,
        fantasia: z.string(),
        fuso: z.string(),
        importada_em: field.instant,
        primeiro_dia: field.date,
        ultimo_dia: field.date,
        linhas: z.int(),
      }),
    ),
  }),
  removeSheet: endpoint({
    ...settling,
    access: inStores(MAY_IMPORT_CARDS),
    path: 'tesouraria/cartoes/planilhas/excluir',
    summary: 'Removes the rows that a sheet brought, as when it went to the wrong store',
    input: z.object({ planilha_id: field.id }),
  }),
};
