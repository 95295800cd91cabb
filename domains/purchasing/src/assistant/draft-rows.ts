import type { DraftItem } from './assistant.contract.ts';

/** A product's row, or under it one store's part. */
export type DraftRow = DraftItem & { isPart?: boolean; isExpanded?: boolean };

export const rowIdOf = ({ produto_id, filial_id }: DraftRow): string => `${produto_id}/${filial_id}`;

const partsOf = ({ lojas = [], ...product }: DraftItem): DraftRow[] =>
  lojas.map((part) => ({ ...product, ...part, isPart: true }));

export function withParts(rows: DraftItem[], expanded: ReadonlySet<number>): DraftRow[] {
  return expanded.size === 0
    ? rows
    : rows.flatMap((row) =>
        row.lojas && expanded.has(row.produto_id) ? [{ ...row, isExpanded: true }, ...partsOf(row)] : row,
      );
}

export function findRow(rows: readonly DraftItem[], id: string | null): DraftRow | undefined {
  const productId = parseInt(id ?? '');
  const product = rows.find(({ produto_id }) => produto_id === productId);
  return product && [product, ...partsOf(product)].find((row) => rowIdOf(row) === id);
}

/** What a row's colour stands for. Each has a letter too, so that the colour is never alone. */
export const ROW_MARKS: { kind: string; letter: string; label: string; applies: (row: DraftRow) => boolean }[] = [
  { kind: 'manual', letter: 'M', label: 'Inserido manualmente', applies: (row) => row.tipo_inclusao === 'I' },
  { kind: 'shortage', letter: 'F', label: 'Caderno de faltas', applies: (row) => row.tipo_inclusao === 'C' },
  { kind: 'psychotropic', letter: 'P', label: 'Psicotrópico', applies: (row) => row.psicotropico },
  { kind: 'antimicrobial', letter: 'A', label: 'Antimicrobiano', applies: (row) => row.antimicrobiano },
];
