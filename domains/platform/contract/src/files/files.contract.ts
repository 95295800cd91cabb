import { z } from 'zod';
import { type Endpoint, endpoint, SIGNED_IN } from '../endpoints/endpoint.ts';
import { nothing, requiredText, text } from '../endpoints/fields.ts';
import { CELL_KINDS } from './table.ts';

const generatedFile = z.object({ path: z.string() });

export type FileEndpoint<Input extends z.ZodObject = z.ZodObject> = Endpoint<Input, typeof generatedFile>;

/** An endpoint that makes a file, and answers with the path that gives it for the next few minutes. */
export function fileEndpoint<Input extends z.ZodObject>(
  declaration: Pick<Endpoint<Input>, 'path' | 'summary' | 'access' | 'input' | 'bodyLimit'>,
): FileEndpoint<Input> {
  return endpoint({ method: 'POST', kind: 'query', output: generatedFile, ...declaration });
}

export const sheetFormat = z.enum(['xlsx', 'csv']);

const exportedColumn = z.object({
  campo: requiredText(100),
  titulo: text(100),
  /** An instant is shown in its row's `fuso`. */
  tipo: z.enum([...CELL_KINDS, 'instant']),
  /** What each coded value is called. */
  rotulos: z.record(z.string(), text(200)).optional(),
});

export type ExportedColumn = z.output<typeof exportedColumn>;

export const MAX_EXPORTED_ROWS = 50_000;

export const exportList = fileEndpoint({
  path: 'exportacoes/',
  summary:
    "Every page of a list that the caller may read, as a sheet. `rota` names the list's call and `form` its input",
  access: SIGNED_IN,
  bodyLimit: 8 * 1024 * 1024,
  input: z.object({
    rota: z.object({ metodo: z.enum(['GET', 'POST']), caminho: requiredText(200) }),
    form: z.record(z.string(), z.unknown()),
    /** The field of the answer that holds the rows. By default, its first list. */
    lista: text(60).optional(),
    /** Keeps the rows that a search in the browser left. */
    somente: z.object({ campo: requiredText(100), valores: z.array(z.string()) }).optional(),
    titulo: requiredText(100),
    colunas: z.array(exportedColumn).min(1).max(100),
    formato: sheetFormat,
  }),
});

const downloadAddress = z.object({ token: text(100), nome: text(100) });

export type DownloadEndpoint = Endpoint<typeof downloadAddress>;

/** The address is the file's only key. `path` has a `:token` and a `:nome`. */
export function downloadEndpoint(path: string, summary: string): DownloadEndpoint {
  return endpoint({
    method: 'GET',
    path,
    summary,
    kind: 'query',
    access: 'public',
    download: true,
    input: downloadAddress,
    output: nothing,
  });
}

export const downloadFile = downloadEndpoint('arquivos/:token/:nome', 'A generated file, for a few minutes');
