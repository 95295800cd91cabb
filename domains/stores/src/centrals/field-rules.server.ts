import { type Database, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import type { RuledField } from '../stores/stores.contract.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** From now on the store takes these fields from its central, so its own values must go. */
    fieldsReserved(work: Work, storeId: number, fields: readonly RuledField[]): Promise<void>;
  }
}

/** The fields that a store's rules leave to its central. */
export async function reservedFields(tx: Database, storeId: number): Promise<RuledField[]> {
  const rules = await tx
    .selectFrom('regras_campos')
    .select('campo')
    .where('filial_id', '=', storeId)
    .where('regra', '=', true)
    .orderBy('campo')
    .execute();
  return rules.map(({ campo }) => campo as RuledField);
}

export async function setFieldRules(work: Work, filial_id: number, fields: readonly RuledField[]): Promise<void> {
  const { tx } = work;
  await tx.deleteFrom('regras_campos').where('filial_id', '=', filial_id).execute();
  await insertRows(
    tx,
    'regras_campos',
    [...new Set(fields)].map((campo) => ({ filial_id, campo, regra: true })),
  ).execute();
  const isCentral = await tx
    .selectFrom('centrais')
    .select('central_id')
    .where('filial_id', '=', filial_id)
    .executeTakeFirst();
  if (!isCentral) await work.callbacks.fieldsReserved(work, filial_id, fields);
}
