import { notFound, pluralise, refusal } from '@webgestor/contract';
import { amountDue, decimal, formatMoney, type IsoDate, sum } from '@webgestor/core';
import { alphabetical, among, hasWords, type Sql } from '@webgestor/database';
import { type BillRow, lockBills, payWithCredit } from '@webgestor/payables/server';
import {
  type Area,
  type AttentionSource,
  type Callbacks,
  can,
  handle,
  type SearchSource,
  type Tally,
  type Work,
} from '@webgestor/server';
import { sql } from 'kysely';
import { postTypedEntry, reverseTypedEntry } from '../accounts/entries.server.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { checkTypedDay, todayOf } from '../today.server.ts';
import {
  type CreditBalance,
  type CreditLine,
  creditsContract,
  creditsScreen,
  TYPED_CREDITS,
  type TypedCredit,
} from './credits.contract.ts';

type Pair = Pick<CreditBalance, 'filial_id' | 'fornecedor_id'>;

function balancesOf(storeIds: readonly number[], typed?: string): Sql {
  return sql`(
    select sums.*, fornecedor, fantasia, (
      select coalesce(sum(contpag_valor), 0.00) from contas_abertas c
      where (c.filial_id, c.fornecedor_id) = (sums.filial_id, sums.fornecedor_id)) as a_pagar
    from (
      select filial_id, fornecedor_id, sum(greatest(valor, 0.00)) as creditos, -sum(least(valor, 0.00)) as usados,
        sum(valor) as saldo, max(dia) as ultimo_dia
      from creditos_fornecedor
      where ${among('filial_id', storeIds)}
      group by filial_id, fornecedor_id) sums
    join fornecedores using (fornecedor_id)
    join filiais using (filial_id)
    where ${typed ? hasWords(sql.ref('fornecedor'), typed) : sql`true`})`;
}

const list = handle(
  creditsContract.list,
  async ({ filial_id, todos = false, busca, pagina = 1, porPagina = 10 }, { tx, actor }) => {
    const matching = sql`${balancesOf(filial_id ? [filial_id] : actor.storeIds, busca)} balances where saldo <> 0 or ${todos}`;
    const { rows: lista } = await sql<CreditBalance>`
    select * from ${matching}
    order by saldo desc, ${alphabetical('fornecedor')}, fornecedor_id, filial_id
    limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(tx);
    const { rows } = await sql<{ total: number; saldo: string }>`
    select count(*) as total, coalesce(sum(saldo), 0.00) as saldo from ${matching}`.execute(tx);
    return { lista, ...rows[0]! };
  },
);

async function statementOf(
  { tx }: Work,
  { filial_id, fornecedor_id }: Pair,
): Promise<{ fornecedor: string; saldo: string; lista: CreditLine[] }> {
  const { fornecedor } = await tx
    .selectFrom('fornecedores')
    .select('fornecedor')
    .where('fornecedor_id', '=', fornecedor_id)
    .executeTakeFirstOrThrow(() => notFound('Fornecedor não encontrado.'));
  const { rows: lista } = await sql<CreditLine>`
    select *, row_number() over earlier as ordem, sum(valor) over earlier as saldo
    from creditos_fornecedor
    where filial_id = ${filial_id} and fornecedor_id = ${fornecedor_id}
    window earlier as (order by dia, valor < 0, lancamento_id, contas_pagar_id, descricao rows unbounded preceding)
    order by ordem desc`.execute(tx);
  return { fornecedor, saldo: lista[0]?.saldo ?? '0.00', lista };
}

function dueOn(today: IsoDate, { contpag_valor, contpag_valor_antecipado, contpag_vencimento }: BillRow): string {
  return amountDue(
    { amount: contpag_valor, earlyAmount: contpag_valor_antecipado, dueDate: contpag_vencimento },
    today,
  ).toFixed(2);
}

const statement = handle(creditsContract.statement, async (pair, work) => {
  const today = await todayOf(work);
  const bills = await work.tx
    .selectFrom('contas_abertas')
    .selectAll()
    .where((row) => row.and(pair))
    .orderBy('contpag_vencimento')
    .orderBy('contas_pagar_id')
    .limit(100)
    .execute();
  return { ...(await statementOf(work, pair)), contas: bills.map((bill) => ({ ...bill, valor: dueOn(today, bill) })) };
});

/** The treasury must be locked. */
async function requireCredit(work: Work, pair: Pair, valor: string): Promise<void> {
  const { saldo } = await statementOf(work, pair);
  const message = `O valor passa do crédito que a loja tem com este fornecedor: ${formatMoney(saldo)}.`;
  if (decimal(valor).gt(saldo)) throw refusal('not-enough-credit', message, { status: 409, field: 'valor' });
}

const post = handle(creditsContract.post, async (input, work) => {
  const { filial_id, fornecedor_id, tipo, dia, valor, descricao } = input;
  await lockTreasury(work.tx);
  await (tipo === 'falta' || tipo === 'avaria' ? statementOf(work, input) : requireCredit(work, input, valor));
  await checkTypedDay(work, input);
  const conta_financeira_id = tipo === 'reembolso' ? input.conta_financeira_id : null;
  const entry = { filial_id, fornecedor_id, tipo, dia, valor, conta_financeira_id, descricao: descricao || null };
  await postTypedEntry(work, creditsScreen.name, entry);
  return { msg: 'Lançamento registrado.' };
});

const abate = handle(creditsContract.abate, async ({ contas, valor, ...pair }, work) => {
  await lockTreasury(work.tx);
  const bills = (await lockBills(work, contas))
    .filter(
      ({ filial_id, fornecedor_id, contpag_datapag }) =>
        filial_id === pair.filial_id && fornecedor_id === pair.fornecedor_id && !contpag_datapag,
    )
    .sort((a, b) => a.contpag_vencimento.localeCompare(b.contpag_vencimento));
  if (bills.length < new Set(contas).size)
    throw refusal('stale-item', 'Uma das contas marcadas já foi paga, ou não é deste fornecedor nesta loja.', {
      status: 409,
    });
  await requireCredit(work, pair, valor);
  const today = await todayOf(work);
  const owed = sum(bills.map((bill) => dueOn(today, bill)));
  if (owed.lt(valor))
    throw refusal('over-the-bills', `O valor passa das contas marcadas, que somam ${formatMoney(owed)}.`, {
      field: 'valor',
    });

  let [left, count] = [decimal(valor), 0];
  for (const bill of bills) {
    if (left.isZero()) break;
    const amount = left.clampedTo(0, dueOn(today, bill));
    await payWithCredit(work, bill, { paidOn: today, amount: amount.toFixed(2) });
    [left, count] = [left.minus(amount), count + 1];
  }
  return { msg: `${formatMoney(valor)} abatidos de ${pluralise(count, 'conta')}.` };
});

export const supplierCredits: Callbacks['supplierCredits'] = async ({ tx, actor }, supplierIds) => {
  if (supplierIds.length === 0 || !can(actor, creditsScreen.name)) return [];
  const { rows } = await sql<Pair & { valor: string }>`
    select filial_id, fornecedor_id, sum(valor) as valor
    from creditos_fornecedor
    where ${among('filial_id', actor.storeIds)} and ${among('fornecedor_id', supplierIds)}
    group by filial_id, fornecedor_id
    having sum(valor) > 0`.execute(tx);
  return rows.map((row) => ({ ...row, path: `${creditsScreen.path}?registro=${row.filial_id}-${row.fornecedor_id}` }));
};

export async function requireCreditCovered({ tx }: Work, storeId: number, supplierId: number): Promise<void> {
  const { rows } = await sql<{ usado: string }>`
    select -sum(valor) as usado
    from creditos_fornecedor
    where filial_id = ${storeId} and fornecedor_id = ${supplierId}
    having sum(valor) < 0`.execute(tx);
  if (!rows[0]) return;
  const message = `${formatMoney(rows[0].usado)} do crédito desta nota já foram usados. Cancele antes o pagamento da conta abatida, em Contas a Pagar, ou estorne o acerto em Créditos de Fornecedor.`;
  throw refusal('credit-used', message, { status: 409 });
}

const unusedCredits: AttentionSource = {
  assunto: 'creditos_a_abater',
  screen: creditsScreen,
  position: 67,
  counts: ['crédito com fornecedor', 'créditos com fornecedores'],
  detalhe: 'a abater ou cobrar',
  icone: 'invoice',
  cor: 'blue',
  async find({ tx, actor }) {
    const { rows } = await sql<Tally>`
      select count(*) as quantidade, sum(saldo) as valor from ${balancesOf(actor.storeIds)} balances where saldo > 0`.execute(
      tx,
    );
    return rows[0];
  },
};

const creditSearch: SearchSource = {
  screen: creditsScreen,
  async find({ tx, actor }, typed, limit) {
    const { rows } = await sql<CreditBalance>`
      select * from ${balancesOf(actor.storeIds, typed)} balances where saldo <> 0 order by saldo desc limit ${limit}`.execute(
      tx,
    );
    return rows.map(({ filial_id, fornecedor_id, fornecedor, fantasia, saldo }) => ({
      id: `${filial_id}-${fornecedor_id}`,
      titulo: fornecedor,
      detalhe: `${fantasia}, ${formatMoney(saldo)}`,
    }));
  },
};

export const creditsArea: Area = {
  screens: [creditsScreen],
  routes: [
    list,
    statement,
    post,
    abate,
    handle(creditsContract.reverse, ({ lancamento_id }, work) =>
      reverseTypedEntry(work, creditsScreen.name, lancamento_id, Object.keys(TYPED_CREDITS) as TypedCredit['tipo'][]),
    ),
  ],
  attention: [unusedCredits],
  searches: [creditSearch],
};
