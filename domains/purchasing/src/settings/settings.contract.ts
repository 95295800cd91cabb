import { decodeInput, endpoint, field } from '@webgestor/contract';
import { type AbcClass, DEFAULT_LIMIT_DAYS, DEFAULT_SERVICE_LEVELS, type OrderPolicy } from '@webgestor/core';
import { z } from 'zod';
import { buyer, MAX_QUANTITY } from '../assistant/assistant.contract.ts';

/** The grid's columns that a setting can hide, by the setting's name. */
export const COLUMN_SETTINGS = {
  COLUNA_CODIGO: 'Código',
  COLUNA_CURVA: 'Curva',
  COLUNA_SALDO: 'Saldo',
  COLUNA_EST_MINIMO: 'Est. mín.',
  COLUNA_EQUIVALENTES: 'Saldo equivalentes',
  COLUNA_TOTAL_VENDA: 'Total venda',
  COLUNA_MEDIA: 'Média',
  COLUNA_CICLO: 'Ciclo',
  COLUNA_LUCRO: 'Lucro obtido',
  COLUNA_ULTIMA_COMPRA: 'Última compra',
  COLUNA_PRECO_LIQUIDO: 'Últ. preço líquido',
  COLUNA_VENCIMENTO: 'Vencimento próximo',
  COLUNA_FABRICANTE: 'Fabricante',
  COLUNA_CATEGORIA: 'Categoria',
  COLUNA_LISTA: 'Lista',
  COLUNA_COD_BARRAS: 'Código de barras',
  COLUNA_COD_BARRAS_HOSPITALAR: 'Código de barras hospitalar',
  COLUNA_ULTIMO_FORNECEDOR: 'Último fornecedor',
};

export type ColumnSetting = keyof typeof COLUMN_SETTINGS;

export const INVALID_CFOP = 'Atenção, CFOP inválido!';

const yesOrNo = z.enum(['S', 'N']);
const letter = z.enum(['A', 'B', 'C']);

function wholeFrom(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      (text) => /^\d{1,4}$/.test(text) && Number(text) >= min && Number(text) <= max,
      `Informe um número inteiro de ${min} a ${max}`,
    );
}

/** Every setting is text, as on the wire. */
export const orderSettings = z.object({
  /** E is the statistical method, and M the plain average. */
  ANALISE_METODO: z.enum(['E', 'M']).default('E'),
  /** Of the first class, and of every product when there is no curve. */
  ANALISE_NIVEL_SERVICO: wholeFrom(50, 99).default(String(DEFAULT_SERVICE_LEVELS.A)),
  ANALISE_NIVEL_SERVICO_B: wholeFrom(50, 99).default(String(DEFAULT_SERVICE_LEVELS.B)),
  ANALISE_NIVEL_SERVICO_C: wholeFrom(50, 99).default(String(DEFAULT_SERVICE_LEVELS.C)),
  ANALISE_PESAR_MARGEM: yesOrNo.default('S'),
  ANALISE_LIMITE_DIAS: wholeFrom(1, 730).default(String(DEFAULT_LIMIT_DAYS)),
  ANALISE_PRAZO_ENTREGA: wholeFrom(0, 365).default('2'),
  ANALISE_ULTIMO_FORNECEDOR: yesOrNo.default('S'),
  ANALISE_PRODUTOS_EQUIVALENTES: yesOrNo.default('N'),
  ANALISE_MULTIPLICA_EST_MINIMO: yesOrNo.default('N'),
  ANALISE_VERIFICAR_NFE: yesOrNo.default('N'),
  ANALISE_NFE_LISTA_CFOP: z
    .string()
    .max(500)
    .regex(/^([56]\d{3}(,[56]\d{3})*)?$/, INVALID_CFOP)
    .overwrite((list) => [...new Set(list.split(','))].join())
    .default('5102,5405'),
  ANALISE_INIBIR_VENDAS_CONVENIO: yesOrNo.default('N'),
  ANALISE_CURVA_ABC: yesOrNo.default('S'),
  ANALISE_MULTIPLOS_PEDIDOS: yesOrNo.default('S'),
  CURVA_TIPO: z.enum(['R', 'L']).default('R'),
  CURVA_A_NOME: letter.default('A'),
  CURVA_B_NOME: letter.default('B'),
  CURVA_C_NOME: letter.default('C'),
  CURVA_A_VALOR: wholeFrom(0, 100).default('50'),
  CURVA_B_VALOR: wholeFrom(0, 100).default('30'),
  CURVA_C_VALOR: wholeFrom(0, 100).default('20'),
  PEDIDO_VALIDADE_DIAS: wholeFrom(1, 365).default('7'),
  COTACAO_VALIDADE_DIAS: wholeFrom(1, 30).default('3'),
  /** One of the addresses that the server was started with. Blank is the first. */
  SMARTPED_URL: field.text(300).default(''),
  /** It is read as blank, and saving it blank keeps it. */
  SMARTPED_TOKEN: field.text(300).default(''),
  ...(Object.fromEntries(Object.keys(COLUMN_SETTINGS).map((name) => [name, yesOrNo.default('S')])) as Record<
    ColumnSetting,
    z.ZodDefault<typeof yesOrNo>
  >),
});

export type OrderSettings = z.output<typeof orderSettings>;

export function settingsFrom(list: readonly { nome: string; parametro: string }[]): OrderSettings {
  return decodeInput(orderSettings, Object.fromEntries(list.map(({ nome, parametro }) => [nome, parametro])));
}

export function curveOf(settings: OrderSettings): AbcClass[] {
  return (['A', 'B', 'C'] as const).map((place) => ({
    name: settings[`CURVA_${place}_NOME`],
    share: settings[`CURVA_${place}_VALOR`],
  }));
}

/** The setting that holds the service level of each place in the curve. */
export const LEVEL_SETTINGS = {
  A: 'ANALISE_NIVEL_SERVICO',
  B: 'ANALISE_NIVEL_SERVICO_B',
  C: 'ANALISE_NIVEL_SERVICO_C',
} as const;

export function policyOf(settings: OrderSettings): OrderPolicy {
  const levels = Object.values(LEVEL_SETTINGS).map((name) => Number(settings[name]));
  const hasCurve = settings.ANALISE_CURVA_ABC === 'S';
  return {
    classes: curveOf(settings).map((each, place) => ({ ...each, level: levels[hasCurve ? place : 0]! })),
    classesBy: settings.CURVA_TIPO === 'R' ? 'revenue' : 'units',
    weighsMargin: settings.ANALISE_PESAR_MARGEM === 'S',
    limitDays: Number(settings.ANALISE_LIMITE_DIAS),
  };
}

const parameter = z.object({ nome: field.requiredText(60), parametro: field.text(500) });

const purchaseTerms = z.object({
  fornecedor_id: field.id,
  /** Null takes ANALISE_PRAZO_ENTREGA. */
  prazo_entrega: field.whole(0, 365).nullable(),
  embalagem: field.whole(1, MAX_QUANTITY),
  pedido_minimo: field.money,
});

const listedTerms = purchaseTerms.extend({
  fornecedor: z.string(),
  forn_cnpj: z.string(),
  forn_email: z.string().nullable(),
});

export type SupplierTerms = z.output<typeof listedTerms>;

const reading = { method: 'GET', kind: 'query', access: buyer(undefined, 'network'), input: field.nothing } as const;
const saving = {
  method: 'POST',
  kind: 'command',
  access: buyer('configurar', 'network'),
  output: field.message,
} as const;

export const settingsContract = {
  read: endpoint({
    ...reading,
    path: 'pedidoConfig',
    summary: "The order assistant's settings",
    output: z.object({
      lista: z.array(parameter),
      tem_token: field.flag,
      enderecos_smartped: z.array(z.string()),
      /** Whether quotation links can go by e-mail: it takes SMTP and a public address. */
      envia_email: field.flag,
    }),
  }),
  save: endpoint({
    ...saving,
    path: 'pedidoConfig',
    summary: 'Changes some settings. `dados` is an array, or an object keyed by position',
    input: z.object({}).catchall(parameter),
  }),
  suppliers: endpoint({
    ...reading,
    path: 'pedidos/fornecedores',
    summary: 'The suppliers, with lead time, pack size and minimum order',
    output: field.listOf(listedTerms),
  }),
  saveSupplier: endpoint({
    ...saving,
    path: 'pedidos/fornecedores',
    summary: "Changes a supplier's terms of purchase",
    input: purchaseTerms,
  }),
};
