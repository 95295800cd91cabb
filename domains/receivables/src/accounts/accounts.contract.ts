import { type Access, endpoint, field, fileEndpoint, permissionFor, screen } from '@webgestor/contract';
import { clientFilter, clientKey, clientTaxId } from '@webgestor/customers/contract';
import { z } from 'zod';

export const accountsScreen = screen({
  name: 'Crediario',
  title: 'Crediário',
  path: 'crediario',
  group: 'Financeiro',
  actions: { receber: 'Receber pagamentos', lancar: 'Lançar e importar débitos', estornar: 'Estornar' },
  editors: ['Gerente', 'Financeiro'],
  viewers: ['Consulta'],
  records: ['debitos'],
});

/** A client's account spans the stores. */
export function allowedTo(action?: keyof typeof accountsScreen.actions): Access {
  return { permission: action ? permissionFor(accountsScreen, action) : accountsScreen.name, scope: 'network' };
}

/** Where a client stands, in all stores together. */
export const creditPosition = z.object({
  cli_limite: field.decimalText,
  /** Negative when the client is in credit. */
  em_aberto: field.decimalText,
  vencido: field.decimalText,
  /** The part of `em_aberto` that is not in a closing, and so the most that the client can pay. */
  a_receber: field.decimalText,
  limite_disponivel: field.decimalText,
  /** Why the client cannot buy on credit at all. */
  impedimento: z.string().nullable(),
});

const account = clientKey.extend({
  cliente: z.string(),
  cli_cpf: clientTaxId,
  convenio: z.string().nullable(),
  ...creditPosition.shape,
});

export type Account = z.output<typeof account>;

const openDebt = z.object({
  debito_id: field.id,
  data_compra: field.date,
  fantasia: z.string(),
  descricao: z.string(),
  vencimento: field.date,
  valor: field.decimalText,
  saldo: field.decimalText,
  fechamento_conv_id: field.id.nullable(),
  vencido: field.flag,
  /** It was typed or came in a sheet, so no sale stands behind it. */
  avulso: field.flag,
});

export type ListedDebt = z.output<typeof openDebt>;

const statementEntry = z.object({
  debito_id: field.id.nullable(),
  recebimento_id: field.id.nullable(),
  fechamento_conv_id: field.id.nullable(),
  dia: field.date,
  fantasia: z.string(),
  descricao: z.string(),
  /** A payment's is negative, and includes its discount. */
  valor: field.decimalText,
  saldo: field.decimalText,
});

export type StatementEntry = z.output<typeof statementEntry>;

const accountFilter = clientFilter.extend({
  /** By default, those who owe. A search looks among all clients, unless it is `vencido`. */
  situacao: z.enum(['aberto', 'vencido', 'todos']).optional(),
});

const viewing = { method: 'GET', kind: 'query', access: allowedTo() } as const;

export const MAX_INSTALMENTS = 36;

export const accountsContract = {
  list: endpoint({
    ...viewing,
    path: 'crediario/',
    summary: "A page of clients' credit accounts, and the totals of all that match",
    input: accountFilter.extend(field.paging),
    output: z.object({
      lista: z.array(account),
      total: z.int(),
      totais: creditPosition.pick({ em_aberto: true, vencido: true }),
    }),
  }),
  read: endpoint({
    ...viewing,
    path: 'crediario/conta',
    summary: "A client's available limit and open debts",
    input: clientKey,
    output: z.object({ conta: account, debitos: z.array(openDebt), hoje: field.date }),
  }),
  statement: endpoint({
    ...viewing,
    path: 'crediario/extrato',
    summary: "A page of a client's purchases, returns and payments, from the newest",
    input: clientKey.extend(field.paging),
    output: z.object({ lista: z.array(statementEntry), total: z.int() }),
  }),
  statementPdf: fileEndpoint({
    path: 'crediario/extrato/pdf',
    summary: "A client's whole statement, as a PDF",
    access: allowedTo(),
    input: clientKey,
  }),
  addPurchase: endpoint({
    method: 'POST',
    path: 'crediario/compra',
    summary: "Puts on a client's account a purchase that no sale records",
    kind: 'posting',
    access: allowedTo('lancar'),
    input: clientKey.extend({
      filial_id: field.id,
      data_compra: field.date,
      descricao: field.requiredText(100),
      valor: field.aboveZero(field.money),
      /** With more than one it is crediário, in monthly instalments. */
      parcelas: field.whole(1, MAX_INSTALMENTS).optional(),
      /** By default, from the client's terms. */
      vencimento: field.date.optional(),
      /** N keeps it out of the closings of the client's agreement. */
      pelo_convenio: field.flag.optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: field.message,
  }),
  cancelDebt: endpoint({
    method: 'POST',
    path: 'crediario/cancelarDebito',
    summary: 'Reverses what is still open of a debt that was typed or imported',
    kind: 'posting',
    access: allowedTo('estornar'),
    input: z.object({ debito_id: field.id }),
    output: field.message,
  }),
};
