import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { repricingScreen } from './repricing.contract.ts';

/** The grid's columns, in their usual order. */
export const GRID_COLUMNS = [
  { datafield: 'produto_id', text: 'Código', width: 68, align: 'right' },
  { datafield: 'cod_barras', text: 'Cód. Barras', width: 130, align: 'left', visible: false },
  { datafield: 'produto', text: 'Produto', width: 200, align: 'left' },
  { datafield: 'categoria', text: 'Categoria', width: 150, align: 'left', visible: false },
  { datafield: 'fornecedor', text: 'Fabricante', width: 170, align: 'left', visible: false },
  { datafield: 'prod_saldo', text: 'Saldo', width: 64, align: 'right' },
  { datafield: 'valor_ult_compra', text: 'Custo', width: 80, currency: true },
  { datafield: 'pmc', text: 'PMC', width: 80, currency: true },
  { datafield: 'prod_prvenda', text: 'Venda', width: 126, currency: true, editable: true },
  { datafield: 'prod_prpromocao', text: 'Promoção', width: 120, currency: true, editable: true },
  { datafield: 'prod_prcrediario', text: 'Crediário', width: 110, currency: true, editable: true },
  { datafield: 'prod_prfidelidade', text: 'Fidelidade', width: 110, currency: true, editable: true, visible: false },
  { datafield: 'markup', text: 'Markup', width: 84, sufix: '%' },
  { datafield: 'margem', text: 'Margem', width: 80, sufix: '%' },
] as const;

const datafield = z.enum(GRID_COLUMNS.map((each) => each.datafield));

const gridColumn = z.object({
  datafield,
  text: z.string(),
  width: z.int(),
  align: z.enum(['left', 'right']),
  visible: z.boolean(),
  editable: z.boolean(),
  currency: z.boolean(),
  sufix: z.string(),
  checkbox: z.boolean(),
  posicao_id: z.int(),
  coluna_usuario_id: z.int(),
});

export type GridColumn = z.output<typeof gridColumn>;

const own = {
  path: 'precificacao/precificacaoColunas',
  access: { permission: repricingScreen.name, scope: 'network' },
} as const;
const saving = { ...own, kind: 'command', output: field.message } as const;

export const columnsContract = {
  list: endpoint({
    ...own,
    method: 'GET',
    kind: 'query',
    summary: "The caller's columns, in order",
    input: field.nothing,
    output: field.listOf(gridColumn),
  }),
  show: endpoint({
    ...saving,
    method: 'POST',
    summary: 'Shows or hides columns',
    input: z.object({ colunas: z.array(z.object({ datafield, visible: z.boolean() })).max(50) }),
  }),
  move: endpoint({
    ...saving,
    method: 'PUT',
    summary: 'Orders the columns',
    input: z.object({ colunas: z.array(z.object({ datafield, posicao_id: field.whole(0, 99) })).max(50) }),
  }),
  restore: endpoint({ ...saving, method: 'DELETE', summary: 'Goes back to the usual columns', input: field.nothing }),
};
