import { endpoint, field, fileEndpoint, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const pendingScreen = screen({
  name: 'PendenciasLojas',
  title: 'Pendências das Lojas',
  path: 'pendencias-das-lojas',
  group: 'Vendas',
  actions: { resolver: 'Resolver pendências' },
  editors: ['Gerente'],
  viewers: ['Financeiro'],
  records: ['arquivos_recusados'],
});

export const MAY_RESOLVE = permissionFor(pendingScreen, 'resolver');

const refusedFile = z.object({
  arquivo_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  nome: z.string(),
  motivo: z.string(),
  recebido_em: field.instant,
  /** False when it was too large or too damaged to be had. */
  guardado: field.flag,
});

export type RefusedFile = z.output<typeof refusedFile>;

const saleId = field.whole(1, Number.MAX_SAFE_INTEGER);

const side = z.object({
  venda_id: saleId,
  numero: z.int(),
  /** On the store's clock. */
  data_hora: z.string(),
  total: field.decimalText,
  itens: z.string(),
});

const doubtfulSale = z.object({ fantasia: z.string(), enviada: side, cupom: side });

export type DoubtfulSale = z.output<typeof doubtfulSale>;

const access = { permission: pendingScreen.name, scope: 'store' } as const;
const listing = {
  method: 'GET',
  kind: 'query',
  access,
  input: z.object({ ...field.paging, filial_id: field.optionalId }),
} as const;
const resolving = {
  method: 'POST',
  kind: 'command',
  access: { permission: MAY_RESOLVE, scope: 'store' },
  output: field.message,
} as const;
const someFiles = z.object({ arquivos: z.array(field.id).min(1).max(500) });

export const pendingContract = {
  files: endpoint({
    ...listing,
    path: 'pendencias/arquivos',
    summary: 'The files that stores sent and that were refused',
    output: field.listOf(refusedFile).extend({ total: z.int() }),
  }),
  file: fileEndpoint({
    path: 'pendencias/arquivo',
    summary: 'A refused file, as it came',
    access,
    input: z.object({ arquivo_id: field.id }),
  }),
  retry: endpoint({
    ...resolving,
    path: 'pendencias/arquivos/tentar',
    summary: 'Loads refused files again. Those that load leave the list',
    input: someFiles,
  }),
  dismiss: endpoint({
    ...resolving,
    path: 'pendencias/arquivos/dispensar',
    summary: 'Takes refused files off the list. They stay stored',
    input: someFiles,
  }),
  sales: endpoint({
    ...listing,
    path: 'pendencias/vendas',
    summary: 'Pairs of a sale pushed with no key and a receipt that may be one sale',
    output: field.listOf(doubtfulSale).extend({ total: z.int() }),
  }),
  settle: endpoint({
    ...resolving,
    path: 'pendencias/vendas',
    summary: 'Says whether such a pair is one sale or two',
    input: z.object({ venda_id: saleId, cupom_venda_id: saleId, mesma: field.flag }),
  }),
};
