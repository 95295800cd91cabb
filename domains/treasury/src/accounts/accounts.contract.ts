import { type Access, endpoint, field, permissionFor, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { billsScreen } from '@webgestor/payables/contract';
import { cashRegistersScreen } from '@webgestor/sales/contract';
import { z } from 'zod';

export const moneyAccountsScreen = screen({
  name: 'ContasFinanceiras',
  title: 'Bancos e Cofres',
  path: 'bancos-e-cofres',
  group: 'Tesouraria',
  actions: { ...REGISTER_ACTIONS, movimentar: 'Transferir, lançar e estornar' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  // A statement shows the bills that were paid, and a safe's what the registers counted.
  needs: [billsScreen.name, cashRegistersScreen.name],
  records: ['lancamentos'],
  recordsSpanStores: true,
});

export const SEES_ACCOUNTS = [moneyAccountsScreen.name, ...moneyAccountsScreen.needs!];
export const MAY_SAVE_ACCOUNTS = permissionFor(moneyAccountsScreen, 'gravar');
export const MAY_MOVE_MONEY = permissionFor(moneyAccountsScreen, 'movimentar');

export const ACCOUNT_KINDS = { banco: 'Conta bancária', cofre: 'Cofre da loja', cartao: 'Cartão da empresa' };

export const inStores = (permission: string): Access => ({ permission, scope: 'store' });

const { decimalText } = field;

const accountFields = {
  conta_financeira: field.requiredText(60),
  tipo_conta: z.enum(['banco', 'cofre', 'cartao']),
  /** With none it is the whole network's, and only those who have every store see it. */
  filial_id: field.optionalId,
  codigo_banco: field.optionalText(20),
  numero_conta: field.optionalText(40),
  /** How its bank's OFX names it, where its number alone does not tell. */
  chave_ofx: field.optionalText(70),
  data_abertura: field.date,
  /** As `data_abertura` begins. */
  saldo_inicial: z
    .string()
    .min(1, field.REQUIRED)
    .regex(/^-?\d{1,10}(\.\d\d?)?$/, 'Informe um número com até 2 casas decimais'),
  recolhe_caixas: field.flag.optional(),
};

export const accountInput = z.object(accountFields);

export type AccountInput = z.output<typeof accountInput>;

export const moneyAccounts = register({
  screen: moneyAccountsScreen,
  table: 'contas_financeiras',
  path: 'tesouraria/contas/',
  noun: 'a conta',
  idField: 'conta_financeira_id',
  nameField: 'conta_financeira',
  scope: 'store',
  confidential: true,
  fields: accountFields,
});

const accountBalance = accountInput.extend({
  conta_financeira_id: field.id,
  versao: field.id,
  fantasia: z.string(),
  saldo: decimalText,
  /** Of a safe: the cash that its store's drawers hold, beyond their floats. */
  gavetas: decimalText.nullable(),
  extrato_ate: field.date.nullable(),
  pendentes: z.int(),
});

export type AccountBalance = z.output<typeof accountBalance>;

const movement = z.object({
  chave: z.string(),
  dia: field.date,
  descricao: z.string(),
  valor: decimalText,
  saldo: decimalText,
  conciliado: field.flag,
  /** Of one that may be undone here. */
  lancamento_id: field.id.nullable(),
});

export type ListedMovement = z.output<typeof movement>;

export const datedEntry = z.object({
  dia: field.date,
  valor: field.aboveZero(field.money),
  descricao: field.optionalText(100),
  avisos_aceitos: field.acceptedWarnings,
});

/** With both accounts it is a transfer. With one it is money that is neither a sale nor an expense, as a loan is. */
export const newEntry = datedEntry.extend({ conta_saida_id: field.optionalId, conta_entrada_id: field.optionalId });

export type NewEntry = z.output<typeof newEntry>;

export const period = { dataI: field.date.nullish(), dataF: field.date.nullish() };

const reading = { method: 'GET', kind: 'query', access: inStores(moneyAccountsScreen.name) } as const;
const moving = { method: 'POST', kind: 'posting', access: inStores(MAY_MOVE_MONEY), output: field.message } as const;

export const moneyAccountsContract = {
  balances: endpoint({
    ...reading,
    path: 'tesouraria/saldos',
    summary: "The caller's accounts and safes, with their balances in our books",
    input: field.nothing,
    output: field.listOf(accountBalance),
  }),
  statement: endpoint({
    ...reading,
    path: 'tesouraria/movimentos',
    summary: "A page of an account's movements, the latest first, each with the balance after it",
    input: z.object({
      conta_financeira_id: field.id,
      ...period,
      /** Only those that no row of a bank's statement stands for. */
      sem_extrato: field.flag.optional(),
      ...field.paging,
    }),
    output: field.listOf(movement).extend({
      total: z.int(),
      totais: z.object({ anterior: decimalText, entradas: decimalText, saidas: decimalText, saldo: decimalText }),
    }),
  }),
  post: endpoint({
    ...moving,
    path: 'tesouraria/lancamentos/gravar',
    summary: 'Moves money between two accounts, or into or out of one',
    input: newEntry,
  }),
  reverse: endpoint({
    ...moving,
    path: 'tesouraria/lancamentos/estornar',
    summary: 'Undoes a transfer, or money that was put into or taken out of an account',
    input: z.object({ lancamento_id: field.id }),
  }),
};
