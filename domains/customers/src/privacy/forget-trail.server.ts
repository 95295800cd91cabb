import type { Database } from '@webgestor/platform/server';

/** The trail keeps who did what and when to a client, and loses who the client was. */
export async function forgetTrail(tx: Database, clientId: number): Promise<void> {
  await tx
    .updateTable('auditoria')
    .set({ descricao: `Cliente ${clientId}`, antes: null, depois: null })
    .where('entidade', '=', 'clientes')
    .where('registro', '=', String(clientId))
    .execute();
}
