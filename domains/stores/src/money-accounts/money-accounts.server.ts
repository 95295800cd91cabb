import type { Work } from '@webgestor/server';

/** The records below the treasury that a bank's row can be matched to. */
export type MatchedRecord = 'conta_pagar' | 'recebimento' | 'fechamento';

declare module '@webgestor/server' {
  interface Callbacks {
    /** Refuses an account that does not exist, or that is another store's. */
    requireAccount(work: Work, accountId: number): Promise<unknown>;
    /** Refuses while a bank's row is matched to one of these records, which must be locked. */
    requireUnmatched(work: Work, kind: MatchedRecord, ids: readonly number[]): Promise<void>;
  }
}
