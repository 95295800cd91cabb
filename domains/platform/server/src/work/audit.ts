import type { TableName } from '@webgestor/contract';
import { type Database, ROWS_AT_A_TIME, rowsOf } from '@webgestor/database';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import type { Work } from './work.ts';

interface AuditEntry {
  /** A Portuguese verb in the infinitive: `criar`, `lançar`. */
  action: string;
  entity: TableName;
  record?: string | number;
  storeId?: number;
  /** What a reader needs besides the record's screen, when the entry tells another screen's data. */
  permission?: string;
  description: string;
  before?: object;
  after?: object;
}

/** What a sheet or a bulk edit changed in one record. */
export type RecordChange = Omit<AuditEntry, 'action' | 'record'> & { record: string | number };

/** Passwords, hashed or sealed, all have columns named `senha…`. */
function withoutPasswords(row: object | undefined): object | undefined {
  return row && Object.fromEntries(Object.entries(row).filter(([name]) => !name.includes('senha')));
}

async function write(
  { tx, actor, now }: Work,
  action: string,
  entries: readonly Omit<AuditEntry, 'action'>[],
  isPart: boolean,
): Promise<void> {
  const rows = entries.map((entry) => ({
    entidade: entry.entity,
    registro: entry.record?.toString(),
    filial_id: entry.storeId,
    permissao: entry.permission,
    descricao: entry.description,
    antes: withoutPasswords(entry.before),
    depois: withoutPasswords(entry.after),
  }));
  await sql`
    insert into auditoria (instante, usuario_id, usuario, acao, parcial, entidade, registro, filial_id, permissao,
      descricao, antes, depois)
    select ${now}, ${actor.userId}, ${actor.name}, ${action}, ${isPart}, entidade, registro, filial_id, permissao,
      descricao, antes, depois
    from ${rowsOf('auditoria', rows)}`.execute(tx);
}

/** Records what a person did, in the transaction that did it. */
export function audit(work: Work, entry: AuditEntry): Promise<void> {
  return write(work, entry.action, [entry], false);
}

/** Puts a bulk command in the Histórico of each record that it changed. The trail itself lists only the command. */
export async function auditRecords(work: Work, action: string, changes: readonly RecordChange[]): Promise<void> {
  for (const some of chunk(changes, ROWS_AT_A_TIME)) await write(work, action, some, true);
}

/** The trail keeps who did what to a record, and when, and loses all that the record held. */
export async function blankTrail(tx: Database, entity: TableName, record: number, description: string): Promise<void> {
  await tx
    .updateTable('auditoria')
    .set({ descricao: description, antes: null, depois: null })
    .where('entidade', '=', entity)
    .where('registro', '=', String(record))
    .execute();
}
