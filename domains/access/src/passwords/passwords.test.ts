import { completeTaxId } from '@webgestor/core';
import { ADMINISTRATOR, BRANCH, startMailbox, startNetwork, STRANGER } from '@webgestor/testing';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { accountContract } from '../account/account.contract.ts';
import { auditContract } from '../audit/audit.contract.ts';
import { menuContract } from '../menu/menu.contract.ts';
import { sellers } from '../sellers/sellers.contract.ts';
import { signUpContract } from '../sign-up/sign-up.contract.ts';
import { usersContract } from '../users/users.contract.ts';
import { passwordsContract } from './passwords.contract.ts';

const { cpf } = ADMINISTRATOR;
const senha = 'SEGREDO novo';
const owner = { cpf, email: 'DONA@example.com' };

let network, mailbox;
beforeEach(async () => {
  mailbox = await startMailbox();
  network = await startNetwork({
    settings: { SMTP_URL: mailbox.url, WEBGESTOR_PUBLIC_URL: 'https://painel.example.com/' },
  });
});
afterEach(() => mailbox.close());

const codeIn = (text) =>
  /https:\/\/painel\.example\.com\/painelwebgestor\/auth\/redefinir\?codigo=([\w-]+)/.exec(text)[1];
const reset = (codigo, typed = senha) => network.visitor(passwordsContract.reset, { codigo, senha: typed });

async function mailedCode() {
  await network.visitor(passwordsContract.forgot, owner);
  const { to, text } = await mailbox.next();
  expect(to).toEqual(['dona@example.com']);
  return codeIn(text);
}

describe('a reset link', () => {
  test('comes by e-mail, survives a weak password, works once and ends every session', async () => {
    const code = await mailedCode();
    expect((await network.refusalOf(() => reset(code, 'curta'))).field).toBe('senha');
    const outcomes = await Promise.allSettled([reset(code), reset(code)]);
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(['dead-link', undefined]);
    await expect(network.api(menuContract.read, {})).rejects.toThrow('expired');
    expect((await network.signIn({ cpf, senha })).usuario).toBe('Dona');
  });

  test('expires after two hours, or when a newer one is made', async () => {
    const [older, newer] = [await mailedCode(), await mailedCode()];
    expect((await network.refusalOf(() => reset(older))).code).toBe('dead-link');
    network.clock.pass(120);
    expect((await network.refusalOf(() => reset(newer))).code).toBe('dead-link');
  });

  test('is not sent to another address, and the answer does not tell', async () => {
    const answers = [];
    for (const given of [
      { ...owner, email: 'outra@example.com' },
      { ...owner, cpf: completeTaxId('999000111') },
      owner,
    ])
      answers.push((await network.visitor(passwordsContract.forgot, given)).msg);
    await mailbox.next();
    expect([new Set(answers).size, mailbox.mails]).toEqual([1, []]);
  });

  test('cannot be asked for without end', async () => {
    for (let count = 0; count < 3; count += 1) await mailedCode();
    expect((await network.refusalOf(() => network.visitor(passwordsContract.forgot, owner))).status).toBe(429);
  });

  test('is issued by an administrator when no mail can be sent', async () => {
    network = await startNetwork({
      settings: { SMTP_URL: 'smtp://mail.example.com', WEBGESTOR_PUBLIC_URL: 'https://painel.example.com' },
    });
    expect((await network.refusalOf(() => network.visitor(passwordsContract.forgot, owner))).code).toBe('no-mail');
    await reset(codeIn((await network.api(passwordsContract.issueLink, { usuario_id: 1 })).link));
    expect((await network.signIn({ cpf, senha })).usuario_id).toBe(1);
  });
});

describe("one's own account", () => {
  test('a password change needs the current one, and guesses at it are throttled', async () => {
    await network.visitor(passwordsContract.change, { cpf, senha_atual: ADMINISTRATOR.senha, senha });
    const statuses = [];
    for (let guess = 0; guess < 9; guess += 1)
      statuses.push(
        (
          await network.refusalOf(() =>
            network.visitor(passwordsContract.change, { cpf, senha_atual: ADMINISTRATOR.senha, senha }),
          )
        ).status,
      );
    expect(statuses).toEqual([...Array(8).fill(401), 429]);
  });

  test('preferences need no password, and a new e-mail address does', async () => {
    const { api, email } = await network.userWith([]);
    const account = { usuario: 'Balcão', email, linhas_por_pagina: 50 };
    await api(accountContract.update, account);
    expect(await api(menuContract.read, {})).toMatchObject({ usuario: 'Balcão', linhas_por_pagina: 50 });
    const moved = { ...account, email: 'novo@example.com' };
    expect((await network.refusalOf(() => api(accountContract.update, moved))).field).toBe('senha_atual');
    await api(accountContract.update, { ...moved, senha_atual: ADMINISTRATOR.senha });
    expect((await api(accountContract.read, {})).email).toBe('novo@example.com');
  });
});

describe('an access request', () => {
  const applicant = {
    cnpj: BRANCH.cnpj,
    usuario: 'Estoque',
    cpf: completeTaxId('300000002'),
    email: 'estoque@example.com',
    senha,
  };
  const waiting = async (api = network.api) => (await api(signUpContract.requests, {})).lista;

  test('gives nothing until it is approved, and then the chosen password works', async () => {
    await network.visitor(signUpContract.request, applicant);
    await expect(network.signIn(applicant)).rejects.toThrow('Erro ao identificar usuário');
    expect(await waiting((await network.userWith('Gerente', [1])).api)).toEqual([]);

    const [request] = await waiting();
    const approve = (more) =>
      network.api(usersContract.create, { ...request, perfil_id: 5, lojas: { 2: true }, ...more });
    expect((await network.refusalOf(() => approve({ cpf: completeTaxId('300000003') }))).code).toBe('other-cpf');
    await approve();
    expect([(await network.signIn(applicant)).usuario, await waiting()]).toEqual(['Estoque', []]);
  });

  test('may be declined, and must name a store of the network', async () => {
    expect(
      (await network.refusalOf(() => network.visitor(signUpContract.request, { ...applicant, cnpj: STRANGER.cnpj })))
        .field,
    ).toBe('cnpj');
    await network.visitor(signUpContract.request, applicant);
    await network.api(signUpContract.decline, (await waiting())[0]);
    expect(await waiting()).toEqual([]);
  });

  test('is the only way in once there is a network, whatever the code', async () => {
    const founding = { ...applicant, rede: 'Outra', fantasia: 'Outra', estado: 'SP' };
    const found = (codigo) => () => network.visitor(signUpContract.found, { ...founding, codigo });
    expect((await network.refusalOf(found('0123456789abcdef'))).code).toBe('wrong-code');
    expect((await network.refusalOf(found(network.runtime.surroundings.vault.codeFor('founding')))).code).toBe(
      'network-exists',
    );
  });
});

test('no answer, log line or audit row holds a password, its hash or a reset code', async () => {
  const { api, visitor } = network;
  const person = { usuario: 'Caixa', cpf: completeTaxId('300000001'), email: 'caixa@example.com', senha };
  const seller = {
    vendedor: 'Balcão',
    cpf: person.cpf,
    filial_id: 1,
    fator_comissao: '100',
    senha,
    fp: true,
    senha_fp: senha,
  };
  const { usuario_id } = await api(usersContract.create, { ...person, perfil_id: 5 });
  await api(usersContract.update, { ...person, usuario_id, perfil_id: 4 });
  const { vendedor_id } = await api(sellers.create, seller);
  await api(sellers.update, { ...seller, vendedor_id });
  await visitor(signUpContract.request, { ...person, cnpj: BRANCH.cnpj });
  await visitor(signUpContract.request, { ...person, cnpj: BRANCH.cnpj });
  await api(signUpContract.decline, { solicitacao_id: 1 });
  const code = codeIn((await api(passwordsContract.issueLink, { usuario_id })).link);
  await reset(code);
  await visitor(passwordsContract.change, { cpf: person.cpf, senha_atual: senha, senha });

  const paths = [
    `cadastros/usuarios/${usuario_id}`,
    ...[usersContract.list, sellers.list, signUpContract.requests, accountContract.read, auditContract.list].map(
      ({ path }) => path,
    ),
  ];
  const answers = await Promise.all(
    paths.map((path) =>
      network.server.inject({ url: `/webgestor/api/${path}`, headers: { authentication: network.token } }),
    ),
  );
  expect(answers.map(({ statusCode }) => statusCode)).toEqual(paths.map(() => 200));
  const [{ senha_fp_cifrada }] = await network.rows('select * from vendedores');
  const everything = JSON.stringify([
    answers.map(({ body }) => body),
    network.logs,
    await network.rows('select * from auditoria'),
  ]);
  for (const secret of ['SEGREDO', ADMINISTRATOR.senha, '$argon2', senha_fp_cifrada, code, network.token])
    expect(everything).not.toContain(secret);
});
