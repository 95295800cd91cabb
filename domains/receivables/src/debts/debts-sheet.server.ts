import { groupBy, pluck, type RowResult } from '@webgestor/contract';
import { addMonths, decimal, formatDate, formatMoney, toLocalTime } from '@webgestor/core';
import { clientFinder, lockAccounts } from '@webgestor/customers/server';
import { serveSheet } from '@webgestor/files';
import type { RecordChange } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { accountsScreen } from '../accounts/accounts.contract.ts';
import { storeOf } from '../payments/store-of.server.ts';
import { createDebts, type Purchase } from './create-debts.server.ts';
import { debtsSheet } from './debts-sheet.contract.ts';

/** Document `8.812` is document `8812`. */
const ungrouped = (key: string): string => key.replace(/(?<=\d)[.,](?=\d{3}\b)/g, '');

export const debtsSheetArea = serveSheet({
  kind: debtsSheet,
  entity: 'debitos',
  async plan(work, rows, { filial_id }) {
    const { tx } = work;
    const today = toLocalTime(work.now, (await storeOf(work, filial_id)).fuso).date;
    await lockStores(tx, [filial_id]);
    await lockAccounts(tx);
    const find = await clientFinder(work, pluck(rows, 'values'));
    const loaded = await tx
      .selectFrom('debitos')
      .select(['chave_planilha', 'valor'])
      .where('filial_id', '=', filial_id)
      .where('chave_planilha', 'is not', null)
      .execute();
    const storedValues = new Map(loaded.map(({ chave_planilha, valor }) => [ungrouped(chave_planilha!), valor]));
    const counts = new Map<string, number>();
    const purchases: Purchase[] = [];
    const added: { cliente_id: number; cliente: string; msg: string }[] = [];

    const results = rows.map(({ line: linha, values }): RowResult => {
      const client = find(values, linha);
      if ('situacao' in client) return client;
      const { vencimento, documento, data_compra: dia = vencimento < today ? vencimento : today } = values;
      const amount = decimal(values.valor).toFixed(2);
      const about = { linha, registro: client.cliente };
      const refused = (coluna: string, msg: string): RowResult => ({ ...about, situacao: 'recusado', coluna, msg });
      if (decimal(amount).isZero()) return refused('Valor', 'Informe um valor maior que zero');
      if (values.pago_em || values.situacao === 'closed')
        return refused(
          values.pago_em ? 'Pagamento' : 'Situação',
          'Este débito foi pago ou cancelado, e só entram os que estão em aberto.',
        );
      if (dia > today) return refused('Data da compra', 'A compra não pode ter data futura.');

      // Two like rows of one sheet are two debts, and the same two in the next sheet are not four.
      const likeness = [filial_id, client.cliente_id, vencimento, documento ?? amount].join(' ');
      counts.set(likeness, (counts.get(likeness) ?? 0) + 1);
      const chave_planilha = `${likeness} ${counts.get(likeness)}`;
      const stored = storedValues.get(ungrouped(chave_planilha));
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
      const msg = `${formatMoney(amount)} para ${formatDate(vencimento)}`;
      added.push({
        cliente_id: client.cliente_id,
        cliente: client.cliente,
        msg: `${msg} (${documento ?? `linha ${linha}`})`,
      });
      return { ...about, situacao: 'criado', msg };
    });
    return {
      results,
      async apply() {
        await createDebts(work, purchases);
        return [...groupBy(added, ({ cliente_id }) => cliente_id)].map(([record, debts]): RecordChange => ({
          entity: 'clientes',
          permission: accountsScreen.name,
          record,
          storeId: filial_id,
          description: debts[0]!.cliente,
          after: { debitos: pluck(debts, 'msg') },
        }));
      },
    };
  },
});
