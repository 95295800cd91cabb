import { refusal } from '@webgestor/contract';
import { type Call, handle, handleInSteps, type Route, type Stored } from '@webgestor/server';
import { findNetwork, requireNetwork } from '@webgestor/stores/server';
import { isPassword } from '../passwords/hashing.server.ts';
import { signInContract, WRONG_CREDENTIALS } from './sign-in.contract.ts';
import { throttled } from './throttle.server.ts';
import { issueToken, revokeToken } from './tokens.server.ts';

export interface Credentials {
  cpf: string;
  senha: string;
}

/** What only the program that serves the panel knows. It matters while the sample chain is served. */
export interface Installation {
  /** Credentials that the sign-in page may display. */
  shown: Credentials | null;
  /** A real network exists beside the sample. */
  hasNetwork: boolean;
}

/** The active user with these credentials. Guesses are throttled, and only the right one learns of a deactivation. */
export async function identify({ runtime, address }: Call, { cpf, senha }: Credentials): Promise<Stored<'usuarios'>> {
  const identified = await throttled(runtime, { cpf, address }, async () => {
    const user = await runtime.database.selectFrom('usuarios').selectAll().where('cpf', '=', cpf).executeTakeFirst();
    if ((await isPassword(senha, user?.senha_hash)) && user) return user;
    throw refusal(WRONG_CREDENTIALS, 'Erro ao identificar usuário', { status: 401 });
  });
  if (identified.ativo) return identified;
  throw refusal('user-inactive', 'Este usuário foi desativado. Fale com um administrador da rede.', { status: 403 });
}

const signIn = handleInSteps(signInContract.signIn, async (credentials, call) => {
  const { usuario_id, usuario, cpf } = await identify(call, credentials);
  const { rede } = await requireNetwork(call.runtime.database);
  return { token: await issueToken(call.runtime, usuario_id), rede, usuario_id, usuario, cpf };
});

const signOut = handleInSteps(signInContract.signOut, async (_input, { runtime, token = '' }) => {
  await revokeToken(runtime, token);
  return {};
});

export function signInRoutes({ shown, hasNetwork }: Installation): Route[] {
  const installation = handle(signInContract.installation, async (_input, { tx, surroundings }) => {
    const network = await findNetwork(tx);
    const demonstracao = network?.demonstracao ?? false;
    return {
      rede_criada: network !== undefined,
      demonstracao,
      cria_rede: demonstracao ? !hasNetwork : network === undefined,
      envia_email: surroundings.mailer !== null,
      links: surroundings.links,
      senha_minima: surroundings.minPasswordLength,
      credenciais: demonstracao ? shown : null,
    };
  });
  return [signIn, signOut, installation];
}
