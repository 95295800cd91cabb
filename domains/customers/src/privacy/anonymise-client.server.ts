import { decimal, formatMoney } from '@webgestor/core';
import { refusal } from '@webgestor/platform/contract';
import { audit, type Database, handle, type Work } from '@webgestor/platform/server';
import { lockAllStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { assertNotAnonymous, lockClient } from '../clients/save-client.server.ts';
import { forgetTrail } from './forget-trail.server.ts';
import { privacyContract } from './privacy.contract.ts';

declare module '@webgestor/platform/server' {
  interface Callbacks {
    /** Whatever names this client outside the register must stop doing so. */
    clientAnonymised(work: Work, client: { cliente_id: number; cli_cpf: string | null }): Promise<void>;
  }
}

/** Every other column goes back to its default, so that one added later is erased too. */
const KEPT = ['cliente_id', 'pessoa', 'cli_data_cadastro', 'filial_id'];

async function assertOwesNothing(tx: Database, clientId: number): Promise<void> {
  const { owed } = await tx
    .selectFrom('debitos')
    .select(sql<string>`greatest(sum(saldo), sum(saldo) filter (where fechamento_conv_id is not null), 0)`.as('owed'))
    .where('cliente_id', '=', clientId)
    .executeTakeFirstOrThrow();
  if (decimal(owed).gt(0))
    throw refusal('still-owes', `Este cliente deve ${formatMoney(owed)} e só pode ser anonimizado depois de pagar.`, {
      status: 409,
    });
}

export const anonymiseClient = handle(privacyContract.anonymise, async ({ cliente_id }, work) => {
  const { tx, now } = work;
  // No store may be selling to the client meanwhile.
  await lockAllStores(tx);
  const client = await lockClient(tx, cliente_id);
  assertNotAnonymous(client);
  await assertOwesNothing(tx, cliente_id);

  const erased = Object.keys(client).filter((column) => !KEPT.includes(column));
  await tx
    .updateTable('clientes')
    .set({
      ...Object.fromEntries(erased.map((column) => [column, sql`default`])),
      cliente: `Cliente anonimizado ${cliente_id}`,
      cli_inativo: true,
      permitir_crediario: false,
      anonimizado_em: now,
      versao: client.versao + 1,
    })
    .where('cliente_id', '=', cliente_id)
    .execute();
  for (const table of ['fotos_clientes', 'dependentes'] as const)
    await tx.deleteFrom(table).where('cliente_id', '=', cliente_id).execute();
  await tx
    .updateTable('pontos')
    .set({ motivo: null })
    .where('cliente_id', '=', cliente_id)
    .where('tipo', '=', 'ajuste')
    .execute();
  await work.callbacks.clientAnonymised(work, client);
  await forgetTrail(tx, cliente_id);
  await audit(work, {
    action: 'anonimizar',
    entity: 'clientes',
    record: cliente_id,
    description: `Cliente ${cliente_id}`,
  });
  return { msg: 'Cliente anonimizado com sucesso!' };
});
