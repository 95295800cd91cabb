import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { endpoint, field, fileEndpoint, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

const purchasing = { group: 'Compras', editors: ['Gerente', 'Compras'] } as const;

export const statusScreen = screen({
  ...purchasing,
  name: 'StatusNFe',
  title: 'Consultar Status NFe',
  path: 'status-nfe',
  actions: { excluir: 'Excluir notas lançadas' },
  viewers: ['Financeiro'],
  needs: [COSTS_RIGHT.name],
  records: ['notas'],
});

export const awaitingScreen = screen({
  ...purchasing,
  name: 'NotasPendentes',
  title: 'Notas Aguardando Loja',
  path: 'notas-aguardando-loja',
  actions: { cancelar: 'Cancelar lançamentos' },
  viewers: [],
  needs: [COSTS_RIGHT.name],
});

export const MAY_DELETE = permissionFor(statusScreen, 'excluir');
export const MAY_CANCEL = permissionFor(awaitingScreen, 'cancelar');

export const SITUATIONS = {
  pronta: 'Pronta',
  atencao: 'Atenção',
  descartada: 'Descartada',
  pendente: 'Pendente',
  lancada: 'Lançada',
  cancelada: 'Cancelada',
  excluida: 'Excluída',
};

/** A launch, or an invoice that has none. */
const invoiceRow = z.object({
  /** The launch's id. */
  chave_id: field.id.nullable(),
  chave: z.string(),
  fantasia: z.string(),
  fuso: z.string(),
  nota_fiscal: z.string(),
  emitente: z.string(),
  emissao: field.date,
  valor_total: field.decimalText,
  data_lancamento: field.instant.nullable(),
  /** When its goods entered. */
  entrada: field.instant.nullable(),
  /** S is launched, P launched but awaiting its store, and N not launched. */
  retorno: z.enum(['S', 'P', 'N']),
  status_exclusao: field.flag,
  /** `cancelada` is a launch whose invoice the issuer then cancelled, until someone deletes it or keeps it. */
  situacao: z.enum(['pronta', 'atencao', 'descartada', 'pendente', 'lancada', 'cancelada', 'excluida']),
  motivo: z.string(),
  /** What the store has done about it: E is an answer that it could not. */
  processada: z.enum(['S', 'N', 'E']),
  /** For a ready invoice, the sale prices that launching it changes. */
  precos: z.array(z.object({ produto: z.string(), de: field.decimalText, para: field.decimalText })),
});

export type InvoiceRow = z.output<typeof invoiceRow>;

export const invoicePage = z.object({ retorno: z.array(invoiceRow), total: z.int() });

export const invoiceFilter = z.object({
  ...field.paging,
  filial_id: field.optionalId,
  /** A number, a key, or the supplier's name or CNPJ. */
  nota: field.text(100).optional(),
});

export const byKey = z.object({ chave: field.requiredText(44) });

/** Any of the invoice screens gives the right, which the handler checks. */
const anyScreen = { permission: null, scope: 'store' } as const;
const reversing = {
  method: 'POST',
  kind: 'posting',
  input: z.object({ chave_id: field.id }),
  output: field.message,
} as const;

export const statusContract = {
  status: endpoint({
    method: 'GET',
    path: 'nfe/status',
    summary: "An invoice's launches, by its key; or one page of launches and of the invoices that have none",
    kind: 'query',
    access: anyScreen,
    input: invoiceFilter.extend({
      chave: field.text(44).optional(),
      /** Not launched, launched or all. */
      status: z.enum(['P', 'L', 'T']).optional(),
    }),
    output: invoicePage.extend({ cancelada: field.flag }),
  }),
  awaiting: endpoint({
    method: 'GET',
    path: 'nfe/pendentes',
    summary: 'The launches and deletions that a store has still to confirm',
    kind: 'query',
    access: { permission: awaitingScreen.name, scope: 'store' },
    input: invoiceFilter,
    output: invoicePage,
  }),
  alerts: endpoint({
    method: 'GET',
    path: 'nfe/canceladas',
    summary: 'Launched invoices that their issuer has since cancelled',
    kind: 'query',
    access: { permission: statusScreen.name, scope: 'store' },
    input: field.nothing,
    output: invoicePage,
  }),
  read: endpoint({
    method: 'GET',
    path: 'nfe/nota',
    summary: 'A stored invoice as it stands, with its bills',
    kind: 'query',
    access: anyScreen,
    input: byKey,
    output: z.object({
      nota: invoiceRow,
      /** Those of its launch that no one has looked at. */
      duvidas: z.array(z.string()),
      contas: z.array(
        z.object({
          contas_pagar_id: field.id,
          contpag_num_doc: z.string(),
          contpag_vencimento: field.date,
          contpag_valor: field.decimalText,
          contpag_datapag: field.date.nullable(),
        }),
      ),
    }),
  }),
  original: endpoint({
    method: 'GET',
    path: 'nfe/xml',
    summary: "A stored invoice's XML, byte for byte",
    kind: 'query',
    access: anyScreen,
    input: byKey,
    output: z.object({ xml: field.bytes }),
  }),
  xmlFile: fileEndpoint({
    path: 'nfe/xml',
    summary: "A stored invoice's XML, as a file",
    access: anyScreen,
    input: byKey,
  }),
  danfe: fileEndpoint({ path: 'nfe/danfe', summary: "A stored invoice's DANFE", access: anyScreen, input: byKey }),
  remove: endpoint({
    ...reversing,
    path: 'nfe/excluir',
    summary: 'Deletes a launch: reverses its stock, batches, costs, prices and bills',
    access: { permission: MAY_DELETE, scope: 'store' },
  }),
  cancel: endpoint({
    ...reversing,
    path: 'nfe/pendentes/cancelar',
    summary: 'Reverses a launch that its store has not confirmed',
    access: { permission: MAY_CANCEL, scope: 'store' },
  }),
  keep: endpoint({
    method: 'POST',
    path: 'nfe/canceladas/manter',
    summary: 'Keeps the launch of a cancelled invoice, and ends its alert',
    kind: 'command',
    access: { permission: MAY_DELETE, scope: 'store' },
    input: byKey,
    output: field.message,
  }),
};
