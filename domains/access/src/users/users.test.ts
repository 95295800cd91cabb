import { completeTaxId } from '@webgestor/core';
import { ADMINISTRATOR, startNetwork } from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { menuContract } from '../menu/menu.contract.ts';
import { passwordsContract } from '../passwords/passwords.contract.ts';
import { allControls, profiles } from '../profiles/profiles.contract.ts';
import { usersContract } from './users.contract.ts';

const SENHA = 'uma senha longa';
const newcomer = {
  usuario: 'Caixa',
  cpf: completeTaxId('300000001'),
  email: 'caixa@example.com',
  perfil_id: 5,
  senha: SENHA,
  confirma_senha: SENHA,
  lojas: { 1: true, 2: false },
};

let network;
beforeEach(async () => {
  network = await startNetwork();
});

async function formOf(usuario_id) {
  const { lista, lojas } = await network.api(usersContract.read, { usuario_id });
  return { ...lista[0], lojas };
}
const change = async (usuario_id, changes, api = network.api) =>
  api(usersContract.update, { ...(await formOf(usuario_id)), ...changes });

describe('users', () => {
  test('a new user signs in to their stores, and a blank password keeps the old one', async () => {
    const { usuario_id } = await network.api(usersContract.create, newcomer);
    await change(usuario_id, { usuario: 'Caixa 1', senha: '', confirma_senha: '' });
    expect(await formOf(usuario_id)).toMatchObject({
      usuario: 'Caixa 1',
      nome_perfil: 'Consulta',
      ativo: true,
      lojas: { 1: true, 2: false },
      versao: 2,
    });
    expect((await network.signIn({ cpf: newcomer.cpf, senha: SENHA })).usuario).toBe('Caixa 1');
  });

  test.each([
    [{ cpf: ADMINISTRATOR.cpf }, 'cpf', 'Já existe um usuário com este CPF.'],
    [{ cpf: '12345678900' }, 'cpf', 'CPF válido'],
    [{ senha: SENHA, confirma_senha: 'outra senha' }, 'confirma_senha', 'dados incompletos'],
    [{ senha: 'curta', confirma_senha: 'curta' }, 'senha', 'ao menos 8 caracteres'],
    [{ perfil_id: 99 }, 'perfil_id', 'Informe as permissões do usuário'],
    [{ lojas: { 9: true } }, undefined, 'não existe mais'],
  ])('%j is refused, for a new user and for an old one', async (changes, field, text) => {
    const refused = { field, message: expect.stringContaining(text) };
    expect(await network.refusalOf(() => network.api(usersContract.create, { ...newcomer, ...changes }))).toMatchObject(
      refused,
    );
    const { usuario_id } = await network.api(usersContract.create, newcomer);
    expect(await network.refusalOf(() => change(usuario_id, changes))).toMatchObject(refused);
  });

  test("a save over someone else's newer change is refused", async () => {
    const stale = await formOf(1);
    await change(1, { usuario: 'Sócia' });
    expect(await network.refusalOf(() => network.api(usersContract.update, stale))).toMatchObject({
      code: 'stale-version',
      status: 409,
    });
  });

  test.each([[{ ativo: false }], [{ senha: SENHA }]])('%j ends their sessions for good', async (changes) => {
    const user = await network.userWith('Consulta');
    await change(user.usuario_id, changes);
    await change(user.usuario_id, { ativo: true });
    await expect(user.api(menuContract.read, {})).rejects.toThrow('expired');
  });

  test('the last active administrator stays, even when two remove each other at once', async () => {
    for (const changes of [{ ativo: false }, { perfil_id: 2 }]) {
      expect((await network.refusalOf(() => change(1, changes))).code).toBe('last-administrator');
    }
    const other = await network.userWith('Administrador');
    await Promise.allSettled([change(other.usuario_id, { perfil_id: 2 }), change(1, { perfil_id: 2 }, other.api)]);
    expect(await network.rows('select from usuarios where perfil_id = 1')).toHaveLength(1);
  });
});

describe('a manager of one store', () => {
  const HELD = ['Dashboard', 'Usuarios', 'Usuarios.gravar', 'Perfis', 'Perfis.gravar'];
  let manager;
  beforeEach(async () => {
    manager = await network.userWith(HELD, [1]);
    await network.rows(
      `update usuarios set relatorios_liberados = array_remove(relatorios_liberados, 101) where usuario_id = ${manager.usuario_id}`,
    );
  });
  const statusOf = async (attempt) => (await network.refusalOf(attempt)).status;

  test('adds a peer, who starts with the same reports', async () => {
    const { usuario_id } = await manager.api(usersContract.create, { ...newcomer, perfil_id: manager.perfil_id });
    expect((await formOf(usuario_id)).relatorios).toEqual([101]);
    expect((await manager.api(passwordsContract.issueLink, { usuario_id })).link).toContain('/auth/redefinir?codigo=');
  });

  test.each([[{ perfil_id: 1 }], [{ perfil_id: 2 }], [{ lojas: { 1: true, 2: true } }], [{ relatorios: [] }]])(
    'cannot give %j to themselves or to anyone',
    async (more) => {
      expect(await statusOf(() => change(manager.usuario_id, more, manager.api))).toBe(403);
      expect(
        await statusOf(() => manager.api(usersContract.create, { ...newcomer, perfil_id: manager.perfil_id, ...more })),
      ).toBe(403);
    },
  );

  test('cannot take over an account that holds more', async () => {
    const stronger = [
      1,
      (await network.userWith(['Produtos'], [1])).usuario_id,
      (await network.userWith([], [2])).usuario_id,
    ];
    for (const usuario_id of stronger) {
      const takeover = {
        email: 'meu@example.com',
        senha: SENHA,
        perfil_id: manager.perfil_id,
        lojas: { 1: true },
        relatorios: [101],
      };
      expect((await manager.api(usersContract.read, { usuario_id })).alteravel).toBe(false);
      expect(await statusOf(() => change(usuario_id, takeover, manager.api))).toBe(403);
      expect(await statusOf(() => manager.api(passwordsContract.issueLink, { usuario_id }))).toBe(403);
    }
  });

  test('cannot widen their own profile, nor change one that holds more or is used elsewhere', async () => {
    const save = (perfil_id, permissoes) => () =>
      manager.api(profiles.update, { perfil_id, nome_perfil: 'Outro', permissoes });
    expect(await statusOf(save(manager.perfil_id, [...HELD, 'Produtos']))).toBe(403);
    expect(await statusOf(save(2, []))).toBe(403);
    expect(await statusOf(save((await network.userWith([], [2])).perfil_id, ['Dashboard']))).toBe(403);
  });

  test('sees which reports are switched off', async () => {
    const [{ relatorios }] = (await manager.api(usersContract.reports, {})).lista;
    expect(relatorios.slice(0, 2).map(({ status }) => status)).toEqual([false, true]);
  });
});

describe('profiles', () => {
  test('an action brings its screen, and a change applies at the next request', async () => {
    const user = await network.userWith(['Dashboard']);
    await network.api(profiles.update, {
      perfil_id: user.perfil_id,
      nome_perfil: 'Estoque',
      permissoes: ['Produtos.precos'],
    });
    expect((await user.api(menuContract.read, {})).permissoes).toEqual([
      'BemVindo',
      'Produtos',
      'Produtos.precos',
      'Usuario',
    ]);
    expect((await network.api(profiles.read, user)).lista[0]).toMatchObject({
      Vazia: true,
      usuarios: 1,
      controles: [{ nome: 'Cadastros', itens: [{ nome: 'Produtos' }, { nome: 'Alterar preços' }] }],
    });
  });

  test('a profile can be changed while users are being given it', async () => {
    const saves = Array.from({ length: 8 }, (_, index) => [
      network.api(usersContract.create, {
        ...newcomer,
        cpf: completeTaxId(`30000010${index}`),
        senha: '',
        confirma_senha: '',
      }),
      network.api(profiles.update, { perfil_id: 5, nome_perfil: `Consulta ${index}`, permissoes: [] }),
    ]);
    await Promise.all(saves.flat());
    expect((await network.api(profiles.read, { perfil_id: 5 })).lista[0]).toMatchObject({ usuarios: 8, versao: 9 });
  });

  test('every permission has an id of its own', async () => {
    const items = (await network.api(allControls, {})).lista.flatMap(({ itens }) => itens);
    expect(new Set(items.map(({ controle_item_id }) => controle_item_id)).size).toBe(items.length);
  });

  test("the administrator's cannot change, one in use cannot go, and a permission must exist", async () => {
    const { perfil_id } = await network.userWith([]);
    const attempts = [
      () => network.api(profiles.update, { perfil_id: 1, nome_perfil: 'Chefe', permissoes: [] }),
      () => network.api(profiles.remove, { perfil_id }),
      () => network.api(profiles.create, { nome_perfil: 'Novo', permissoes: ['Tudo'] }),
    ];
    const codes = [];
    for (const attempt of attempts) codes.push((await network.refusalOf(attempt)).code);
    expect(codes).toEqual(['administrator-profile', 'in-use', 'unknown-permission']);
  });
});
