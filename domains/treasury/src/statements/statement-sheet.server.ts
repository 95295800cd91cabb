import { refusal, type RowResult } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, isBalanceRow, type StatementRow } from '@webgestor/core';
import { serveSheet, type SheetRow } from '@webgestor/files';
import type { Work } from '@webgestor/server';
import { type Account, bankAccount, visibleAccounts } from '../accounts/find-accounts.server.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { todayOf } from '../today.server.ts';
import { statementSheet } from './statements.contract.ts';
import { beforeOpening, newRows, type Statement, storeStatement } from './store-statement.server.ts';

type Row = SheetRow<typeof statementSheet>;

async function chosenAccount(work: Work, id: number | null | undefined): Promise<Account> {
  if (id) return bankAccount(work, id);
  const banks = (await visibleAccounts(work)).filter(({ tipo_conta }) => tipo_conta !== 'cofre');
  if (banks.length === 1) return banks[0]!;
  const names = banks.map(
    ({ conta_financeira_id, conta_financeira }) => `${conta_financeira_id} (${conta_financeira})`,
  );
  const message = banks[0]
    ? `Escolha a conta do extrato: ${names.join(', ')}.`
    : 'Cadastre antes a conta do extrato, em Bancos e Cofres.';
  throw refusal('no-account', message, { field: 'conta_financeira_id' });
}

/** A debit is told by its sign, by a column of its own, or by a D beside it. */
function amountOf({ valor, credito, debito, sinal }: Row['values']): string | undefined {
  if (credito ?? debito)
    return decimal(credito ?? '0')
      .minus(decimal(debito ?? '0').abs())
      .toFixed(2);
  return valor && sinal === 'D' ? decimal(valor).abs().negated().toFixed(2) : valor;
}

/** The balance on the sheet's latest row. A sheet of one day does not tell which end that is. */
function closingBalance(rows: readonly Row[], today: string): Pick<Statement, 'balance' | 'balanceDate'> {
  const dated = rows.flatMap(({ values }) => (values.dia && values.dia <= today ? { ...values, dia: values.dia } : []));
  const [first, last] = [dated[0], dated.at(-1)];
  const latest = first && last && first.dia !== last.dia ? (first.dia > last.dia ? first : last) : undefined;
  return latest?.saldo ? { balance: latest.saldo, balanceDate: latest.dia } : { balance: null, balanceDate: null };
}

export const statementSheetArea = serveSheet({
  kind: statementSheet,
  entity: 'extratos',
  async plan(work, given, { conta_financeira_id }) {
    await lockTreasury(work.tx);
    const [account, today] = [await chosenAccount(work, conta_financeira_id), await todayOf(work)];
    const results: RowResult[] = [];
    const rows: (StatementRow & { line: number })[] = [];
    for (const { line, values } of given) {
      const memo = [values.historico, values.detalhes].filter(Boolean).join(' ').slice(0, 200);
      const [about, amount] = [{ linha: line, registro: memo }, amountOf(values)];
      const refuse = (coluna: string): number =>
        results.push({ ...about, situacao: 'recusado', coluna, msg: 'Preenchimento obrigatório.' });
      if (isBalanceRow(memo) || amount === '0.00')
        results.push({ ...about, situacao: 'igual', msg: 'Não é um lançamento.' });
      else if (!values.dia) refuse('Data');
      else if (!amount) refuse('Valor');
      else if (values.dia > today)
        results.push({ ...about, situacao: 'igual', msg: 'Atenção: é futuro, e fica de fora.' });
      else rows.push({ line, date: values.dia, amount, memo, id: null });
    }
    const fresh = new Set(await newRows(work, account, rows));
    for (const row of rows) {
      const msg = `${formatMoney(row.amount)} em ${formatDate(row.date)}`;
      results.push({ linha: row.line, registro: row.memo, situacao: fresh.has(row) ? 'criado' : 'igual', msg });
    }
    const hasNoDebit = rows.length > 10 && !rows.some(({ amount }) => amount.startsWith('-'));
    return {
      results,
      notes: [
        `Conta: ${account.conta_financeira}.`,
        ...beforeOpening(account, [...fresh]),
        ...(hasNoDebit ? ['Não há nenhuma saída. Veja se falta indicar a coluna Débito ou a D/C.'] : []),
      ],
      apply: async () =>
        void (await storeStatement(work, account, { rows, from: null, to: null, ...closingBalance(given, today) })),
    };
  },
});
