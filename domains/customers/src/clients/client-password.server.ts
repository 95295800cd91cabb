import { hashPassword, isPassword } from '@webgestor/access/server';
import { notFound } from '@webgestor/platform/contract';
import type { Database } from '@webgestor/platform/server';

/** They are typed at a till or on a phone, so they may be short. A blank one gives no hash. */
export async function hashClientPassword(password: string | undefined): Promise<string | undefined> {
  return password ? hashPassword(password, 1) : undefined;
}

export async function isClientPassword(
  tx: Database,
  clientId: number,
  kind: 'cli_senha' | 'senha_clientapp',
  typed: string,
): Promise<boolean> {
  const { hash } = await tx
    .selectFrom('clientes')
    .select(`${kind}_hash as hash`)
    .where('cliente_id', '=', clientId)
    .executeTakeFirstOrThrow(() => notFound('Cliente não encontrado.'));
  return hash !== null && isPassword(typed, hash);
}
