import { groupBy, type OutputOf } from '@webgestor/contract';
import { firstDayOf, sum, type YearMonth } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { sql } from 'kysely';
import type { StatementRecord } from '../statement/statement-record.ts';
import type { statementContract } from '../statement/statement.contract.ts';

type Line = Pick<StatementRecord, 'filial_id' | 'mes' | 'linha' | 'valor'>;

/** A store's month as one text, which is equal for equal figures. */
function figuresOf(lines: readonly Line[]): string {
  return [...groupBy(lines, ({ linha }) => linha)]
    .map(([linha, own]) => `${linha} ${sum(own.map(({ valor }) => valor ?? '0')).toFixed(2)}`)
    .filter((text) => !/^repeated| 0\.00$/.test(text))
    .sort()
    .join();
}

/** Whether each of these months that has documents is closed, and still has the figures that it had then. */
export async function monthStandings(
  tx: Database,
  storeIds: readonly number[],
  months: readonly YearMonth[],
  records: readonly StatementRecord[],
): Promise<OutputOf<typeof statementContract.read>['meses']> {
  const { rows } = await sql<Line>`
    select filial_id, to_char(mes, 'YYYY-MM') as mes, coalesce(linha, 'revenue') as linha, sum(valor) as valor
    from meses_fechados
    left join registros_fechados using (filial_id, mes)
    where ${among('filial_id', storeIds)} and ${among('mes', months.map(firstDayOf))}
    group by 1, 2, 3`.execute(tx);
  const nameOf = ({ filial_id, mes }: Pick<Line, 'filial_id' | 'mes'>): string => `${filial_id} ${mes}`;
  const [closed, current] = [groupBy(rows, nameOf), groupBy(records, nameOf)];

  return months.flatMap((mes) => {
    const names = storeIds.map((filial_id) => nameOf({ filial_id, mes }));
    if (!names.some((name) => closed.has(name) || current.has(name))) return [];
    const hasChanged = (name: string): boolean =>
      closed.has(name) && figuresOf(closed.get(name)!) !== figuresOf(current.get(name) ?? []);
    if (names.some(hasChanged)) return { mes, situacao: 'alterado' as const };
    return { mes, situacao: names.every((name) => closed.has(name) || !current.has(name)) ? 'fechado' : 'aberto' };
  });
}
