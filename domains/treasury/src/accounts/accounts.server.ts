import { refusal } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, type Oddity } from '@webgestor/core';
import { among } from '@webgestor/database';
import { handle, joinAreas, serveRegister, type Work } from '@webgestor/server';
import { nameableAccounts } from '@webgestor/stores/contract';
import { requireEveryStore } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { lockTreasury } from '../lock-treasury.server.ts';
import { matchAutomatically } from '../reconciliation/match-automatically.server.ts';
import { catchUpNow, handleCaughtUp } from '../takings/catch-up.server.ts';
import { checkTypedDay, todayOf } from '../today.server.ts';
import {
  type AccountInput,
  type ListedMovement,
  moneyAccounts,
  moneyAccountsContract,
  moneyAccountsScreen,
  type NewEntry,
} from './accounts.contract.ts';
import { balancesOf } from './balances.server.ts';
import { postTypedEntry, reverseTypedEntry } from './entries.server.ts';
import {
  type Account,
  allAccounts,
  nameable,
  requireAccount,
  visibleAccount,
  visibleAccounts,
} from './find-accounts.server.ts';
import { DESCRIPTION, movementsOf } from './movements.server.ts';

export async function prepareAccount(work: Work, input: AccountInput, before?: Account): Promise<AccountInput> {
  const { tipo_conta, filial_id = null, chave_ofx } = input;
  const isSafe = tipo_conta === 'cofre';
  if (isSafe && !filial_id) throw refusal('invalid-account', 'Um cofre é de uma loja.', { field: 'filial_id' });
  if (!filial_id) await requireEveryStore(work, 'ter uma conta de toda a rede');
  if (before && isSafe !== (before.tipo_conta === 'cofre'))
    throw refusal('invalid-account', 'Um cofre não vira conta, nem uma conta vira cofre.', { field: 'tipo_conta' });
  if (input.data_abertura > (await todayOf(work)))
    throw refusal('future-date', 'A data não pode ser posterior a hoje.', { field: 'data_abertura' });
  for (const other of await allAccounts(work)) {
    if (other.conta_financeira_id === before?.conta_financeira_id) continue;
    if (isSafe && other.tipo_conta === 'cofre' && other.filial_id === filial_id)
      throw refusal('duplicate', 'Esta loja já tem um cofre.', { status: 409, field: 'filial_id' });
    if (chave_ofx && other.chave_ofx === chave_ofx)
      throw refusal('duplicate', 'Os extratos deste número já entram em outra conta.', { status: 409 });
  }
  return { ...input, filial_id, chave_ofx: chave_ofx || null, recolhe_caixas: isSafe && Boolean(input.recolhe_caixas) };
}

const register = serveRegister(moneyAccounts, {
  rows: ({ actor }) => sql`
    select *
    from contas_financeiras
    where ${among('filial_id', actor.storeIds)}
      or filial_id is null and not exists (select from filiais where filial_id <> all(${actor.storeIds}))`,
  prepare: (work, input, before: Account | undefined) => prepareAccount(work, input, before),
  async afterSave(work, after, before) {
    if (!before || after.tipo_conta === 'cofre' || after.data_abertura >= before.data_abertura) return;
    await lockTreasury(work.tx);
    await catchUpNow(work);
    await matchAutomatically(work, after);
  },
});

const statement = handleCaughtUp(moneyAccountsContract.statement, async (input, work) => {
  const { conta_financeira_id, dataI, dataF, sem_extrato, pagina = 1, porPagina = 10 } = input;
  const { saldo_inicial } = await visibleAccount(work, conta_financeira_id);
  const isListed = sql`dia >= ${dataI ?? '-infinity'}::date and (linha_id is null or ${!sem_extrato})`;
  const { rows } = await sql<{
    lista: ListedMovement[];
    total: number;
    anterior: string;
    entradas: string;
    saidas: string;
    saldo: string;
  }>`
    with moved as materialized (
      select * from ${movementsOf([conta_financeira_id], work.now)} m where dia <= ${dataF ?? 'infinity'}::date),
    totals as (
      select count(*) filter (where ${isListed}) as total,
        ${saldo_inicial} + coalesce(sum(valor) filter (where dia < ${dataI ?? '-infinity'}::date), 0.00) as anterior,
        coalesce(sum(valor) filter (where ${isListed} and valor > 0), 0.00) as entradas,
        coalesce(sum(valor) filter (where ${isListed} and valor < 0), 0.00) as saidas,
        ${saldo_inicial} + coalesce(sum(valor), 0.00) as saldo
      from moved),
    page as (
      select *
      from (
        select *, row_number() over latest as ordem, sum(valor) over latest - valor as depois
        from moved
        window latest as (order by dia desc, valor > 0, origem desc, origem_id desc rows unbounded preceding)) running
      where ${isListed}
      limit ${porPagina} offset ${(pagina - 1) * porPagina})
    select *, (
      select coalesce(json_agg(json_build_object(
        'chave', origem || origem_id, 'dia', dia, 'descricao', ${DESCRIPTION}, 'valor', valor::text,
        'saldo', (totals.saldo - depois)::text, 'conciliado', linha_id is not null,
        'lancamento_id', (
          select lancamento_id from lancamentos
          where m.origem = 'lancamento' and lancamento_id = m.origem_id and filial_id is null)) order by ordem), '[]')
      from page m) as lista
    from totals`.execute(work.tx);
  const { lista, total, ...totais } = rows[0]!;
  return { lista, total, totais };
});

/** What is odd about an entry, given the accounts that it moves. */
async function entryOddities(
  work: Work,
  { dia, valor }: NewEntry,
  leaving?: Account,
  entering?: Account,
): Promise<Oddity[]> {
  const oddities: Oddity[] = [];
  for (const { conta_financeira, data_abertura } of [leaving, entering].flatMap((account) => account ?? [])) {
    const message = `A data é anterior ao saldo inicial de ${conta_financeira}, de ${formatDate(data_abertura)}, e não muda o saldo dela.`;
    if (dia < data_abertura) oddities.push({ code: 'unlikely-before-opening', message });
  }
  const [safe] = leaving?.tipo_conta === 'cofre' ? await balancesOf(work, [leaving]) : [];
  if (safe && decimal(valor).gt(safe.saldo)) {
    const message = `O valor, ${formatMoney(valor)}, passa do que há em ${safe.conta_financeira}: ${formatMoney(safe.saldo)}.`;
    oddities.push({ code: 'unlikely-overdraft', message });
  }
  return oddities;
}

const post = handleCaughtUp(moneyAccountsContract.post, async (input, work) => {
  const { conta_saida_id, conta_entrada_id, dia, valor, descricao } = input;
  const isTransfer = Boolean(conta_saida_id && conta_entrada_id);
  if ((conta_saida_id ?? null) === (conta_entrada_id ?? null)) {
    const message = isTransfer ? 'Escolha duas contas diferentes.' : 'Informe a conta.';
    throw refusal('invalid-entry', message, { field: 'conta_entrada_id' });
  }
  if (!isTransfer && !descricao) throw refusal('invalid-entry', 'Diga de que se trata.', { field: 'descricao' });
  await lockTreasury(work.tx);
  const leaving = conta_saida_id ? await visibleAccount(work, conta_saida_id) : undefined;
  // A store may deposit its cash in the network's account, which its people do not see.
  const entering = conta_entrada_id
    ? await (leaving ? requireAccount : visibleAccount)(work, conta_entrada_id)
    : undefined;
  await checkTypedDay(work, input, await entryOddities(work, input, leaving, entering));
  await postTypedEntry(work, moneyAccountsScreen.name, {
    tipo: isTransfer ? 'transferencia' : 'avulso',
    dia,
    valor: entering ? valor : `-${valor}`,
    conta_financeira_id: conta_entrada_id ?? conta_saida_id,
    conta_saida_id: isTransfer ? conta_saida_id : null,
    descricao: descricao || null,
  });
  return { msg: isTransfer ? 'Transferência registrada.' : 'Lançamento registrado.' };
});

export const accountsArea = joinAreas(register, {
  routes: [
    statement,
    post,
    handle(nameableAccounts, async (_input, work) => ({ lista: await nameable(work) })),
    handleCaughtUp(moneyAccountsContract.balances, async (_input, work) => ({
      lista: await balancesOf(work, await visibleAccounts(work)),
    })),
    handle(moneyAccountsContract.reverse, ({ lancamento_id }, work) =>
      reverseTypedEntry(work, moneyAccountsScreen.name, lancamento_id, ['transferencia', 'avulso']),
    ),
  ],
});
