import type { Api } from '@webgestor/contract';
import { orderFiles, QUOTATION_FORMATS, type QuotationFormat } from '../files/files.contract.ts';
import type { DraftChoice } from '../orders/orders.contract.ts';
import { shortagesContract } from '../shortages/shortages.contract.ts';
import { assistantContract, type DraftFilter, type DraftItem, type DraftKey } from './assistant.contract.ts';

/** What is done in a dialog of its own. */
export type Tool =
  | 'sessions'
  | 'analysis'
  | 'include'
  | 'budget'
  | 'spare'
  | 'saving'
  | 'bestSellers'
  | 'settings'
  | 'remittance'
  | 'quotation'
  | 'smartPed'
  | 'quotations'
  | 'confirm'
  | QuotationFormat;

export interface Scope extends DraftFilter {
  sessao_id: number | null;
  filial_id: number;
}

export interface Edit {
  pedido_id: number;
  produto_id: number;
  novo_valor: number;
}

/** The rows on screen, for a command that takes them. */
export function choiceOf({ filial_id, sessao_id, ...filter }: Scope): DraftChoice {
  return { filial_id, form: { ...filter, sessao_id: sessao_id ?? 0 } };
}

/** The rows as they will be once the edits are stored. A row that no edit touches stays the same object. */
export function withEdits(rows: DraftItem[] | undefined, edits: readonly Edit[]): DraftItem[] | undefined {
  if (edits.length === 0) return rows;
  return rows?.map((row) => {
    const edit = edits.findLast(
      ({ pedido_id, produto_id }) => produto_id === row.produto_id && pedido_id === row.pedido_id,
    );
    return edit ? { ...row, pedido_qtpedido: edit.novo_valor, digitado: true } : row;
  });
}

export const draftKeyOf = ({ filial_id, sessao_id }: Scope): DraftKey => ({ filial_id, sessao_id: sessao_id ?? 0 });

interface Task {
  failure: string;
  run: (api: Api, scope: Scope) => Promise<{ msg: string } | { path: string }>;
}

/** What the menus do with one call. */
export const TASKS: Record<'importShortages' | 'erase' | 'print' | 'sheet', Task> = {
  importShortages: {
    failure: 'Erro ao Importar o Caderno de Faltas!',
    run: (api, scope) => api(shortagesContract.import, draftKeyOf(scope)),
  },
  erase: {
    failure: 'Erro ao Remover o Pedido!',
    run: (api, scope) => api(assistantContract.erase, draftKeyOf(scope)),
  },
  print: {
    failure: 'Erro na geração do PDF!',
    run: (api, scope) => api(orderFiles.print, choiceOf(scope)),
  },
  sheet: {
    failure: 'Erro na geração do arquivo!',
    run: (api, scope) => api(orderFiles.sheet, choiceOf(scope)),
  },
};

const NEEDS_NOTHING: readonly Tool[] = ['sessions', 'settings', 'saving', 'bestSellers'];
const NEEDS_STORE: Partial<Record<Tool, string>> = {
  analysis: 'Por favor selecione uma filial!',
  include: 'Selecione uma loja!',
  remittance: 'Selecione uma loja!',
};
const NEEDS_ROWS: readonly Tool[] = ['remittance', 'quotation', 'smartPed', 'confirm', ...QUOTATION_FORMATS];

/** Why a tool cannot be used yet. */
export function obstacleTo(
  { scope, stored, edits }: { scope: Scope; stored: DraftItem[] | undefined; edits: Edit[] },
  tool: Tool,
): string | undefined {
  if (NEEDS_NOTHING.includes(tool)) return undefined;
  if (!scope.sessao_id) return 'Por favor selecione uma sessão!';
  if (scope.filial_id === 0 && NEEDS_STORE[tool]) return NEEDS_STORE[tool];
  const isEmpty = !withEdits(stored, edits)?.some(({ pedido_qtpedido }) => pedido_qtpedido > 0);
  return isEmpty && NEEDS_ROWS.includes(tool) ? 'Nenhum produto tem quantidade a pedir.' : undefined;
}
