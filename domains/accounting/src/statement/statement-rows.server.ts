import { groupBy } from '@webgestor/contract';
import {
  type Decimal,
  type IncomeStatement,
  percentOf,
  STATEMENT_SECTIONS,
  type StatementLine,
  type StatementSubtotal,
  sum,
} from '@webgestor/core';
import { statementOf, type StatementRecord } from './statement-record.ts';
import { LINE_NAMES, type StatementRow } from './statement.contract.ts';

/** Some records, added up. Null when there are none, which is not a result of zero. */
type Figures = { statement: IncomeStatement; parts: Map<string, StatementRecord[]> } | null;

/** These lines show only when they have something. */
const RARE: readonly StatementLine[] = ['freight', 'estimatedCost', 'transfers', 'unpaid'];

const partOf = ({ linha, conta }: StatementRecord): string => (conta ? `${linha}:${conta.id}` : linha);

function addUp(records: readonly StatementRecord[]): Figures {
  return records.length > 0 ? { statement: statementOf(records), parts: groupBy(records, partOf) } : null;
}

export interface Sides {
  /** Each column's records, and those of the same stores and months a year before. */
  columns: readonly { now: readonly StatementRecord[]; before: readonly StatementRecord[] }[];
  /** Of the months that have sales in both years. */
  compared: { now: readonly StatementRecord[]; before: readonly StatementRecord[] };
}

type Heading = Pick<StatementRow, 'linha' | 'titulo' | 'tipo' | 'abre'>;
type Reading = (figures: NonNullable<Figures>) => Decimal | null;

/** The lines that can be compared even when one year lacks a tax or a fee that the other has. */
const ALWAYS_COMPARABLE =
  /^(revenue|freight|cost|writeOffs|counts|unpaid|discounts|interest|operating(:|$)|otherExpenses)/;

function lacks(records: readonly StatementRecord[]): string {
  const lines = records.flatMap(({ linha, valor }) =>
    valor === null && ['taxes', 'cardFees'].includes(linha) ? linha : [],
  );
  return [...new Set(lines)].sort().join();
}

/** Whether both years lack the same, so that their results can stand side by side. */
export const isLikeForLike = ({ now, before }: Sides['compared']): boolean => lacks(now) === lacks(before);

export function statementRows({ columns, compared }: Sides): StatementRow[] {
  const all = columns.flatMap(({ now }) => now);
  const [each, total] = [columns.map(({ now }) => addUp(now)), addUp(all)];
  const [current, previous] = [addUp(compared.now), addUp(compared.before)];
  const isFair = isLikeForLike(compared);

  function row(heading: Heading, read: Reading): StatementRow {
    const figure = (figures: Figures): Decimal | null => figures && read(figures);
    const mayCompare = isFair || ALWAYS_COMPARABLE.test(heading.linha);
    const [now, before] = [figure(current), mayCompare ? figure(previous) : null];
    // An expense that grew reads as a rise. Across zero a percentage means nothing.
    const hasBase = now && before && heading.tipo !== 'margem' && now.times(before).gte(0);
    const isLoss = heading.tipo === 'subtotal' && before?.lt(0);
    return {
      ...heading,
      valores: each.map((figures) => figure(figures)?.toFixed(2) ?? null),
      total: figure(total)?.toFixed(2) ?? null,
      anterior: before?.toFixed(2) ?? null,
      variacao: hasBase && !isLoss ? (percentOf(now.minus(before), before)?.toFixed(2) ?? null) : null,
    };
  }

  const part = (heading: Omit<Heading, 'abre'>): StatementRow =>
    row({ ...heading, abre: true }, ({ parts }) =>
      sum((parts.get(heading.linha) ?? []).map(({ valor }) => valor ?? '0')),
    );
  const seen = [...all, ...compared.before];

  function lineRows(line: StatementLine): StatementRow[] {
    const own = seen.filter(({ linha }) => linha === line);
    if (own.length === 0 && RARE.includes(line)) return [];
    const accounts = new Map(
      own.flatMap((record) => (record.conta ? [[partOf(record), record.conta.name] as const] : [])),
    );
    return [
      row({ linha: line, titulo: LINE_NAMES[line], tipo: 'linha', abre: true }, ({ statement }) => statement[line]),
      ...[...accounts]
        .sort((a, b) => a[1].localeCompare(b[1], 'pt-BR'))
        .map(([linha, titulo]) => part({ linha, titulo, tipo: 'conta' })),
    ];
  }

  function lastYear(name: 'revenue' | 'result', titulo: string): StatementRow[] {
    const valores = columns.map((column) => {
      const isShown = column.before.length > 0 && (name === 'revenue' || isLikeForLike(column));
      return (isShown && statementOf(column.before)[name]?.toFixed(2)) || null;
    });
    const heading = { linha: `${name}Before`, titulo, tipo: 'nota', abre: false } as const;
    return valores.some(Boolean) ? [{ ...heading, valores, total: null, anterior: null, variacao: null }] : [];
  }

  return [
    ...(Object.keys(STATEMENT_SECTIONS) as StatementSubtotal[]).flatMap((subtotal) => [
      ...STATEMENT_SECTIONS[subtotal].flatMap(lineRows),
      row(
        { linha: subtotal, titulo: LINE_NAMES[subtotal], tipo: 'subtotal', abre: false },
        ({ statement }) => statement[subtotal],
      ),
    ]),
    row({ linha: 'margin', titulo: 'Margem (%)', tipo: 'margem', abre: false }, ({ statement }) => statement.margin),
    ...lastYear('revenue', 'Vendas no ano anterior'),
    ...lastYear('result', 'Resultado no ano anterior'),
    ...(total?.parts.has('repeated') ? [part({ linha: 'repeated', titulo: LINE_NAMES.repeated, tipo: 'nota' })] : []),
  ];
}
