import { createHash } from 'node:crypto';
import { type Endpoint, refusal } from '@webgestor/contract';
import { asJson } from '@webgestor/database';
import type { Work } from '../work/work.ts';

/**
 * A form that is saved again has not accepted its warnings yet, and is still the same command. Passwords are left out
 * too, since a fast hash would give them away.
 */
function digestOf(body: Record<string, unknown>): string {
  const content = Object.entries(body).filter(([name]) => name !== 'avisos_aceitos' && !name.includes('senha'));
  return createHash('sha256')
    .update(JSON.stringify(Object.fromEntries(content)))
    .digest('hex');
}

/**
 * Runs a command once per key. The key is claimed in the command's own transaction, so a simultaneous repeat waits for
 * the outcome, and a refusal leaves the key free.
 */
export async function onlyOnce(
  work: Work,
  endpoint: Endpoint,
  { key, body }: { key: string; body: Record<string, unknown> },
  command: (work: Work) => Promise<object>,
): Promise<object> {
  const { tx, actor, now } = work;
  if (key.length > 200) throw refusal('invalid-input', 'A Idempotency-Key deve ter no máximo 200 caracteres.');
  const scope = { autor: String(actor.userId ?? actor.name), rota: `${endpoint.method} ${endpoint.path}`, chave: key };
  const digest = digestOf(body);

  const claim = await tx
    .insertInto('idempotencia')
    .values({ ...scope, pedido_hash: digest, criado_em: now })
    .onConflict((conflict) => conflict.columns(['autor', 'rota', 'chave']).doUpdateSet({ chave: key }))
    .returning(['pedido_hash', 'resposta'])
    .executeTakeFirstOrThrow();
  if (claim.pedido_hash !== digest) {
    throw refusal('key-reused', 'Esta Idempotency-Key já foi usada com outros dados.', { status: 409 });
  }
  if (claim.resposta) return claim.resposta;

  const answer = await command(work);
  await tx
    .updateTable('idempotencia')
    .set({ resposta: asJson(answer) })
    .where((row) => row.and(scope))
    .execute();

  return answer;
}
