import { costFigure } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const adjustmentsScreen = screen({
  name: 'Baixas',
  title: 'Baixas de Estoque',
  path: 'baixas',
  group: 'Estoque',
  actions: { baixar: 'Dar baixa, devolver ao fornecedor e estornar' },
  editors: ['Gerente'],
  viewers: ['Compras', 'Financeiro', 'Consulta'],
  records: ['ajustes'],
});

export const MAY_WRITE_OFF = permissionFor(adjustmentsScreen, 'baixar');

/** Every reason but `devolucao` is a loss. */
export const EXIT_REASONS = {
  vencimento: 'Vencimento',
  avaria: 'Avaria',
  perda: 'Perda ou furto',
  recolhimento: 'Recolhimento',
  consumo: 'Consumo interno',
  devolucao: 'Devolução ao fornecedor',
};

export type ExitReason = keyof typeof EXIT_REASONS;

const reason = z.enum(Object.keys(EXIT_REASONS) as ExitReason[], 'Escolha o motivo');

export const newAdjustment = z.object({
  filial_id: field.id,
  produto_id: field.id,
  quantidade: field.aboveZero(field.quantity),
  motivo: reason,
  num_lote: field.optionalText(40),
  /** Of a return. By default, who last supplied the product. */
  fornecedor_id: field.optionalId,
  observacao: field.optionalText(200),
  avisos_aceitos: field.acceptedWarnings,
});

export type NewAdjustment = z.output<typeof newAdjustment>;

const returnedItem = z.object({
  produto_id: field.id,
  num_lote: field.optionalText(40),
  quantidade: field.aboveZero(field.quantity),
});

export const supplierReturn = z.object({
  filial_id: field.id,
  fornecedor_id: field.id,
  item: z.array(returnedItem).min(1, 'Informe ao menos um item').max(500),
  /** What the supplier owes for them all. By default, what they last cost. */
  valor_credito: field.orBlank(field.money),
  observacao: field.optionalText(200),
  avisos_aceitos: field.acceptedWarnings,
});

export type SupplierReturn = z.output<typeof supplierReturn>;

const listedAdjustment = z.object({
  ajuste_id: field.id,
  instante: field.instant,
  fantasia: z.string(),
  fuso: z.string(),
  produto: z.string(),
  num_lote: z.string().nullable(),
  motivo: reason,
  observacao: z.string().nullable(),
  quantidade: field.decimalText,
  /** Null once it is reversed, or while nothing tells the cost. */
  valor: costFigure,
  estornado: field.flag,
});

export type ListedAdjustment = z.output<typeof listedAdjustment>;

const posting = {
  method: 'POST',
  kind: 'posting',
  access: { permission: MAY_WRITE_OFF, scope: 'store' },
  output: field.message,
} as const;

export const adjustmentsContract = {
  list: endpoint({
    method: 'GET',
    path: 'estoque/baixas/',
    summary: 'A page of write-offs and returns to suppliers, and the cost of all that match',
    kind: 'query',
    access: { permission: adjustmentsScreen.name, scope: 'store' },
    input: z.object({
      filial_id: field.optionalId,
      motivo: reason.optional(),
      busca: field.text(100).optional(),
      ...field.paging,
    }),
    output: field.listOf(listedAdjustment).extend({ total: z.int(), valor: costFigure }),
  }),
  post: endpoint({
    ...posting,
    path: 'estoque/baixas/gravar',
    summary: 'Writes goods off, or returns them to their supplier, at the average cost',
    input: newAdjustment,
  }),
  previewReturn: endpoint({
    ...posting,
    kind: 'query',
    path: 'estoque/devolucoes/previa',
    summary: 'Who last supplied each of some goods, and what they cost',
    input: supplierReturn.pick({ filial_id: true, item: true }),
    output: field.listOf(
      z.object({ fornecedor_id: field.id.nullable(), fornecedor: z.string().nullable(), valor: costFigure }),
    ),
  }),
  giveBack: endpoint({
    ...posting,
    path: 'estoque/devolucoes/gravar',
    summary: 'Returns several goods to one supplier, who then owes for them',
    input: supplierReturn,
  }),
  reverse: endpoint({
    ...posting,
    path: 'estoque/baixas/estornar',
    summary: 'Undoes a write-off or a return',
    input: z.object({ ajuste_id: field.id }),
  }),
};
