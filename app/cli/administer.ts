import askPassword from '@inquirer/password';
import { hashPassword, setPassword } from '@webgestor/access/server';
import { decodeInput, field, notFound, refusal } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import { transact } from '@webgestor/server';
import { addStore, allStores, issueStoreKey } from '@webgestor/stores/server';
import { z } from 'zod';
import { createNetwork } from '../server/create-network.ts';
import { readSettings } from '../server/settings.ts';
import { withDatabase, withNetwork } from './with-network.ts';

const name = field.requiredText(60);
const storeOptions = z.object({ name, cnpj: field.cnpj, uf: field.state });
const setUpOptions = storeOptions.extend({ network: name, store: name, cpf: field.cpf, email: field.email });

async function promptPassword(): Promise<string> {
  if (!process.stdin.isTTY)
    throw refusal('no-password', 'Informe a senha na variável WEBGESTOR_PASSWORD, ou rode o comando em um terminal.');
  const password = await askPassword({ message: 'Senha:', mask: true });
  if (password !== (await askPassword({ message: 'Repita a senha:', mask: true })))
    throw refusal('passwords-differ', 'As duas senhas são diferentes.');
  return password;
}

async function newPasswordHash(): Promise<string> {
  return hashPassword(
    process.env.WEBGESTOR_PASSWORD || (await promptPassword()),
    readSettings().WEBGESTOR_MIN_PASSWORD,
  );
}

export async function setUp(options: unknown): Promise<void> {
  const { network, store, cnpj, uf, name: usuario, cpf, email } = decodeInput(setUpOptions, options);
  const founding = {
    network: { rede: network, demonstracao: false },
    store: { fantasia: store, cnpj, estado: uf },
    administrator: { usuario, cpf, email },
    passwordHash: await newPasswordHash(),
  };
  await withDatabase((runtime, actor) => transact(runtime, actor, (work) => createNetwork(work, founding)));
  console.log(`A rede foi criada. Inicie o servidor e entre com o CPF ${formatTaxId(cpf)}.`);
}

export async function registerStore(options: unknown): Promise<void> {
  const { name: fantasia, cnpj, uf } = decodeInput(storeOptions, options);
  const store = await withNetwork((runtime, actor) =>
    transact(runtime, actor, (work) => addStore(work, { fantasia, cnpj, estado: uf })),
  );
  console.log(`Loja ${store.fantasia} cadastrada com o código ${store.filial_id}.`);
}

/** Only the key goes to the output, so that a script can take it. */
export async function issueKey(typedCnpj: string): Promise<void> {
  const { cnpj } = decodeInput(z.object({ cnpj: field.cnpj }), { cnpj: typedCnpj });
  const key = await withNetwork((runtime, actor) =>
    transact(runtime, actor, async (work) => {
      const store = (await allStores(work.tx)).find((each) => each.cnpj === cnpj);
      if (!store) throw notFound(`Nenhuma loja tem o CNPJ ${formatTaxId(cnpj)}.`);
      return issueStoreKey(work, store.filial_id);
    }),
  );
  console.log(key);
  console.error('Guarde esta chave: ela não será mostrada de novo. A anterior, se havia, deixou de valer.');
}

export async function resetPassword(typedCpf: string): Promise<void> {
  const { cpf } = decodeInput(z.object({ cpf: field.cpf }), { cpf: typedCpf });
  const passwordHash = await newPasswordHash();
  await withNetwork((runtime, actor) => transact(runtime, actor, (work) => setPassword(work, cpf, passwordHash)));
  console.log(`Senha do CPF ${formatTaxId(cpf)} alterada. As suas sessões foram encerradas.`);
}
