import { simplesContract, statementContract, taxRegimes } from '@webgestor/accounting/contract';
import { monthsBetween } from '@webgestor/core';
import { adjustmentsContract, countsContract, stockSheet } from '@webgestor/inventory/contract';
import { payees } from '@webgestor/payables/contract';
import { barcode, BRANCH, HEAD_OFFICE, invoice, receipt } from './documents.ts';
import { csv } from './sheets.ts';
import { startTreasury } from './treasury.ts';

export const ROOT = HEAD_OFFICE.cnpj.slice(0, 8);

/** A network with the usual steps of an owner who reads the result. The clock stands at 10 March 2026. */
export async function startAccounting() {
  const treasury = await startTreasury();
  const { api, load } = treasury;
  let invoices = 0;
  const receipts = { 1: 0, 2: 0 };
  const storeOf = (store) => (store === 1 ? HEAD_OFFICE : BRANCH);
  const noon = (day) => `${day}T12:00:00-03:00`;
  const statement = (asked = {}) => api(statementContract.read, { de: '2026-03', ate: '2026-03', ...asked });

  return {
    ...treasury,
    statement,
    /** Each line's total, by its key. */
    totals: async (asked) =>
      Object.fromEntries((await statement(asked)).lista.map(({ linha, total }) => [linha, total])),
    gaps: async (asked) => (await statement(asked)).faltas.map(({ assunto }) => assunto),
    records: (linha, asked = {}) => api(statementContract.records, { de: '2026-03', ate: '2026-03', linha, ...asked }),

    buy: (day, items, { store = 1, ...more } = {}) =>
      load(
        [invoice((invoices += 1), items, { issuedAt: `${day}T08:00:00-03:00`, recipient: storeOf(store), ...more })],
        { lancar: true },
      ),
    async ringUp(day, items, { store = 1, ...more } = {}) {
      const made = receipt((receipts[store] += 1), items, { issuedAt: noon(day), issuer: storeOf(store), ...more });
      await load([made]);
      return made;
    },
    writeOff: (produto_id, quantidade, filial_id = 1) =>
      api(adjustmentsContract.post, {
        filial_id,
        produto_id,
        quantidade,
        motivo: 'avaria',
      }),
    /** Says that a store started with none of product 1. */
    openStock: (data, filial_id = 1) =>
      api(stockSheet.load, { filial_id, data, arquivo: csv('EAN;Quantidade', `${barcode(1)};0`) }),
    async count(produto_id, quantidade, filial_id = 1) {
      const count = await api(countsContract.open, { filial_id });
      await api(countsContract.correct, { ...count, produto_id, quantidade });
      await api(countsContract.post, count);
    },
    /** An operating expense of March, to a payee of that name. */
    async expense(favorecido, plano_contas_id, amount, more = {}) {
      const known = (await api(payees.list, {})).lista.find((payee) => payee.favorecido === favorecido);
      const { favorecido_id } = known ?? (await api(payees.create, { favorecido }));
      return treasury.bill(20, amount, { favorecido_id, plano_contas_id, despesa_operacional: true, ...more });
    },

    setRegime: (more = {}) =>
      api(taxRegimes.create, { raiz: ROOT, regime: 'simples', vigente_desde: '2024-01-01', ...more }),
    typeRevenues: (first, last, receita) =>
      api(simplesContract.setRevenues, {
        raiz: ROOT,
        meses: monthsBetween(first, last).map((mes) => ({ mes, receita })),
        avisos_aceitos: ['unlikely-revenue'],
      }),
  };
}
