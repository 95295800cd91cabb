import { countAttempt, hashPassword, isPassword, refundAttempt } from '@webgestor/access/server';
import { notFound } from '@webgestor/contract';
import { digest, type Runtime } from '@webgestor/server';

/** They are typed at a till or on a phone, so they may be short. A blank one gives no hash. */
export async function hashClientPassword(password: string | undefined): Promise<string | undefined> {
  return password ? hashPassword(password, 1) : undefined;
}

/** Wrong guesses lock the client, at either password and from any store. Call it outside any transaction. */
export async function isClientPassword(
  runtime: Runtime,
  clientId: number,
  kind: 'cli_senha' | 'senha_clientapp',
  typed: string,
): Promise<boolean> {
  const hashes = await runtime.database
    .selectFrom('clientes')
    .select(['cli_senha_hash as cli_senha', 'senha_clientapp_hash as senha_clientapp'])
    .where('cliente_id', '=', clientId)
    .executeTakeFirstOrThrow(() => notFound('Cliente não encontrado.'));
  const hash = hashes[kind];
  if (hash === null) return false;

  // The count belongs to these very passwords, so giving the client a new one unlocks them.
  const who = `${clientId} ${digest(JSON.stringify(hashes))}`;
  // Counted before it is checked, so that simultaneous guesses cannot slip past the limit.
  await countAttempt(runtime, 'client', who);
  const isRight = await isPassword(typed, hash);
  if (isRight) await refundAttempt(runtime, 'client', who);
  return isRight;
}
