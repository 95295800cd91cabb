import { addMonths, decimal, formatDate, formatMoney, toLocalTime } from '@webgestor/core';
import { clientFinder, lockAccounts } from '@webgestor/customers/server';
import { pluck, type RowResult } from '@webgestor/platform/contract';
import { serveSheet } from '@webgestor/platform/server';
import { lockStores } from '@webgestor/stores/server';
import { storeOf } from '../payments/store-of.server.ts';
import { createDebts, type Purchase } from './create-debts.server.ts';
import { debtsSheet } from './debts-sheet.contract.ts';

export const debtsSheetArea = serveSheet({
  kind: debtsSheet,
  entity: 'debitos',
  async plan(work, rows, { filial_id }) {
    const { tx } = work;
    const today = toLocalTime(work.now, (await storeOf(work, filial_id)).fuso).date;
    await lockStores(tx, [filial_id]);
    await lockAccounts(tx);
    const find = await clientFinder(tx, pluck(rows, 'values'));
    const loaded = await tx
      .selectFrom('debitos')
      .select(['chave_planilha', 'valor'])
      .where('filial_id', '=', filial_id)
      .where('chave_planilha', 'is not', null)
      .execute();
    const storedValues = new Map(loaded.map(({ chave_planilha, valor }) => [chave_planilha, valor]));
    const counts = new Map<string, number>();
    const purchases: Purchase[] = [];

    const results = rows.map(({ line: linha, values }): RowResult => {
      const client = find(values, linha);
      if ('situacao' in client) return client;
      const { vencimento, documento, data_compra: dia = vencimento < today ? vencimento : today } = values;
      const amount = decimal(values.valor).toFixed(2);
      const about = { linha, registro: client.cliente };
      const refused = (coluna: string, msg: string): RowResult => ({ ...about, situacao: 'recusado', coluna, msg });
      if (decimal(amount).isZero()) return refused('Valor', 'Informe um valor maior que zero');
      if (dia > today) return refused('Data da compra', 'A compra não pode ter data futura.');

      // Two like rows of one sheet are two debts, and the same two in the next sheet are not four.
      const likeness = [filial_id, client.cliente_id, vencimento, documento ?? amount].join(' ');
      counts.set(likeness, (counts.get(likeness) ?? 0) + 1);
      const chave_planilha = `${likeness} ${counts.get(likeness)}`;
      const stored = storedValues.get(chave_planilha);
      if (stored === amount) return { ...about, situacao: 'igual' };
      if (stored) return refused('Valor', `Este documento já foi importado com ${formatMoney(stored)}.`);

      const monthBefore = addMonths(vencimento, -1);
      purchases.push({
        cliente_id: client.cliente_id,
        filial_id,
        dia,
        billableOn: monthBefore > dia ? monthBefore : dia,
        descricao: [values.descricao ?? 'Saldo importado', documento].filter(Boolean).join(' · '),
        chave_planilha,
        credit: { amount, firstDueDate: vencimento },
      });
      return { ...about, situacao: 'criado', msg: `${formatMoney(amount)} para ${formatDate(vencimento)}` };
    });
    return { results, apply: () => createDebts(work, purchases) };
  },
});
