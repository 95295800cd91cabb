import type { TableName } from '@webgestor/contract';
import type { Database } from '@webgestor/database';

/** How the audit trail shows the fields of an area's records. Each member goes by a field's name. */
export interface AuditFields {
  labels: Record<string, string>;
  /** What a field's codes stand for. */
  choices?: Record<string, Record<string, string>>;
  /** The fields that hold another record's id: its table, its name's column and, when it is not the field, its id's. */
  references?: Record<string, [table: TableName, name: string, id?: string]>;
  /** Bookkeeping, and what another field already tells. */
  hidden?: string[];
  /** By table, the ids of the duplicates that were merged into a record, whose trail is now that record's too. */
  formerIds?: Partial<Record<TableName, (tx: Database, record: string) => Promise<string[]>>>;
}
