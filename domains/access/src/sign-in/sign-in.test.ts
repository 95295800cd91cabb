import { createClient } from '@webgestor/contract';
import { completeTaxId, formatTaxId } from '@webgestor/core';
import { ADMINISTRATOR, scriptedDialogs, startNetwork } from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { waitFor } from 'xstate';
import { menuContract } from '../menu/menu.contract.ts';
import { signUpContract } from '../sign-up/sign-up.contract.ts';
import { startSession } from './start-session.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
});

const statusWith = async (authentication, headers = {}) =>
  (await network.server.inject({ url: '/webgestor/api/menu/menu.php', headers: { authentication, ...headers } }))
    .statusCode;
const failure = (credentials) => network.signIn(credentials).catch(({ status, message }) => [status, message]);

test('a CPF signs in with or without its mask, and only a hash of the token is stored', async () => {
  const session = await network.signIn({ ...ADMINISTRATOR, cpf: formatTaxId(ADMINISTRATOR.cpf) });
  expect(session).toMatchObject({ rede: 'Rede Modelo', usuario: 'Dona', usuario_id: 1, cpf: ADMINISTRATOR.cpf });
  expect(JSON.stringify(await network.rows('select * from sessoes'))).not.toContain(session.token);
  expect((await network.rows('select senha_hash from usuarios'))[0].senha_hash).toMatch(/^\$argon2id\$/);
});

test('an unknown CPF answers like a wrong password', async () => {
  expect(await failure({ ...ADMINISTRATOR, senha: 'errada' })).toEqual([401, 'Erro ao identificar usuário']);
  expect(await failure({ ...ADMINISTRATOR, cpf: '000' })).toEqual([401, 'Erro ao identificar usuário']);
});

test('a deactivated user is told so, only with the right password and only while guesses are allowed', async () => {
  const { cpf, usuario_id } = await network.userWith('Gerente');
  await network.rows(`update usuarios set ativo = false where usuario_id = ${usuario_id}; delete from sessoes`);
  const right = { cpf, senha: ADMINISTRATOR.senha };
  expect(await failure(right)).toEqual([403, 'Este usuário foi desativado. Fale com um administrador da rede.']);
  expect(await network.rows('select * from sessoes')).toEqual([]);
  for (let guess = 0; guess < 8; guess += 1)
    expect(await failure({ cpf, senha: 'errada' })).toEqual([401, 'Erro ao identificar usuário']);
  expect((await failure(right))[0]).toBe(429);
});

test('guesses at one CPF are throttled, even all at once, until a quarter of an hour passes', async () => {
  const guesses = await Promise.all(
    Array.from({ length: 12 }, (_, index) => failure({ ...ADMINISTRATOR, senha: `palpite ${index}` })),
  );
  expect(guesses.filter(([status]) => status === 401)).toHaveLength(8);
  expect((await failure(ADMINISTRATOR))[0]).toBe(429);
  network.clock.pass(16);
  expect(await network.signIn(ADMINISTRATOR)).toHaveProperty('token');
});

describe('guesses across CPFs', () => {
  /** Signs in over a connection from `remoteAddress`, and gives the status. */
  const from = async (remoteAddress, forwarded, payload = ADMINISTRATOR) =>
    (
      await network.server.inject({
        method: 'POST',
        url: '/webgestor/api/login/login.php',
        remoteAddress,
        headers: forwarded ? { 'x-forwarded-for': forwarded } : {},
        payload,
      })
    ).statusCode;
  async function guess(count, remoteAddress, forwarded = () => undefined) {
    for (let index = 0; index < count; index += 1)
      expect(await from(remoteAddress, forwarded(index), { cpf: String(index), senha: 'x' })).toBe(401);
  }

  test('are throttled by address, which a direct caller cannot forge', async () => {
    await guess(40, '192.0.2.7', (index) => `198.51.100.${index}`);
    expect([await from('192.0.2.7', '127.0.0.1'), await from('127.0.0.1', '198.51.100.1')]).toEqual([429, 200]);
  });

  test('through a proxy on this machine lock out only their sender, whatever port or addresses come with it', async () => {
    await guess(40, '127.0.0.1', (index) => `198.51.100.${index}, 192.0.2.7:${5000 + index}`);
    expect([await from('::1', '192.0.2.7'), await from('::ffff:127.0.0.1', '192.0.2.8')]).toEqual([429, 200]);
  });

  test('through a proxy that does not name its callers lock nobody else out', async () => {
    await guess(41, '::ffff:127.0.0.1');
    expect(await from('::ffff:127.0.0.1')).toBe(200);
  });
});

test.each([
  ['192.0.2.7', [429, 400]],
  [undefined, [400, 400]],
])('public forms through a proxy are limited for each caller that it names: %s', async (caller, statuses) => {
  const ask = (forwarded) =>
    createClient({
      ...network.connection,
      fetch(request) {
        if (forwarded) request.headers.set('x-forwarded-for', forwarded);
        return network.connection.fetch(request);
      },
    })(signUpContract.request, {
      ...ADMINISTRATOR,
      usuario: 'Visita',
      email: 'visita@example.com',
      confirma_senha: ADMINISTRATOR.senha,
      cnpj: completeTaxId('990000000001'),
    }).catch(({ status }) => status);
  for (let form = 0; form < 20; form += 1) await ask(caller);
  expect([await ask(caller), await ask('192.0.2.8')]).toEqual(statuses);
});

test('use keeps a token alive, and polling does not', async () => {
  network.clock.pass(100);
  expect(await statusWith(network.token)).toBe(200);
  network.clock.pass(100);
  expect(await statusWith(network.token, { 'x-background': '1' })).toBe(200);
  network.clock.pass(21);
  expect(await statusWith(network.token)).toBe(401);
});

test('the menu lists only what the profile allows, as of this request', async () => {
  const { api, perfil_id } = await network.userWith(['Produtos']);
  const screens = async () =>
    (await api(menuContract.readByPost, {})).menu.flatMap(({ itens }) => itens.map(({ component }) => component));
  expect(await screens()).toEqual(['BemVindo', 'Produtos', 'Usuario']);
  await network.rows(`update perfis set permissoes = '{Dashboard}' where perfil_id = ${perfil_id}`);
  expect(await screens()).toEqual(['Dashboard', 'BemVindo', 'Usuario']);
});

describe('the session in the browser', () => {
  async function signedIn(kept = new Map()) {
    const dialogs = scriptedDialogs();
    const storage = {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    };
    const { session, api } = startSession({ ...network.connection, dialogs, storage });
    const reach = (state) => waitFor(session, (snapshot) => snapshot.matches(state));
    if (kept.size === 0) {
      session.send({ type: 'SIGN_IN', ...ADMINISTRATOR });
      await reach('active');
    }
    return { session, api, reach, kept, said: dialogs.said };
  }

  test('a call that meets an expiry waits for the password, then goes through', async () => {
    const { session, api, reach, said } = await signedIn();
    network.clock.pass(121);
    const call = api(menuContract.read, {});
    expect((await reach('interrupted')).context.interruption).toBe('expired');

    session.send({ type: 'RESUME', senha: '' });
    expect(session.getSnapshot().context.error).toBe('Por favor insira a senha');
    session.send({ type: 'RESUME', senha: 'errada' });
    expect((await reach({ interrupted: 'typing' })).context.error).toBe('Senha inválida !!');
    session.send({ type: 'RESUME', senha: ADMINISTRATOR.senha });
    expect(await call).toMatchObject({ administrador: true });
    expect(said).toEqual(['Sessão retomada | Login efetuado com sucesso!']);
  });

  test.each(['LOCK', 'SIGN_OUT'])('%s kills the token on the server', async (type) => {
    const { session, kept } = await signedIn();
    const token = kept.get('token');
    session.send({ type });
    expect(kept.has('token')).toBe(false);
    await expect.poll(() => statusWith(token)).toBe(401);
  });

  test('a lock survives a reload', async () => {
    const { session, kept } = await signedIn();
    session.send({ type: 'LOCK' });
    expect((await signedIn(kept)).session.getSnapshot().value).toEqual({ interrupted: 'typing' });
  });

  test('a failed sign-in says so, and can be tried again', async () => {
    const { session, reach, said } = await signedIn();
    session.send({ type: 'SIGN_OUT' });
    session.send({ type: 'SIGN_IN', cpf: '1', senha: 'x' });
    await reach({ signedOut: 'typing' });
    expect(said).toEqual(['Atenção! | Erro ao identificar usuário']);
  });
});
