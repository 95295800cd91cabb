import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { billsScreen, MAY_PAY } from '@webgestor/payables/contract';
import { z } from 'zod';
import { datedEntry, inStores } from '../accounts/accounts.contract.ts';

export const creditsScreen = screen({
  name: 'CreditosFornecedor',
  title: 'Créditos de Fornecedor',
  path: 'creditos-com-fornecedores',
  group: 'Tesouraria',
  actions: { lancar: 'Lançar, abater e estornar' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  // A return's credit is what its goods cost.
  needs: [billsScreen.name, COSTS_RIGHT.name],
  actionNeeds: { lancar: [MAY_PAY] },
});

export const MAY_POST_CREDITS = permissionFor(creditsScreen, 'lancar');

/** What a person may type: two ways in which a supplier comes to owe, and three in which that ends. */
export const TYPED_CREDITS = {
  falta: 'Falta na entrega',
  avaria: 'Avaria na entrega',
  reembolso: 'Reembolso em dinheiro',
  reposicao: 'Reposição em mercadoria',
  perda_credito: 'Encerrado sem receber',
};

export const CREDIT_KINDS = {
  devolucao: 'Devolução',
  nota_devolucao: 'Devolução',
  recusa: 'Recusa já paga',
  conferencia: 'Falta ou avaria conferida',
  abatimento: 'Abatimento em conta',
  ...TYPED_CREDITS,
};

const { decimalText } = field;
const ofSupplier = z.object({ filial_id: field.id, fornecedor_id: field.id });

const balance = ofSupplier.extend({
  fornecedor: z.string(),
  fantasia: z.string(),
  creditos: decimalText,
  usados: decimalText,
  saldo: decimalText,
  /** Its open bills in that store. */
  a_pagar: decimalText,
  ultimo_dia: field.date,
});

export type CreditBalance = z.output<typeof balance>;

const creditLine = z.object({
  ordem: z.int(),
  dia: field.date,
  tipo: z.string(),
  descricao: z.string(),
  valor: decimalText,
  saldo: decimalText,
  /** What undoes it: reversing that entry, or cancelling that bill's payment. */
  lancamento_id: field.id.nullable(),
  contas_pagar_id: field.id.nullable(),
});

export type CreditLine = z.output<typeof creditLine>;

const openBill = z.object({
  contas_pagar_id: field.id,
  contpag_num_doc: z.string(),
  contpag_vencimento: field.date,
  /** What is due on it today. */
  valor: decimalText,
});

export type AbatableBill = z.output<typeof openBill>;

export const typedCredit = datedEntry.extend({
  ...ofSupplier.shape,
  tipo: z.enum(Object.keys(TYPED_CREDITS) as (keyof typeof TYPED_CREDITS)[], 'Escolha o tipo'),
  /** Of a refund. */
  conta_financeira_id: field.optionalId,
});

export type TypedCredit = z.output<typeof typedCredit>;

const reading = { method: 'GET', kind: 'query', access: inStores(creditsScreen.name) } as const;
const posting = { method: 'POST', kind: 'posting', access: inStores(MAY_POST_CREDITS), output: field.message } as const;

export const creditsContract = {
  list: endpoint({
    ...reading,
    path: 'tesouraria/creditos',
    summary: 'A page of what each supplier owes each store, the most first',
    input: z.object({
      filial_id: field.optionalId,
      /** Also those who owe nothing now. */
      todos: field.flag.optional(),
      busca: field.text(100).optional(),
      ...field.paging,
    }),
    output: field.listOf(balance).extend({ total: z.int(), saldo: decimalText }),
  }),
  statement: endpoint({
    ...reading,
    path: 'tesouraria/creditos/extrato',
    summary: "A supplier's statement in one store, the latest first, and the bills that its credit could abate",
    input: ofSupplier,
    output: field.listOf(creditLine).extend({ fornecedor: z.string(), saldo: decimalText, contas: z.array(openBill) }),
  }),
  post: endpoint({
    ...posting,
    path: 'tesouraria/creditos/gravar',
    summary: 'Records a shortage or damage, or that a credit was refunded, replaced in goods or given up',
    input: typedCredit,
  }),
  abate: endpoint({
    ...posting,
    path: 'tesouraria/creditos/abater',
    summary: 'Takes a credit off some open bills, the first to fall due first',
    input: ofSupplier.extend({
      contas: z.array(field.id).min(1, 'Marque ao menos uma conta').max(100),
      valor: field.aboveZero(field.money),
    }),
  }),
  reverse: endpoint({
    ...posting,
    path: 'tesouraria/creditos/estornar',
    summary: 'Undoes what a person typed',
    input: z.object({ lancamento_id: field.id }),
  }),
};
