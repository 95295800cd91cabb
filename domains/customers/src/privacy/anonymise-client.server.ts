import { allOf, audit, handle } from '@webgestor/server';
import { lockAllStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { assertNotAnonymous, lockClient } from '../clients/save-client.server.ts';
import { privacyContract } from './privacy.contract.ts';

/** Every other column goes back to its default, so that one added later is erased too. */
const KEPT = ['cliente_id', 'pessoa', 'cli_data_cadastro', 'filial_id'];

export const anonymiseClient = handle(privacyContract.anonymise, async ({ cliente_id }, work) => {
  const { tx, now } = work;
  // No store may be selling to the client meanwhile.
  await lockAllStores(tx);
  const client = await lockClient(tx, cliente_id);
  assertNotAnonymous(client);
  for (const held of allOf(work, 'personalData')) await held.forget(work, client);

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
  await audit(work, {
    action: 'anonimizar',
    entity: 'clientes',
    record: cliente_id,
    description: `Cliente ${cliente_id}`,
  });
  return { msg: 'Cliente anonimizado com sucesso!' };
});
