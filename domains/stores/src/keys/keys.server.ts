import { randomBytes } from 'node:crypto';
import { refusal } from '@webgestor/contract';
import { excluded } from '@webgestor/database';
import { type Area, audit, type Callbacks, callingStore, digest, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { requireStoreRow } from '../stores/stores.server.ts';
import { CALLS_PER_MINUTE, keysContract } from './keys.contract.ts';

async function auditKey(work: Work, storeId: number, action: string): Promise<void> {
  const { fantasia } = await requireStoreRow(work.tx, storeId);
  await audit(work, {
    action,
    entity: 'filiais',
    record: storeId,
    storeId,
    description: `Chave da API de ${fantasia}`,
  });
}

/** A store has one key, so this revokes the one before it. Only its digest is kept. */
export async function issueStoreKey(work: Work, storeId: number): Promise<string> {
  await auditKey(work, storeId, 'emitir');
  const key = `wg_${randomBytes(24).toString('hex')}`;
  await work.tx
    .insertInto('chaves_loja')
    .values({ filial_id: storeId, chave_hash: digest(key), final: key.slice(-4), criada_em: work.now })
    .onConflict((conflict) => conflict.column('filial_id').doUpdateSet(excluded('chave_hash', 'final', 'criada_em')))
    .execute();
  return key;
}

export const storeKeys: Callbacks['storeKeys'] = {
  async identify({ database, clock }, key) {
    const { rows } = await sql<{ filial_id: number; fantasia: string; chamadas: number }>`
      with counted as (
        insert into chamadas_loja as c
        select filial_id, date_trunc('minute', ${clock()}::timestamptz), 1
        from chaves_loja
        where chave_hash = ${digest(key)}
        on conflict (filial_id) do update set
          minuto = excluded.minuto, chamadas = case when c.minuto = excluded.minuto then c.chamadas + 1 else 1 end
        returning filial_id, chamadas)
      select filial_id, fantasia, chamadas from counted join filiais using (filial_id)`.execute(database);
    if (!rows[0]) return null;
    const { filial_id, fantasia, chamadas } = rows[0];
    if (chamadas > CALLS_PER_MINUTE) {
      const message = `A loja passou do limite de ${CALLS_PER_MINUTE} chamadas por minuto. Tente de novo no próximo minuto.`;
      throw refusal('too-many-calls', message, { status: 429 });
    }
    const name = `Loja ${filial_id} (${fantasia})`;
    return { userId: null, name, administrator: false, permissions: [], storeIds: [filial_id] };
  },

  async noteContact({ database, clock }, storeId, direction) {
    const column = direction === 'push' ? 'final_integracao' : 'final_paralela';
    await database.updateTable('filiais').set(column, clock()).where('filial_id', '=', storeId).execute();
  },
};

export const keysArea: Area = {
  routes: [
    handle(keysContract.read, async ({ filial_id }, { tx }) => ({
      chave:
        (await tx
          .selectFrom('chaves_loja')
          .select(['final', 'criada_em'])
          .where('filial_id', '=', filial_id)
          .executeTakeFirst()) ?? null,
    })),

    handle(keysContract.issue, async ({ filial_id }, work) => ({ chave: await issueStoreKey(work, filial_id) })),

    handle(keysContract.revoke, async ({ filial_id }, work) => {
      const { tx } = work;
      await auditKey(work, filial_id, 'revogar');
      await tx.deleteFrom('chaves_loja').where('filial_id', '=', filial_id).execute();
      // A store that was disconnected on purpose is not one whose integration has stopped.
      await tx
        .updateTable('filiais')
        .set({ final_integracao: null, final_paralela: null })
        .where('filial_id', '=', filial_id)
        .execute();
      return { msg: 'Chave revogada. A loja não envia nem recebe mais dados.' };
    }),

    handle(keysContract.heartbeat, (_input, { tx, actor, now }) =>
      tx
        .updateTable('filiais')
        .set({ final_integracao: now, final_paralela: now })
        .where('filial_id', '=', callingStore(actor))
        .returning(['filial_id', 'fantasia', 'cnpj', 'fuso'])
        .executeTakeFirstOrThrow(),
    ),
  ],
};
