import { forbidden, type InputOf, type OutputOf, pluck, pluralise, refusal } from '@webgestor/contract';
import { decimal, type IsoDate, sum } from '@webgestor/core';
import type { OfxAccount, OfxFile } from '@webgestor/files';
import { BANKS } from '@webgestor/payables/contract';
import { audit, requirePermission, type Work } from '@webgestor/server';
import { hasEveryStore } from '@webgestor/stores/server';
import { uniqBy } from 'es-toolkit';
import { type AccountInput, MAY_SAVE_ACCOUNTS } from '../accounts/accounts.contract.ts';
import { prepareAccount } from '../accounts/accounts.server.ts';
import { type Account, allAccounts, bankAccount, visibleAccounts } from '../accounts/find-accounts.server.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { MAY_RECONCILE } from '../reconciliation/reconciliation.contract.ts';
import { todayOf } from '../today.server.ts';
import { describeLoad, type LoadedStatement, type statementsContract } from './statements.contract.ts';
import { storeStatement } from './store-statement.server.ts';

const plain = (code: string | null): string =>
  (code ?? '')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replace(/^0+/, '');

const keyOf = ({ bank, number }: OfxAccount): string => `${plain(bank)}/${plain(number)}`;

/** The account that a person said it is, or else the only one with its number. */
function accountFor(told: OfxAccount, accounts: readonly Account[]): Account | undefined {
  const alike = accounts.filter(
    ({ numero_conta, codigo_banco }) =>
      plain(numero_conta) !== '' &&
      plain(numero_conta) === plain(told.number) &&
      (!codigo_banco || !told.bank || plain(codigo_banco) === plain(told.bank)),
  );
  return accounts.find(({ chave_ofx }) => chave_ofx === keyOf(told)) ?? (alike.length === 1 ? alike[0] : undefined);
}

/** An account that opens as its statement begins, with the balance from which its rows lead to the bank's. */
function proposalFor(told: OfxAccount, today: IsoDate, filial_id: number | null): AccountInput {
  const { bank, number, isCard, rows, balance, balanceDate } = told;
  const name = BANKS.find(({ value }) => value === Number(bank))?.label.split(' · ')[1];
  const moved = sum(rows.flatMap(({ date, amount }) => (date <= balanceDate! && date <= today ? amount : [])));
  return {
    conta_financeira: `${(isCard ? 'Cartão' : (name ?? 'Conta')).slice(0, 36)} ${number.slice(-23)}`.trim(),
    tipo_conta: isCard ? 'cartao' : 'banco',
    filial_id,
    codigo_banco: bank?.padStart(3, '0') ?? null,
    numero_conta: number,
    chave_ofx: keyOf(told),
    data_abertura: [...pluck(rows, 'date'), balanceDate ?? today, today].sort()[0]!,
    saldo_inicial: balance === null ? '0.00' : decimal(balance).minus(moved).toFixed(2),
  };
}

const MOST_NAMED = 50;

function warningsOf({ errors, currency }: OfxAccount, { isCut }: OfxFile): string[] {
  return [
    ...pluck(errors.slice(0, MOST_NAMED), 'message'),
    ...(errors.length > MOST_NAMED ? [`Há mais ${errors.length - MOST_NAMED} lançamentos danificados.`] : []),
    ...(isCut ? ['O arquivo termina antes do fim do extrato. Baixe-o de novo: nada será duplicado.'] : []),
    ...(currency && !/^(BR[LC]|R\$)$/.test(currency)
      ? [`O extrato está em ${currency}, e foi lido como se fosse em reais.`]
      : []),
  ];
}

type Answers = InputOf<typeof statementsContract.load>['contas'];

export async function loadOfx(
  work: Work,
  file: OfxFile,
  answers: Answers = [],
): Promise<OutputOf<typeof statementsContract.load>> {
  const { tx, actor } = work;
  await lockTreasury(tx);
  for (const { chave_ofx, conta_financeira_id } of answers) {
    await bankAccount(work, conta_financeira_id);
    if ((await allAccounts(work)).some((account) => account.chave_ofx === chave_ofx)) continue;
    await tx
      .updateTable('contas_financeiras')
      .set({ chave_ofx })
      .where('conta_financeira_id', '=', conta_financeira_id)
      .execute();
  }
  const accounts = (await allAccounts(work)).filter(({ tipo_conta }) => tipo_conta !== 'cofre');
  const visible = pluck(await visibleAccounts(work), 'conta_financeira_id');
  const [today, ownStore] = [await todayOf(work), (await hasEveryStore(work)) ? null : actor.storeIds[0]!];
  const [extratos, unknown]: [LoadedStatement[], AccountInput[]] = [[], []];
  for (const told of file.accounts) {
    const account = accountFor(told, accounts);
    if (!account) {
      unknown.push(proposalFor(told, today, ownStore));
      continue;
    }
    if (!visible.includes(account.conta_financeira_id))
      throw forbidden('O extrato é de uma conta à qual você não tem acesso.');
    const loaded = await storeStatement(work, account, told);
    extratos.push({ ...loaded, avisos: [...warningsOf(told, file), ...loaded.avisos] });
    const description = `Extrato de ${account.conta_financeira}: ${pluralise(loaded.novas, 'lançamento')}`;
    if (loaded.novas > 0)
      await audit(work, {
        action: 'importar',
        entity: 'extratos',
        storeId: account.filial_id ?? undefined,
        description,
      });
  }
  return { extratos, desconhecidas: uniqBy(unknown, ({ chave_ofx }) => chave_ofx) };
}

async function createAccount(work: Work, proposal: AccountInput): Promise<void> {
  requirePermission(work.actor, MAY_SAVE_ACCOUNTS);
  const after = await work.tx
    .insertInto('contas_financeiras')
    .values(await prepareAccount(work, proposal))
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(() =>
      refusal('duplicate', `Já existe outra conta com o nome ${proposal.conta_financeira}.`),
    );
  await audit(work, {
    action: 'criar',
    entity: 'contas_financeiras',
    record: after.conta_financeira_id,
    storeId: after.filial_id ?? undefined,
    description: after.conta_financeira,
    after,
  });
}

/** An OFX among other imported files, which has no one to ask about an unknown account. */
export async function postStatements(
  work: Work,
  file: OfxFile,
  { createsAccounts }: { createsAccounts: boolean },
): Promise<{ situacao: 'carregado' | 'repetido'; msg: string; avisos?: string[] }> {
  requirePermission(work.actor, MAY_RECONCILE);
  const { extratos, desconhecidas } = await loadOfx(work, file);
  if (desconhecidas.length > 0 && !createsAccounts) {
    const message = `O extrato é de uma conta que não está cadastrada: ${pluck(desconhecidas, 'conta_financeira').join(', ')}. Para criá-la, envie-o em Conciliação Bancária ou, na linha de comando, use --create-accounts.`;
    throw refusal('unknown-account', message);
  }
  for (const proposal of desconhecidas) await createAccount(work, proposal);
  const rest = file.accounts.filter((told) => pluck(desconhecidas, 'chave_ofx').includes(keyOf(told)));
  const loaded = [...extratos, ...(await loadOfx(work, { ...file, accounts: rest })).extratos];
  const avisos = loaded.flatMap((each) => each.avisos);
  return {
    situacao: desconhecidas.length > 0 || loaded.some(({ novas }) => novas > 0) ? 'carregado' : 'repetido',
    msg: loaded.map(describeLoad).join(' '),
    ...(avisos.length > 0 && { avisos }),
  };
}
