import { costFigure, COSTS_RIGHT, productsScreen } from '@webgestor/catalog/contract';
import { endpoint, field, fileEndpoint, screen } from '@webgestor/contract';
import { z } from 'zod';

export const inventoryScreen = screen({
  name: 'InventarioFiscal',
  title: 'Inventário',
  path: 'inventario',
  group: 'Contabilidade',
  actions: {},
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  needs: [productsScreen.name],
});

/** Only the first goes into block H. */
export const STANDINGS = { valorizado: 'No inventário', sem_custo: 'Sem custo', negativo: 'Saldo negativo' };

export type Standing = keyof typeof STANDINGS;

export const STANDING_NAMES = Object.keys(STANDINGS) as Standing[];

const text = z.string().nullable();

const heldItem = z.object({
  filial_id: field.id,
  loja: z.string(),
  produto_id: field.id,
  produto: z.string(),
  ncm: text,
  unidade: z.string(),
  lista: text,
  saldo: field.decimalText,
  custo: costFigure,
  valor: costFigure,
  nota_fiscal: text,
  nota_dia: text,
});

export type HeldItem = z.output<typeof heldItem>;

const position = z.object({ dia: field.date, filial_id: field.optionalId });
const access = { permission: inventoryScreen.name, scope: 'store' } as const;

export const USUAL_STOCK_ACCOUNT = '1.1.3.01';

export const inventoryContract = {
  list: endpoint({
    method: 'GET',
    path: 'contabilidade/inventario',
    summary: 'A page of the stock at the end of a day, and its totals',
    kind: 'query',
    access,
    input: position.extend({
      situacao: z.enum(STANDING_NAMES).optional(),
      busca: field.text(100).optional(),
      ...field.paging,
    }),
    output: field.listOf(heldItem).extend({
      total: z.int(),
      /** Only the standings that have an item. The search does not change them. */
      resumo: z.array(z.object({ situacao: z.enum(STANDING_NAMES), itens: z.int(), valor: costFigure })),
      /** The transfers that had left, from or for these stores, and had not arrived. */
      em_transito: z.int(),
    }),
  }),
  sheet: fileEndpoint({
    path: 'contabilidade/inventario/planilha',
    summary: 'All the stock at the end of a day, as a sheet',
    access,
    input: position,
  }),
  blockH: fileEndpoint({
    path: 'contabilidade/inventario/blocoH',
    summary: `The EFD's lines 0200 and block H for one store and day. It takes the right ${COSTS_RIGHT.name} too`,
    access,
    input: position.extend({ filial_id: field.id, conta: field.optionalText(60) }),
  }),
};
