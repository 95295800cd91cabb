import { field, refusal } from '@webgestor/contract';
import { writableIn } from '@webgestor/core';
import { z } from 'zod';

/** What a header, a line and a trailer may each hold between braces, with its meaning. */
export const FILE_FIELDS = {
  cnpj: 'CNPJ da loja',
  loja: 'Nome da loja',
  data: 'Data, como 10032026',
  pedido: 'Número da sessão',
  itens: 'Número de produtos',
  unidades: 'Soma das quantidades',
  linhas: 'Número de linhas do arquivo',
  cnpj_fornecedor: 'CNPJ da distribuidora',
  cod_farmacia: 'Código da farmácia',
  cod_faturamento: 'Código de faturamento',
  prazo: 'Prazo: 1, 2 ou 3',
  filial_distribuidora: 'Filial da distribuidora',
};

export const LINE_FIELDS = {
  ean: 'Código de barras',
  quantidade: 'Quantidade',
  codigo: 'Nosso código',
  descricao: 'Descrição',
  fabricante: 'Fabricante',
  preco: 'Último custo, como 12.50',
  preco_virgula: 'Último custo, como 12,50',
  preco_centavos: 'Último custo, como 1250',
};

export type FileValues = Partial<Record<keyof typeof FILE_FIELDS, string>>;

export interface FileLine {
  ean: string;
  quantidade: number;
  codigo: number;
  descricao: string;
  fabricante: string;
  preco: string;
}

/** In a fixed width, these are cut and padded with spaces. All others take zeros at the left, and must fit. */
const WORDS = ['loja', 'descricao', 'fabricante'];

const FIELD = /\{(\w+)(?::(\d{1,3}))?\}/g;

function template(names: object): z.ZodString {
  const unknownIn = (text: string): string | undefined =>
    /\{[^}]*\}?|\}/.exec(text.replace(FIELD, (whole, name: string) => (Object.hasOwn(names, name) ? '' : whole)))?.[0];
  return z
    .string()
    .max(1000)
    .regex(/^\P{Cc}*$/u, 'Use uma só linha, e \\t para tabulação')
    .refine((text) => !unknownIn(text), {
      error: ({ input }) => `O campo ${unknownIn(String(input))} não existe aqui.`,
    });
}

export const fileLayout = z.object({
  /** A blank header or trailer is left out. */
  cabecalho: template(FILE_FIELDS),
  linha: template({ ...FILE_FIELDS, ...LINE_FIELDS }).min(1, field.REQUIRED),
  rodape: template(FILE_FIELDS),
  /** It is taken out of names and descriptions. Blank for fixed widths. */
  separador: z.enum([';', '|', ',', '\\t', '']),
  codificacao: z.enum(['ascii', 'latin1', 'utf8']),
  extensao: z.string().regex(/^(?!pdf$)[a-z0-9]{1,4}$/, 'Use de 1 a 4 letras minúsculas, como txt'),
});

export type FileLayout = z.output<typeof fileLayout>;

function fill(
  pattern: string,
  values: Partial<Record<string, string | number>>,
  { separador, codificacao }: FileLayout,
): string {
  return writableIn(pattern.replaceAll('\\t', '\t'), codificacao).replace(
    FIELD,
    (_field, name: string, width?: string) => {
      const given = String(values[name] ?? '').replace(/\p{Cc}/gu, ' ');
      const text = writableIn(given, codificacao).replaceAll(separador || ' ', ' ');
      if (width === undefined) return text;
      if (WORDS.includes(name)) return text.slice(0, Number(width)).padEnd(Number(width));
      if (text.length > Number(width))
        throw refusal('too-wide', `O valor ${text} não cabe nas ${width} posições do campo ${name}.`);
      return text.padStart(Number(width), '0');
    },
  );
}

/** An order's file, with CRLF after every line. */
export function renderFile(layout: FileLayout, given: FileValues, lines: readonly FileLine[]): string {
  const { cabecalho, linha, rodape } = layout;
  if (layout.separador === ',' && linha.includes('{preco_virgula'))
    throw refusal('comma-in-price', 'Com vírgula como separador, use o preço com ponto ou em centavos.');
  const values = {
    ...given,
    itens: lines.length,
    unidades: lines.reduce((units, { quantidade }) => units + quantidade, 0),
    linhas: lines.length + [cabecalho, rodape].filter(Boolean).length,
  };
  const body = lines.map((line) =>
    fill(
      linha,
      { ...values, ...line, preco_virgula: line.preco.replace('.', ','), preco_centavos: line.preco.replace('.', '') },
      layout,
    ),
  );
  const framed = (pattern: string): string[] => (pattern ? [fill(pattern, values, layout)] : []);
  return [...framed(cabecalho), ...body, ...framed(rodape)].map((line) => `${line}\r\n`).join('');
}
