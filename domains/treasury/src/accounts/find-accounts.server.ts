import { notFound, refusal } from '@webgestor/contract';
import { alphabetical } from '@webgestor/database';
import { canUseStore, type Stored, type Work } from '@webgestor/server';
import { hasEveryStore } from '@webgestor/stores/server';

export type Account = Stored<'contas_financeiras'>;

const NO_ACCOUNT = 'Conta não encontrada. Ela pode ter sido excluída.';

export function allAccounts({ tx }: Work): Promise<Account[]> {
  return tx.selectFrom('contas_financeiras').selectAll().orderBy(alphabetical('conta_financeira')).execute();
}

/** Those that the actor may say money went into or out of: their stores', and the network's. */
export async function nameable(work: Work): Promise<Account[]> {
  return (await allAccounts(work)).filter(({ filial_id }) => filial_id === null || canUseStore(work.actor, filial_id));
}

/** Those whose money the actor may see. The network's hold every store's. */
export async function visibleAccounts(work: Work): Promise<Account[]> {
  const hasAll = await hasEveryStore(work);
  return (await nameable(work)).filter(({ filial_id }) => hasAll || filial_id !== null);
}

function among(accounts: readonly Account[], id: number): Account {
  const account = accounts.find(({ conta_financeira_id }) => conta_financeira_id === id);
  if (!account) throw notFound(NO_ACCOUNT);
  return account;
}

export async function requireAccount(work: Work, id: number): Promise<Account> {
  return among(await nameable(work), id);
}

export async function visibleAccount(work: Work, id: number): Promise<Account> {
  return among(await visibleAccounts(work), id);
}

/** An account that a bank sends statements of. */
export async function bankAccount(work: Work, id: number): Promise<Account> {
  const account = await visibleAccount(work, id);
  if (account.tipo_conta === 'cofre')
    throw refusal('not-a-bank', 'Um cofre não tem extrato bancário.', { field: 'conta_financeira_id' });
  return account;
}
