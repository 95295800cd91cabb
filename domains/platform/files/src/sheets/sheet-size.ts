import { type Refusal, refusal, SHEET_LIMITS } from '@webgestor/contract';
import type { Cell } from './cells.ts';

export function tooLargeOpened(): Refusal {
  return refusal('too-large', 'A planilha é grande demais depois de aberta. Divida-a em partes.', { status: 413 });
}

export function checkCellCount(cells: number): void {
  if (cells <= SHEET_LIMITS.cells) return;
  const limit = SHEET_LIMITS.cells.toLocaleString('pt-BR');
  const message = `A planilha passa do limite de ${limit} células. Apague as colunas sem uso ou divida-a em partes.`;
  throw refusal('too-large', message, { status: 413 });
}

/**
 * Adds up the rows of one reading, and refuses the one that passes a limit. A small workbook can still be large as rows:
 * a cell far to the right counts all those before it, and many cells may share one long text.
 */
export function rowMeter(): (cells: readonly Cell[]) => void {
  let [count, characters] = [0, 0];
  return (cells) => {
    checkCellCount((count += cells.length));
    for (const cell of cells) if (typeof cell === 'string') characters += cell.length;
    if (characters > SHEET_LIMITS.bytes) throw tooLargeOpened();
  };
}
