import { notFound, refusal } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { audit, handle, handleInSteps, type Stored, type Work } from '@webgestor/server';
import { hashConfirmed } from '../passwords/hashing.server.ts';
import { countAttempt } from '../sign-in/throttle.server.ts';
import { signUpContract } from './sign-up.contract.ts';

const MAX_WAITING = 50;

function removeRequest({ tx, actor }: Work, requestId: number): Promise<Stored<'solicitacoes_acesso'>> {
  return tx
    .deleteFrom('solicitacoes_acesso')
    .where('solicitacao_id', '=', requestId)
    .where(among('filial_id', actor.storeIds))
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('Esta solicitação já foi respondida.'));
}

/** Closes a request that is being approved, and gives the hash of the password that its author chose. */
export async function takeRequest(work: Work, requestId: number, cpf: string): Promise<string> {
  const request = await removeRequest(work, requestId);
  if (request.cpf !== cpf) throw refusal('other-cpf', 'O CPF deve ser o de quem fez a solicitação.', { field: 'cpf' });
  return request.senha_hash;
}

/** It answers alike whether or not the CPF is already a user's. */
const request = handleInSteps(signUpContract.request, async (given, { runtime, address }) => {
  const { database, clock, surroundings } = runtime;
  await countAttempt(runtime, 'formsFromAddress', address);
  const { filial_id, waiting } = await database
    .selectFrom('filiais as f')
    .select('filial_id')
    .select((store) =>
      store
        .selectFrom('solicitacoes_acesso')
        .whereRef('filial_id', '=', 'f.filial_id')
        .select(store.fn.countAll<number>().as('count'))
        .as('waiting'),
    )
    .where('cnpj', '=', given.cnpj)
    .executeTakeFirstOrThrow(() => refusal('unknown-store', 'Este CNPJ não é de uma loja da rede.', { field: 'cnpj' }));
  if (Number(waiting) >= MAX_WAITING)
    throw refusal(
      'too-many-requests',
      'Há solicitações demais aguardando resposta. Fale com um administrador da rede.',
      { status: 429 },
    );

  const { usuario, cpf, email } = given;
  await database
    .insertInto('solicitacoes_acesso')
    .values({
      filial_id,
      usuario,
      cpf,
      email,
      senha_hash: await hashConfirmed(given, surroundings),
      criada_em: clock(),
    })
    .execute();
  return { msg: 'Assim que um administrador da rede aprovar, você poderá entrar com o seu CPF e esta senha.' };
});

const list = handle(signUpContract.requests, async (_input, { tx, actor }) => ({
  lista: await tx
    .selectFrom('solicitacoes_acesso as s')
    .innerJoin('filiais as f', 'f.filial_id', 's.filial_id')
    .selectAll('s')
    .select('fantasia')
    .where(among('s.filial_id', actor.storeIds))
    .orderBy('solicitacao_id')
    .execute(),
}));

const decline = handle(signUpContract.decline, async ({ solicitacao_id }, work) => {
  const before = await removeRequest(work, solicitacao_id);
  await audit(work, {
    action: 'recusar',
    entity: 'solicitacoes_acesso',
    record: solicitacao_id,
    storeId: before.filial_id,
    description: before.usuario,
    before,
  });
  return { msg: 'Solicitação recusada.' };
});

export const requestRoutes = [request, list, decline];
