import { costFigure, PRODUCT_KEY_COLUMNS, PRODUCT_NAME_HEADS } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen, sheetColumn, sheetKind } from '@webgestor/contract';
import { z } from 'zod';

export const countsScreen = screen({
  name: 'Contagens',
  title: 'Contagens',
  path: 'contagens',
  group: 'Estoque',
  actions: { contar: 'Abrir e contar', lancar: 'Lançar, cancelar e estornar' },
  editors: ['Gerente'],
  viewers: ['Compras', 'Consulta'],
  records: ['contagens'],
});

export const MAY_COUNT_STOCK = permissionFor(countsScreen, 'contar');
export const MAY_POST_COUNT = permissionFor(countsScreen, 'lancar');

export const COUNT_STATES = { aberta: 'Em andamento', lancada: 'Lançada', cancelada: 'Cancelada' };

/** Which of a count's products are listed. */
export const COUNT_VIEWS = { contados: 'Contados', diferencas: 'Com diferença', pendentes: 'Não contados' };

const { decimalText } = field;

const listedCount = z.object({
  contagem_id: field.id,
  fantasia: z.string(),
  fuso: z.string(),
  /** A category, or the whole store. */
  alcance: z.string(),
  situacao: z.enum(['aberta', 'lancada', 'cancelada']),
  aberta_em: field.instant,
  encerrada_em: field.instant.nullable(),
  contados: z.int(),
});

export type ListedCount = z.output<typeof listedCount>;

/** A DataMatrix with all its fields is about half of this. */
export const LONGEST_READING = 200;

const countLine = z.object({
  linha: z.int(),
  produto_id: field.id,
  produto: z.string(),
  cod_barras: z.string().nullable(),
  /** The balance at the instant at which it was counted. */
  esperado: decimalText,
  quantidade: decimalText.nullable(),
  /** For a product that was not counted, what counting none of it would change. */
  diferenca: decimalText,
  valor: costFigure,
});

export type CountLine = z.output<typeof countLine>;

const side = z.object({ unidades: decimalText, valor: costFigure });

const one = z.object({ contagem_id: field.id });
const reading = { method: 'GET', kind: 'query', access: { permission: countsScreen.name, scope: 'store' } } as const;
const counting = { method: 'POST', kind: 'posting', access: { permission: MAY_COUNT_STOCK, scope: 'store' } } as const;
const closing = { ...counting, access: { permission: MAY_POST_COUNT, scope: 'store' }, output: field.message } as const;

export const newCount = z.object({ filial_id: field.id, categoria_id: field.optionalId });

export const countsContract = {
  list: endpoint({
    ...reading,
    path: 'estoque/contagens/',
    summary: 'A page of stock counts, the latest first',
    input: z.object({ filial_id: field.optionalId, ...field.paging }),
    output: field.listOf(listedCount).extend({ total: z.int() }),
  }),
  review: endpoint({
    ...reading,
    path: 'estoque/contagens/:contagem_id',
    summary: "A page of a count's products, and its differences in units and money",
    input: one.extend({ ver: z.enum(['contados', 'diferencas', 'pendentes']).optional(), ...field.paging }),
    output: field.listOf(countLine).extend({
      total: z.int(),
      contagem: listedCount,
      produtos: z.object({ contados: z.int(), diferencas: z.int(), pendentes: z.int() }),
      sobras: side,
      faltas: side,
      /** What setting the products that were not counted to zero would take out. */
      nao_contados: side,
    }),
  }),
  open: endpoint({
    ...counting,
    path: 'estoque/contagens/abrir',
    summary: 'Starts a count of a category, or of a whole store',
    input: newCount,
    output: one,
  }),
  scan: endpoint({
    ...counting,
    path: 'estoque/contagens/ler',
    summary: 'Adds a reading of a barcode to a count: one unit, unless it says how many',
    input: one.extend({
      cod_barras: z.string().trim().min(1).max(LONGEST_READING),
      quantidade: field.aboveZero(field.quantity).optional(),
    }),
    output: z.object({ produto: z.string(), quantidade: decimalText }),
  }),
  correct: endpoint({
    ...counting,
    path: 'estoque/contagens/corrigir',
    summary: 'Says how many of a product there are now, or with no quantity takes it out of the count',
    input: one.extend({ produto_id: field.id, quantidade: field.quantity.nullish() }),
    output: field.nothing,
  }),
  post: endpoint({
    ...closing,
    path: 'estoque/contagens/lancar',
    summary: "Sets each counted product's balance at the instant at which it was counted",
    input: one.extend({ zerar_nao_contados: field.flag.optional() }),
  }),
  cancel: endpoint({
    ...closing,
    path: 'estoque/contagens/cancelar',
    summary: 'Gives a count up, and reverses it if it was posted',
    input: one,
  }),
};

export const countSheet = sheetKind({
  name: 'count',
  path: 'contagem',
  title: 'Contagem de estoque',
  hint: 'A quantidade encontrada de cada produto. Linhas do mesmo produto se somam, e o total substitui o que já estava contado.',
  screen: countsScreen,
  permission: MAY_COUNT_STOCK,
  standalone: false,
  options: {
    contagem_id: field.optionalId,
    /** When the sheet was counted: as the count opened, which is the default, or just now. */
    momento: z.enum(['abertura', 'agora']).optional(),
  },
  columns: {
    cod_barras: PRODUCT_KEY_COLUMNS.cod_barras,
    produto: sheetColumn.text('Produto', { aliases: PRODUCT_NAME_HEADS }),
    quantidade: sheetColumn.quantity('Quantidade', {
      required: true,
      aliases: ['Contado', 'Contagem', 'Qtd', 'Qtde', 'Quant.', 'Quantidade contada'],
    }),
    codigo: PRODUCT_KEY_COLUMNS.codigo,
    apresentacao: PRODUCT_KEY_COLUMNS.apresentacao,
  },
  examples: [{ cod_barras: '7890000000017', produto: 'Dipirona 500mg', quantidade: '24' }],
});
