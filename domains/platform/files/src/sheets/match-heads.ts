import {
  type ColumnMatch,
  folded,
  groupBy,
  INACTIVE_HEADS,
  plainWords,
  type SheetColumn,
  type SheetColumns,
} from '@webgestor/contract';
import { type Cell, textOf } from './cells.ts';

const ABBREVIATIONS = new Map(
  Object.entries({
    barras: 'barra',
    cliente: 'cli',
    codigo: 'cod cd',
    data: 'dt',
    descricao: 'descr',
    documento: 'doc docto',
    estoque: 'est estq',
    fornecedor: 'forn fornec',
    minimo: 'min minima',
    nascimento: 'nasc',
    numero: 'n no nr nro num',
    preco: 'pr prc',
    produto: 'prod',
    quantidade: 'qt qtd qtde qtdade quant',
    unitario: 'unit',
    valor: 'vl vlr',
    vencimento: 'venc vencto vcto',
  }).flatMap(([word, shorts]) => shorts.split(' ').map((short) => [short, word] as const)),
);

function keyOf(head: string): string {
  const spaced = head.replace(/([a-z])([A-Z])/g, '$1 $2');
  return plainWords(folded(spaced).replace(/[a-z]+/g, (word) => ABBREVIATIONS.get(word) ?? word));
}

/** What a head adds in brackets to say how its column is filled in. */
const HINT = /^(r\$|reais|%|un|und|unid\.?|unidades?|dias|s\/n|sim\/nao|obrigatorio|opcional|(dd\/)?mm\/a+)$/;

/** In these, what brackets add may make it another thing: `Estoque (máximo)`, `Código (fornecedor)`. */
const EXACTING = new Set<SheetColumn['kind']>(['figure', 'whole', 'date', 'code', 'barcode']);

/** A head that is matched by its parts ranks under any that is matched whole. */
const BY_PARTS = 1000;

interface Claim {
  field: string;
  rank: number;
}

/** Gives each field the column that has its best name. `fitOf` counts the cells of a column that a field could read. */
export type HeadMatcher = (heads: readonly Cell[], fitOf?: (field: string, index: number) => number) => ColumnMatch;

export function headMatcher(columns: SheetColumns): HeadMatcher {
  const names = Object.entries(columns).flatMap(([field, { title, aliases = [] }]) =>
    [title, field, ...aliases].flatMap((name, rank) =>
      [...new Set([keyOf(name), plainWords(name)])].map((key) => ({ field, rank, key })),
    ),
  );
  const byKey = groupBy(names, ({ key }) => key);
  const named = (text: string): Claim[] => byKey.get(keyOf(text)) ?? byKey.get(plainWords(text)) ?? [];

  /** `Código (SKU)` and `Nome/Razão social` name one field twice. */
  function claimsByParts(head: string): Claim[] {
    const [, outer = head, inner] = /^(.+?) ?[([](.+)[)\]]\W*$/.exec(head) ?? [];
    const [first = '', ...others] = outer.split(/\/| ou /i);
    const alsoNames = (field: string, part: string): boolean => named(part).some((claim) => claim.field === field);
    const whole = inner ? named(outer) : [];
    return [...whole, ...named(first).filter(({ field }) => others.every((part) => alsoNames(field, part)))]
      .filter(
        ({ field }) =>
          !inner || HINT.test(folded(inner)) || alsoNames(field, inner) || !EXACTING.has(columns[field]!.kind),
      )
      .map(({ field, rank }) => ({ field, rank: rank + (inner && HINT.test(folded(inner)) ? 0.5 : BY_PARTS) }));
  }

  function claimsOn(head: string): Claim[] {
    const claims = named(head).length > 0 ? named(head) : claimsByParts(head);
    return claims.filter(({ field }) => {
      const column = columns[field]!;
      const isAmount = column.kind === 'figure' && !column.mostPercent && !column.title.includes('%');
      return !(isAmount && head.includes('%'));
    });
  }

  return (heads, fitOf) => {
    const claims = heads.flatMap((cell, index) => {
      const rivals = typeof cell === 'string' && cell.length < 200 ? claimsOn(textOf(cell)) : [];
      // `Lista` may hold B1 or Positiva, so the cells settle a head that several fields answer to.
      const isContested = rivals.some(({ field }) => field !== rivals[0]!.field);
      const fits = rivals.map(({ field }) => (isContested ? (fitOf?.(field, index) ?? 0) : 0));
      return rivals.filter((_, at) => fits[at] === Math.max(...fits)).map((claim) => ({ ...claim, index }));
    });
    const match: ColumnMatch = {};
    for (const { field, index } of claims.sort((a, b) => a.rank - b.rank))
      if (!(field in match) && !Object.values(match).includes(index)) match[field] = index;
    return match;
  };
}

export function saysInactive(head: string): boolean {
  return INACTIVE_HEADS.some((word) => plainWords(head).startsWith(plainWords(word)));
}
