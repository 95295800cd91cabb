import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { MAY_PAY, MAY_SAVE_BILLS } from '@webgestor/payables/contract';
import { z } from 'zod';
import { inStores, SEES_ACCOUNTS } from '../accounts/accounts.contract.ts';

export const reconciliationScreen = screen({
  name: 'Conciliacao',
  title: 'Conciliação Bancária',
  path: 'conciliacao-bancaria',
  group: 'Tesouraria',
  actions: { conciliar: 'Importar extratos, conciliar e desfazer' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  needs: SEES_ACCOUNTS,
  // Matching a row pays bills, and makes expenses.
  actionNeeds: { conciliar: [MAY_PAY, MAY_SAVE_BILLS] },
  records: ['extratos', 'linhas_extrato', 'regras_extrato'],
  recordsSpanStores: true,
});

export const MAY_RECONCILE = permissionFor(reconciliationScreen, 'conciliar');

export const ROW_STATES = {
  pendente: 'Pendente',
  automatica: 'Automática',
  manual: 'Conciliada',
  ignorada: 'Ignorada',
  anterior: 'Anterior',
};

export const ROW_VIEWS = ['pendentes', 'conciliadas', 'todas'] as const;

export const DESTINATIONS = {
  despesa: 'Despesa',
  transferencia: 'Transferência ou depósito',
  reembolso: 'Reembolso de fornecedor',
  avulso: 'Fora do resultado',
  ignorar: 'Ignorar',
};

export const ITEM_KINDS = ['conta_pagar', 'recebimento', 'fechamento', 'lancamento', 'deposito', 'repasse'] as const;

const { decimalText } = field;

const bankRow = z.object({
  linha_id: field.whole(1, Number.MAX_SAFE_INTEGER),
  dia: field.date,
  historico: z.string(),
  valor: decimalText,
  situacao: z.enum(Object.keys(ROW_STATES) as (keyof typeof ROW_STATES)[]),
  /** What it was matched to. */
  registros: z.string().nullable(),
});

export type BankRow = z.output<typeof bankRow>;

const itemName = z.object({ origem: z.enum(ITEM_KINDS), origem_id: field.id });

export type ItemName = z.output<typeof itemName>;

const suggestion = itemName.extend({
  dia: field.date,
  descricao: z.string(),
  loja: z.string().nullable(),
  valor: decimalText,
  /** Among those that together come to the row's amount. */
  sugerido: field.flag,
});

export type Suggestion = z.output<typeof suggestion>;

const counted = z.object({ quantidade: z.int(), valor: decimalText });

/** `banco` is always `nosso` + `pendentes` − `sem_extrato` + `inexplicado`. */
const comparison = z.object({
  dia: field.date,
  /** Null when no statement gave a balance. */
  banco: decimalText.nullable(),
  nosso: decimalText,
  pendentes: counted,
  sem_extrato: counted,
  inexplicado: decimalText.nullable(),
});

export type Comparison = z.output<typeof comparison>;

const ofRow = bankRow.pick({ linha_id: true });
const ofAccount = z.object({ conta_financeira_id: field.id });

export const classification = ofRow.extend({
  destino: z.enum(Object.keys(DESTINATIONS) as (keyof typeof DESTINATIONS)[]),
  /** Of an expense or a refund. */
  filial_id: field.optionalId,
  /** An expense's payee, by name. An unknown one is registered. */
  favorecido: field.optionalText(100),
  plano_contas_id: field.optionalId,
  despesa_operacional: field.flag.optional(),
  outra_conta_id: field.optionalId,
  fornecedor_id: field.optionalId,
  /** With it, the account's other rows whose memo holds this text get the same, now and later. */
  regra: field.optionalText(100),
});

export type Classification = z.output<typeof classification>;

const reading = { method: 'GET', kind: 'query', access: inStores(reconciliationScreen.name) } as const;
const matching = { method: 'POST', kind: 'posting', access: inStores(MAY_RECONCILE), output: field.message } as const;

export const reconciliationContract = {
  rows: endpoint({
    ...reading,
    path: 'tesouraria/conciliacao/linhas',
    summary: "A page of an account's statement rows: the pending ones oldest first, and others latest first",
    input: ofAccount.extend({ ver: z.enum(ROW_VIEWS).optional(), busca: field.text(100).optional(), ...field.paging }),
    output: field.listOf(bankRow).extend({ total: z.int() }),
  }),
  summary: endpoint({
    ...reading,
    path: 'tesouraria/conciliacao/resumo',
    summary: "Our balance beside the bank's, with what makes the difference, and the last file that was loaded",
    input: ofAccount,
    output: z.object({
      saldos: comparison.nullable(),
      ultimo: z
        .object({ extrato_id: field.id, primeiro_dia: field.date, ultimo_dia: field.date, linhas: z.int() })
        .nullable(),
    }),
  }),
  suggestions: endpoint({
    ...reading,
    path: 'tesouraria/conciliacao/sugestoes',
    summary: 'What a row may stand for, the likeliest first',
    input: ofRow.extend({ busca: field.text(100).optional() }),
    output: field.listOf(suggestion),
  }),
  match: endpoint({
    ...matching,
    path: 'tesouraria/conciliacao/conciliar',
    summary: 'Says that a row stands for some bills, deposits, closings, months or entries',
    input: ofRow.extend({
      itens: z.array(itemName).min(1, 'Marque ao menos um item').max(200),
      avisos_aceitos: field.acceptedWarnings,
    }),
  }),
  classify: endpoint({
    ...matching,
    path: 'tesouraria/conciliacao/lancar',
    summary: 'Records a row that the books do not have, and may remember that as a rule',
    input: classification,
  }),
  undo: endpoint({
    ...matching,
    path: 'tesouraria/conciliacao/desfazer',
    summary: 'Makes a row pending again, and takes back what matching it did',
    input: ofRow,
  }),
  retry: endpoint({
    ...matching,
    path: 'tesouraria/conciliacao/automatica',
    summary: "Tries again to match an account's pending rows with no person",
    input: ofAccount,
  }),
  rules: endpoint({
    ...reading,
    path: 'tesouraria/conciliacao/regras',
    summary: "An account's rules",
    input: ofAccount,
    output: field.listOf(
      z.object({ regra_id: field.id, texto: z.string(), de_credito: field.flag, efeito: z.string() }),
    ),
  }),
  removeRule: endpoint({
    ...matching,
    path: 'tesouraria/conciliacao/regras/excluir',
    summary: 'Forgets a rule. What it has matched stays',
    input: z.object({ regra_id: field.id }),
  }),
};
