import { salesStatisticScreen } from '@webgestor/analytics/contract';
import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { downloadEndpoint, endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import { statusScreen } from '@webgestor/invoices/contract';
import { billsScreen } from '@webgestor/payables/contract';
import { salesScreen } from '@webgestor/sales/contract';
import { z } from 'zod';
import { company, companyRoot } from '../companies/companies.contract.ts';
import { simplesScreen } from '../simples/simples.contract.ts';

export const monthScreen = screen({
  name: 'MesContador',
  title: 'Mês do Contador',
  path: 'mes-do-contador',
  group: 'Contabilidade',
  actions: { enviar: 'Enviar ao contador' },
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  // The package holds every sale, invoice and paid bill, with what suppliers charged and the buyers named on receipts.
  needs: [
    salesScreen,
    salesStatisticScreen,
    simplesScreen,
    statusScreen,
    billsScreen,
    COSTS_RIGHT,
    CLIENT_DATA_RIGHT,
  ].map(({ name }) => name),
  records: ['links_do_mes'],
  recordsSpanStores: true,
});

export const MAY_SEND = permissionFor(monthScreen, 'enviar');

export const LINK_DAYS = 7;

export const emptyMonthMessage = (month: string): string => `Não há documentos em ${month}`;

const storeMonth = z.object({
  filial_id: field.id,
  fantasia: z.string(),
  /** Cancelled ones too. */
  vendas: z.int(),
  /** Those of them whose XML we lack. */
  sem_xml: z.int(),
  /** What else it issued: an NF-e that is no sale, a denied receipt, a cancellation with no sale. */
  outros: z.int(),
  notas_recebidas: z.int(),
  inutilizacoes: z.int(),
  contas_pagas: z.int(),
  numeros_faltantes: z.int(),
});

export type StoreMonth = z.output<typeof storeMonth>;

export function isEmptyMonth(stores: readonly StoreMonth[]): boolean {
  return stores.every(
    (store) => store.vendas + store.outros + store.notas_recebidas + store.inutilizacoes + store.contas_pagas === 0,
  );
}

const { decimalText } = field;
const access = { permission: monthScreen.name, scope: 'store' } as const;
const companyMonth = z.object({ raiz: companyRoot, mes: field.month });

export const monthContract = {
  companies: endpoint({
    method: 'GET',
    path: 'contabilidade/mes/empresas',
    summary:
      "The companies whose every store is the caller's, and the month to offer: the latest that ended with sales",
    kind: 'query',
    access,
    input: field.nothing,
    output: field.listOf(company).extend({ mes: field.month }),
  }),
  overview: endpoint({
    method: 'GET',
    path: 'contabilidade/mes',
    summary: "What a company's package for a month holds, and whom it can be mailed to",
    kind: 'query',
    access,
    input: companyMonth,
    output: z.object({
      lojas: z.array(storeMonth),
      /** Null when the month has no sale and no return. */
      receita: z.object({ plain: decimalText, monophase: decimalText, st: decimalText, both: decimalText }).nullable(),
      contadores: z.array(z.string()),
      /** Why it cannot be mailed, if it cannot. */
      impedimento: z.string().nullable(),
      envios: z.array(z.object({ email: z.string(), criado_em: field.instant, expira_em: field.instant })),
    }),
  }),
  link: endpoint({
    method: 'POST',
    path: 'contabilidade/mes/pacote',
    summary: 'The path that gives the package for the next few minutes',
    kind: 'command',
    access,
    input: companyMonth,
    output: z.object({ path: z.string() }),
  }),
  send: endpoint({
    method: 'POST',
    path: 'contabilidade/mes/enviar',
    summary: "Mails a link to the package to the accountants of the company's stores",
    kind: 'command',
    access: { permission: MAY_SEND, scope: 'store' },
    input: companyMonth,
    output: field.message,
  }),
  download: downloadEndpoint('arquivos/mes/:token/:nome', "An accountant's package, until its link expires"),
};
