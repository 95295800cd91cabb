import {
  type CellValue,
  type Endpoint,
  type ExportedColumn,
  exportList,
  field,
  type InputOf,
  isFigure,
  mapInTurns,
  MAX_EXPORTED_ROWS,
  notFound,
  refusal,
  type Table,
} from '@webgestor/contract';
import { formatDate, formatInstant, formatMonth, isDecimalText, isValidDate } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { admit, allOf, type Call, handleInSteps } from '@webgestor/server';
import { publishFile } from './files.server.ts';

type Row = Record<string, unknown>;

const EVERY_PAGE = { pagina: 1, porPagina: MAX_EXPORTED_ROWS + 1 };

/** The caller chooses the columns and their labels, which could make a short list a vast file. */
const MAX_CHARACTERS = 50_000_000;

function cellOf(row: Row, { campo, tipo, rotulos }: ExportedColumn): CellValue {
  const value = campo.split('.').reduce<unknown>((inner, name) => (inner as Row | undefined)?.[name], row);
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') return null;
  const text = String(value);
  if (rotulos && Object.hasOwn(rotulos, text)) return rotulos[text];
  if (tipo === 'instant')
    return typeof row.fuso === 'string' && Date.parse(text) ? formatInstant(new Date(text), row.fuso) : text;
  if (text !== '' && (tipo === 'date' ? !isValidDate(text) : isFigure(tipo) && !isDecimalText(text)))
    throw refusal('invalid-input', `A coluna ${campo} não é do tipo informado.`, { field: 'colunas' });
  return value;
}

async function tableOf(answer: Row, { lista, somente, colunas }: InputOf<typeof exportList>): Promise<Table> {
  const rows: unknown = lista ? answer[lista] : Object.values(answer).find(Array.isArray);
  if (!Array.isArray(rows)) throw notFound('Esta consulta não tem uma lista para exportar.');
  if (rows.length > MAX_EXPORTED_ROWS) {
    const message = `A lista passa de ${MAX_EXPORTED_ROWS.toLocaleString('pt-BR')} linhas. Use mais filtros.`;
    throw refusal('too-large', message, { status: 413 });
  }
  const kept = new Set(somente?.valores);
  let characters = 0;
  function cellsOf(row: Row): Table['rows'][number] {
    const cells = colunas.map((column) => cellOf(row, column));
    for (const cell of cells) characters += String(cell).length;
    if (characters > MAX_CHARACTERS)
      throw refusal('too-large', 'A lista é grande demais para uma planilha. Use mais filtros.', { status: 413 });
    return Object.fromEntries(cells.entries());
  }
  return {
    columns: colunas.map(({ titulo, tipo }, index) => ({
      field: String(index),
      title: titulo,
      kind: tipo === 'instant' ? 'text' : tipo,
    })),
    rows: await mapInTurns(
      (rows as Row[]).filter((row) => !somente || kept.has(String(row[somente.campo]))),
      cellsOf,
    ),
  };
}

declare module '@webgestor/server' {
  interface Callbacks {
    storeNames(tx: Database, storeIds: readonly number[]): Promise<string[]>;
  }
}

/** The names that lists give to the ends of their period. */
const PERIOD_FIELDS = [
  ['dataI', 'dataF'],
  ['data_inicio', 'data_final'],
] as const;

function periodOf(input: Row): string[] {
  const month = field.month.safeParse(input.mes).data;
  if (month) return [`Mês: ${formatMonth(month)}`];
  return PERIOD_FIELDS.flatMap((names) => {
    const [from, until] = names
      .map((name) => input[name])
      .map((day) => typeof day === 'string' && isValidDate(day) && formatDate(day));
    return from && until ? `De ${from} a ${until}` : from ? `Desde ${from}` : until ? `Até ${until}` : [];
  });
}

/** A list that cannot be narrowed to a store may not be about stores at all, so it names none. */
async function storesOf({ runtime, actor }: Call, { access, input }: Endpoint, { filial_id }: Row): Promise<string[]> {
  if (typeof access !== 'object' || access.scope !== 'store' || !('filial_id' in input.shape)) return [];
  const asked = [filial_id ?? 0].flat().map(Number);
  const ids = asked.length === 0 || asked.includes(0) ? actor.storeIds : asked;
  return [`Loja: ${(await runtime.callbacks.storeNames(runtime.database, ids)).join(', ')}`];
}

/** The one exporter. It makes a list's own call again, under that call's access rule, for all its pages at once. */
export const exportRoute = handleInSteps(exportList, async (request, call) => {
  const { metodo, caminho } = request.rota;
  const list = allOf(call.runtime, 'routes').find(
    ({ endpoint: { method, path, kind, access } }) =>
      method === metodo && path === caminho && kind === 'query' && typeof access === 'object',
  );
  if (!list) throw notFound('Lista não encontrada.');
  const input = admit(list.endpoint, request.form, call.actor);
  const answer = await list.answer({ ...input, ...EVERY_PAGE, paginacao: EVERY_PAGE }, call);
  const about = [request.titulo, ...periodOf(input), ...(await storesOf(call, list.endpoint, input))];
  return publishFile(call, {
    name: request.titulo,
    table: { ...(await tableOf({ ...answer }, request)), about },
    format: request.formato,
  });
});
