import { type IncomeStatement, incomeStatement, type YearMonth } from '@webgestor/core';
import type { Period } from '../simples/revenue-buckets.server.ts';
import type { ListedRecord, RecordLine } from './statement.contract.ts';

/** Something that adds to one line of one store's month. Its `chave` names it among those. */
export interface StatementRecord extends Omit<ListedRecord, 'fantasia'> {
  mes: YearMonth;
  linha: RecordLine;
  /** Of an expense. */
  conta?: { id: number; name: string };
  /** A bill that may be a tax or a fee that the statement works out. */
  isUnsure?: boolean;
}

export interface Scope extends Period {
  storeIds: readonly number[];
  /** Without it, a store's month has one record for each line, and one for each bill. */
  detailed?: boolean;
}

export function statementOf(records: readonly Pick<StatementRecord, 'linha' | 'valor'>[]): IncomeStatement {
  return incomeStatement(
    records.flatMap(({ linha, valor }) => (linha === 'repeated' ? [] : { line: linha, amount: valor })),
  );
}
