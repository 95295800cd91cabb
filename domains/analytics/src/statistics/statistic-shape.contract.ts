import {
  cellText,
  type Endpoint,
  endpoint,
  field,
  type FileEndpoint,
  fileEndpoint,
  type ReportColumn,
  reportOrder,
  reportPage,
  type ReportTotals,
  type Screen,
} from '@webgestor/contract';
import { type AbcClass, formatMoney } from '@webgestor/core';
import { z } from 'zod';
import { periodEnd, pickedIds } from '../selection/selection.contract.ts';

export const GROUPINGS = {
  categoria: 'Categoria',
  cliente: 'Cliente',
  convenio: 'Convênio',
  fornecedor: 'Fornecedor',
  grupo_compras: 'Grupo de Compras',
  produto: 'Produto',
  subcategoria: 'Subcategoria',
  vendedor: 'Vendedor',
  tabloid: 'Tabloide',
};

export type Grouping = keyof typeof GROUPINGS;

export const DISCOUNT_GROUPINGS = ['categoria', 'vendedor', 'tabloid'] as const;

export const COST_BASES = { CMV: 'CMV custo médio', UC: 'Última compra' };
export const MARGINS = { lucro: 'Lucro', markup: 'Markup', total_custo_por: 'Custo' };
export const COMPARISONS = { maior: '>', igual: '=', menor: '<' };
export const CURVE_TYPES = {
  analisa_curva_custom: 'Representatividade de venda',
  lucro: 'Lucro',
  analisa_curva_custom_item: 'Unidades vendidas',
};

export function codesOf<Code extends string>(names: Record<Code, string>): [Code, ...Code[]] {
  return Object.keys(names) as [Code, ...Code[]];
}

const statisticForm = z.object({
  filialSelect: pickedIds,
  produtoSelect: pickedIds,
  fornecedorSelect: pickedIds,
  vendedorSelect: pickedIds,
  categoriaSelect: pickedIds,
  /** This month, unless they are given. */
  inicio: periodEnd,
  final: periodEnd,
  compra: z.enum(codesOf(COST_BASES)).optional(),
  /** `lucro` compares the margin. */
  margem: z.enum(codesOf(MARGINS)).optional(),
  margemSimbolo: z.enum(codesOf(COMPARISONS)).optional(),
  margemValor: field.orBlank(field.percent),
  tipoCurva: z.enum(codesOf(CURVE_TYPES)).optional(),
});

const letter = z.enum([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'] as [string, ...string[]]);

export const curveConfig = z.object({
  op1NomeSelect: letter,
  op1Porcentagem: field.percent,
  op2NomeSelect: letter,
  op2Porcentagem: field.percent,
  op3NomeSelect: letter,
  op3Porcentagem: field.percent,
});

export type CurveConfig = z.output<typeof curveConfig>;

export const CURVE_PLACES = [1, 2, 3] as const;

export function classesOf(config: CurveConfig): AbcClass[] {
  return CURVE_PLACES.map((place) => ({
    name: config[`op${place}NomeSelect`],
    share: config[`op${place}Porcentagem`],
  }));
}

const statisticInput = z.object({
  form: statisticForm,
  /** The grouping. */
  filtro: z.enum(codesOf(GROUPINGS)).optional(),
  /** The ABC classes, in place of the saved ones, and those whose rows are left out. */
  config: curveConfig.optional(),
  ocultas: z.array(letter).max(3).optional(),
  /** N leaves the counts of sales unknown. By a group of products, they alone need every line to be read. */
  contar: field.flag.optional(),
  ...reportOrder,
});

export type StatisticInput = z.output<typeof statisticInput>;

const pagedInput = statisticInput.extend(field.paging);

export interface Statistic<Output extends z.ZodObject = typeof reportPage> {
  title: string;
  /** A column named `nome` takes its title from the grouping. */
  columns: ReportColumn[];
  /** Its headline figures: under each name in the answer, a label and the column that it totals. */
  cards: Record<string, [label: string, field: string]>;
  /** Its rows are few enough to show at once. */
  unpaged?: boolean;
  list: Endpoint<typeof pagedInput, Output>;
  pdf: FileEndpoint<typeof statisticInput>;
  xlsx: FileEndpoint<typeof statisticInput>;
}

export function statistic<Totals extends z.ZodRawShape>(
  { name }: Screen,
  [folder, file = '']: [folder: string, file?: string],
  totals: Totals,
  declared: Pick<Statistic, 'title' | 'columns' | 'cards' | 'unpaged'>,
): Statistic<z.ZodObject<typeof reportPage.shape & Totals>> {
  const access = { permission: name, scope: 'store' } as const;
  const asFile = (path: string, summary: string): Statistic['pdf'] =>
    fileEndpoint({
      path: `estatistica/${folder}/${path}/${file}`,
      summary: `${declared.title}, ${summary}`,
      access,
      input: statisticInput,
    });
  return {
    ...declared,
    list: endpoint({
      method: 'POST',
      path: `estatistica/${folder}/${file}`,
      summary: `${declared.title}: one page, whose rows have ${declared.columns.map((column) => column.field).join(', ')}`,
      kind: 'query',
      access,
      input: pagedInput,
      output: z.object({ ...reportPage.shape, ...totals }),
    }),
    pdf: asFile('pdf', 'as a PDF'),
    xlsx: asFile('planilha', 'as a sheet'),
  };
}

export function columnsOf({ columns }: Pick<Statistic, 'columns'>, filtro: Grouping = 'categoria'): ReportColumn[] {
  return columns.map((column) => (column.field === 'nome' ? { ...column, title: GROUPINGS[filtro] } : column));
}

/** Each headline figure as a person reads it. */
export function cardsOf(
  { cards, columns }: Pick<Statistic, 'cards' | 'columns'>,
  totals: ReportTotals,
): [string, string][] {
  return Object.values(cards).map(([label, name]) => {
    const { kind } = columns.find((column) => column.field === name)!;
    const total = totals[name];
    return [label, (total && (kind === 'money' ? formatMoney(total) : cellText(kind, total))) || '–'];
  });
}
