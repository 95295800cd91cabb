import { addDays, type IsoDate } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import { sql } from 'kysely';

/** The columns by which figures are filtered and grouped. */
export type RecordId =
  | 'filial_id'
  | 'produto_id'
  | 'categoria_id'
  | 'subcategoria_id'
  | 'fornecedor_id'
  | 'grupo_id'
  | 'vendedor_id'
  | 'convenio_id'
  | 'cliente_id'
  | 'tabloid_id'
  | 'plano_contas_id';

export type Picks = Partial<Record<RecordId, readonly number[]>>;

/** What a chart or a report covers. */
export interface Selection {
  dataI: IsoDate;
  dataF: IsoDate;
  /** It has `filial_id` unless it covers every store of the network. */
  picks: Picks;
  /** On the clock of its first store. */
  today: IsoDate;
}

/** Keeps each of these columns, such as `p.categoria_id`, to the records that were picked for it. */
export function picked({ picks }: Selection, ...columns: (RecordId | `${string}.${RecordId}`)[]): Sql {
  const tests = columns.flatMap((column) => {
    const ids = picks[column.split('.').at(-1) as RecordId];
    return ids ? [among(column, ids)] : [];
  });
  return tests.length > 0 ? sql.join(tests, sql` and `) : sql`true`;
}

export function inPeriod({ dataI, dataF }: Selection, column: string): Sql {
  return sql`${sql.ref(column)} between ${dataI} and ${dataF}`;
}

/** When a day begins, for rows that have joined `filiais`. */
export function startOfDay(day: IsoDate): Sql {
  return sql`(${day}::timestamp at time zone fuso)`;
}

export function during({ dataI, dataF }: Selection, instant: string): Sql {
  return sql`${sql.ref(instant)} >= ${startOfDay(dataI)} and ${sql.ref(instant)} < ${startOfDay(addDays(dataF, 1))}`;
}

export const STORE_NAME = sql`fantasia collate "und-x-icu" as loja`;
