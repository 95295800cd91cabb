import { refusal } from '@webgestor/platform/contract';
import { handle, handleInSteps, type Route } from '@webgestor/platform/server';
import { findNetwork, requireNetwork } from '@webgestor/stores/server';
import { isPassword } from './passwords.server.ts';
import { signInContract, WRONG_CREDENTIALS } from './sign-in.contract.ts';
import { throttled } from './throttle.server.ts';
import { issueToken, revokeToken } from './tokens.server.ts';

export interface Credentials {
  cpf: string;
  senha: string;
}

const signIn = handleInSteps(signInContract.signIn, ({ cpf, senha }, { runtime, address }) =>
  throttled(runtime, { cpf, address }, async () => {
    const user = await runtime.database
      .selectFrom('usuarios')
      .selectAll()
      .where('cpf', '=', cpf)
      .where('ativo', '=', true)
      .executeTakeFirst();
    if (!(await isPassword(senha, user?.senha_hash)) || !user) {
      throw refusal(WRONG_CREDENTIALS, 'Erro ao identificar usuário', { status: 401 });
    }
    const { rede } = await requireNetwork(runtime.database);
    return {
      token: await issueToken(runtime, user.usuario_id),
      rede,
      usuario_id: user.usuario_id,
      usuario: user.usuario,
      cpf,
    };
  }),
);

const signOut = handleInSteps(signInContract.signOut, async (_input, { runtime, token = '' }) => {
  await revokeToken(runtime, token);
  return {};
});

/** `shown` are credentials that the sign-in page may display. */
export function signInRoutes(shown: Credentials | null): Route[] {
  const installation = handle(signInContract.installation, async (_input, { tx }) => {
    const network = await findNetwork(tx);
    return { rede_criada: network !== undefined, demonstracao: network?.demonstracao ?? false, credenciais: shown };
  });
  return [signIn, signOut, installation];
}
