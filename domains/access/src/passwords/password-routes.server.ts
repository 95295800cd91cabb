import { asRefusal, PANEL_PREFIX, refusal } from '@webgestor/contract';
import { excluded } from '@webgestor/database';
import {
  type Actor,
  audit,
  type Call,
  digest,
  handle,
  handleInSteps,
  newToken,
  NOBODY,
  type Stored,
  transact,
  type Work,
} from '@webgestor/server';
import { requireNetwork } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { WRONG_CREDENTIALS } from '../sign-in/sign-in.contract.ts';
import { identify } from '../sign-in/sign-in.server.ts';
import { countAttempt } from '../sign-in/throttle.server.ts';
import { lockRights, requireMayManage } from '../users/rights.server.ts';
import { findUser } from '../users/save-user.server.ts';
import { hashConfirmed } from './hashing.server.ts';
import { passwordsContract } from './passwords.contract.ts';
import { setPassword } from './set-password.server.ts';

const LINK_HOURS = 2;
const CHANGED = { msg: 'Senha alterada. Entre com a nova senha.' };

type User = Pick<Stored<'usuarios'>, 'usuario_id' | 'usuario' | 'cpf'>;

const actorOf = ({ usuario_id, usuario }: User): Actor => ({ ...NOBODY, userId: usuario_id, name: usuario });

/** A user has one link at a time. */
async function createLink({ tx, now, surroundings }: Work, usuario_id: number): Promise<string> {
  const code = newToken();
  await tx
    .insertInto('links_senha')
    .values({ usuario_id, token_hash: digest(code), expira_em: new Date(now.getTime() + LINK_HOURS * 3_600_000) })
    .onConflict((conflict) => conflict.column('usuario_id').doUpdateSet(excluded('token_hash', 'expira_em')))
    .execute();
  return `${surroundings.origin}${PANEL_PREFIX}/auth/redefinir?codigo=${code}`;
}

/** Checks a password that a form asked for, and marks that field when it is wrong. */
export function confirmPassword(call: Call, cpf: string, senha: string): Promise<User> {
  return identify(call, { cpf, senha }).catch((error: unknown) => {
    throw asRefusal(error)?.code === WRONG_CREDENTIALS
      ? refusal(WRONG_CREDENTIALS, 'Senha inválida !!', { status: 401, field: 'senha_atual' })
      : error;
  });
}

const forgot = handleInSteps(passwordsContract.forgot, async ({ cpf, email }, { runtime, address, report }) => {
  const { mailer } = runtime.surroundings;
  if (!mailer)
    throw refusal('no-mail', 'Este servidor não envia e-mails. Peça um link de nova senha a um administrador da rede.');
  await countAttempt(runtime, 'formsFromAddress', address);
  await countAttempt(runtime, 'linksForCpf', cpf);

  const mail = await transact(runtime, NOBODY, async (work) => {
    const user = await work.tx
      .selectFrom('usuarios')
      .selectAll()
      .where('cpf', '=', cpf)
      .where('ativo', '=', true)
      .where(sql<boolean>`lower(email) = lower(${email})`)
      .executeTakeFirst();
    if (!user) return null;
    const { rede } = await requireNetwork(work.tx);
    const lines = [
      `Olá, ${user.usuario}.`,
      `Para escolher uma nova senha no WebGestor de ${rede}, abra este link. Ele vale por ${LINK_HOURS} horas e uma só vez.`,
      await createLink(work, user.usuario_id),
      'Se você não pediu uma nova senha, ignore esta mensagem: a atual continua valendo.',
    ];
    return { to: user.email, subject: 'Sua nova senha do WebGestor', text: lines.join('\n\n') };
  });
  // Waiting for the mail server would tell, by the delay, that the user exists.
  if (mail) mailer(mail).catch(report);
  return { msg: 'Se o CPF e o e-mail conferem com o cadastro, o link chega em alguns minutos.' };
});

const reset = handle(passwordsContract.reset, async (typed, work) => {
  const link = await work.tx
    .deleteFrom('links_senha')
    .where('token_hash', '=', digest(typed.codigo))
    .where('expira_em', '>', work.now)
    .returning('usuario_id')
    .executeTakeFirst();
  if (!link) throw refusal('dead-link', 'Este link expirou ou já foi usado. Peça outro.');
  const user = await findUser(work.tx, link.usuario_id);
  await setPassword({ ...work, actor: actorOf(user) }, user.cpf, await hashConfirmed(typed, work.surroundings));
  return CHANGED;
});

const change = handleInSteps(passwordsContract.change, async (typed, call) => {
  const user = await confirmPassword(call, typed.cpf, typed.senha_atual);
  const passwordHash = await hashConfirmed(typed, call.runtime.surroundings);
  await transact(call.runtime, actorOf(user), (work) => setPassword(work, user.cpf, passwordHash));
  return CHANGED;
});

const issueLink = handle(passwordsContract.issueLink, async ({ usuario_id }, work) => {
  await lockRights(work.tx);
  const user = await findUser(work.tx, usuario_id);
  await requireMayManage(work, [user]);
  await audit(work, {
    action: 'gerar link de senha',
    entity: 'usuarios',
    record: usuario_id,
    description: user.usuario,
  });
  return { link: await createLink(work, usuario_id), horas: LINK_HOURS };
});

export const passwordRoutes = [forgot, reset, change, issueLink];
