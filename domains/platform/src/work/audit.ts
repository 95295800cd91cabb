import type { RawBuilder } from 'kysely';
import type { Table } from '../database/database.ts';
import { asJson } from '../database/rows.ts';
import type { Work } from './work.ts';

interface AuditEntry {
  /** A Portuguese verb in the infinitive: `criar`, `lançar`. */
  action: string;
  entity: Table;
  record?: string | number;
  storeId?: number;
  description: string;
  before?: object;
  after?: object;
}

/** Passwords, hashed or sealed, all have columns named `senha…`. */
function withoutPasswords(row: object | undefined): RawBuilder<never> | undefined {
  return row && asJson(Object.fromEntries(Object.entries(row).filter(([name]) => !name.includes('senha'))));
}

/** Records what a person did, in the transaction that did it. */
export async function audit({ tx, actor, now }: Work, entry: AuditEntry): Promise<void> {
  await tx
    .insertInto('auditoria')
    .values({
      instante: now,
      usuario_id: actor.userId,
      usuario: actor.name,
      acao: entry.action,
      entidade: entry.entity,
      registro: entry.record?.toString(),
      filial_id: entry.storeId,
      descricao: entry.description,
      antes: withoutPasswords(entry.before),
      depois: withoutPasswords(entry.after),
    })
    .execute();
}
