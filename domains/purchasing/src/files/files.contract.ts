import { endpoint, field, type FileEndpoint, fileEndpoint } from '@webgestor/contract';
import { z } from 'zod';
import { buyer } from '../assistant/assistant.contract.ts';
import { draftChoice } from '../orders/orders.contract.ts';
import { type FileLayout, fileLayout } from './layout.ts';

const PLAIN: FileLayout = {
  cabecalho: '',
  linha: '{ean};{quantidade};{descricao}',
  rodape: '',
  separador: ';',
  codificacao: 'ascii',
  extensao: 'txt',
};

const COTEFACIL: FileLayout = {
  ...PLAIN,
  cabecalho: '1;{cnpj};3.0',
  linha: '2;{ean};{quantidade};{codigo};{descricao};{fabricante};{preco}',
  rodape: '9;{linhas}',
};

/** Only Cotefácil's layout is known, and SIC's by inference. The others start plain, to be set from the partner's manual. */
export const FORMATS = {
  remessa: {
    title: 'Remessa',
    layout: {
      ...PLAIN,
      cabecalho: '1;{cnpj};{cod_farmacia};{cod_faturamento};{prazo};{filial_distribuidora};{pedido};{data}',
      linha: '2;{ean};{quantidade}',
      rodape: '9;{itens};{unidades}',
    },
  },
  cotefacil: { title: 'Cotefácil', layout: COTEFACIL },
  sic: { title: 'SIC (Febrafar)', layout: COTEFACIL },
  centralCotacoes: {
    title: 'Central de Cotações',
    layout: { ...PLAIN, linha: '{ean};{quantidade};{descricao};{fabricante}' },
  },
  coteSimples: { title: 'Cote Simples', layout: PLAIN },
  smartGruppy: { title: 'Smart-Gruppy', layout: { ...PLAIN, linha: '{cnpj};{ean};{quantidade};{descricao}' } },
};

export type FileFormat = keyof typeof FORMATS;
export type QuotationFormat = Exclude<FileFormat, 'remessa'>;

export const QUOTATION_FORMATS: QuotationFormat[] = [
  'cotefacil',
  'sic',
  'centralCotacoes',
  'coteSimples',
  'smartGruppy',
];

export const PAYMENT_TERMS = { 1: 'À Vista', 2: 'A Prazo', 3: 'Negociado' };
export const DISTRIBUTOR_BRANCHES = {
  1: 'Matriz',
  2: 'Itumbiara (GO)',
  3: 'Jacarezinho (PR)',
  4: 'Uberaba (MG)',
  5: 'Poços de Caldas (MG)',
  6: 'Ribeirão das Neves (MG)',
};

export const NO_BARCODE = 'Existem produtos sem código de barras, eles não serão cotados, enviar os demais produtos?';

export const remittanceCodes = z.object({
  cod_farmacia: field.text(20).optional(),
  cod_faturamento: field.text(20).optional(),
  prazo: field.whole(1, 3).optional(),
  filial_servimed: field.whole(1, 6).optional(),
});

export type RemittanceCodes = z.output<typeof remittanceCodes>;

/** With `form` the rows come from the draft. Without it, `produtos` lists them. */
const fileRows = z.object({
  filial_id: field.whole(0).optional(),
  form: draftChoice.shape.form.optional(),
  produtos: z
    .array(z.object({ produto_id: field.id, pedido_qtpedido: field.whole(0, 999_999) }))
    .max(50_000)
    .optional(),
});

export type FileRows = z.output<typeof fileRows>;

const file = (path: string, summary: string): FileEndpoint<typeof fileRows> =>
  fileEndpoint({ path: `pedidos/${path}`, summary, access: buyer(), input: fileRows, bodyLimit: 8 * 1024 * 1024 });

const layoutKey = z.object({ formato: z.enum(['remessa', ...QUOTATION_FORMATS]), fornecedor_id: field.optionalId });

export const orderFiles = {
  ...(Object.fromEntries(
    QUOTATION_FORMATS.map((format) => [
      format,
      file(format, `An order as a ${FORMATS[format].title} file. Products with no barcode are left out`),
    ]),
  ) as Record<QuotationFormat, FileEndpoint<typeof fileRows>>),
  print: file('imprimir', 'An order, as a PDF'),
  sheet: file('excel', 'An order, as a sheet'),
  remittance: fileEndpoint({
    ...file('remessa', "A store's order in a distributor's layout. Products with no barcode are left out"),
    input: fileRows.extend({ filial_id: field.id, filtros: remittanceCodes.extend({ fornecedor: field.id }) }),
  }),
  layout: endpoint({
    method: 'GET',
    path: 'pedidos/layout',
    summary: "A file's layout, and for a remittance the codes that the store last used",
    kind: 'query',
    access: buyer(),
    input: layoutKey.extend({ filial_id: field.optionalId }),
    output: z.object({ layout: fileLayout, filtros: remittanceCodes }),
  }),
  saveLayout: endpoint({
    method: 'POST',
    path: 'pedidos/layout',
    summary: "Changes a file's layout",
    kind: 'command',
    access: buyer('configurar', 'network'),
    input: layoutKey.extend({ layout: fileLayout }),
    output: field.message,
  }),
};
