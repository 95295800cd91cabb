import { ofxOf } from '@webgestor/app/demo';
import { catchUp } from '@webgestor/treasury/server';
import {
  acquirerSheet,
  cardFees,
  cardsContract,
  moneyAccounts,
  moneyAccountsContract,
  reconciliationContract,
  statementsContract,
} from '@webgestor/treasury/contract';
import { billsContract, payees } from '@webgestor/payables/contract';
import { startNetwork } from './network.ts';
import { csv } from './sheets.ts';
import { openTill, pushedSale, soldItem } from './till.ts';

/** A day of March 2026, whose 1st is a Sunday. The clock stands at Tuesday the 10th. */
export const march = (day) => `2026-03-${String(day).padStart(2, '0')}`;

/** An OFX of account 1234-5. Each row is a day of March, an amount, a memo and, unless it is made from those, an id. */
export function statement(rows, more = {}) {
  const made = rows.map(([day, amount, memo = 'MOVIMENTO', id = `${day}${amount}`]) => ({
    date: march(day),
    amount,
    memo,
    id,
  }));
  return Buffer.from(ofxOf({ bank: '0341', number: '1234-5', from: march(1), to: march(10), rows: made, ...more }));
}

/** A network with the usual steps of a finance clerk at hand. */
export async function startTreasury() {
  const network = await startNetwork();
  const { api } = network;
  const tills = [await openTill(network, 1), await openTill(network, 2)];
  let [sales, bills, payee] = [0, 0, undefined];
  const added = async (register, record) => (await api(register.create, record)).retorno.insert_id;
  const rows = async (ver = 'todas', conta_financeira_id = 1) =>
    (await api(reconciliationContract.rows, { conta_financeira_id, ver, porPagina: 100 })).lista.sort(
      (a, b) => a.linha_id - b.linha_id,
    );

  return {
    ...network,
    network,
    tills,
    bankRows: rows,
    /** With no options it is the network's account 1234-5, which had R$ 1.000,00 as March began. */
    openAccount: (more = {}) =>
      added(moneyAccounts, {
        conta_financeira: 'Banco',
        tipo_conta: 'banco',
        numero_conta: '1234-5',
        data_abertura: march(1),
        saldo_inicial: '1000.00',
        ...more,
      }),
    openSafe: (more = {}) =>
      added(moneyAccounts, {
        conta_financeira: 'Cofre',
        tipo_conta: 'cofre',
        filial_id: 1,
        data_abertura: march(1),
        saldo_inicial: '0',
        ...more,
      }),
    setFee: (modalidade, taxa_percentual, prazo_dias, more = {}) =>
      added(cardFees, { modalidade, taxa_percentual, prazo_dias, vigente_desde: '2025-01-01', ...more }),

    /** Pushes a sale of one payment, and gives its number. */
    async sell(day, forma, valor, { store = 1, time = '09:00', card, ...more } = {}) {
      const when = `${typeof day === 'number' ? march(day) : day}T${time}:00`;
      const sale = pushedSale((sales += 1), [soldItem(1, 1, valor)], valor, {
        venda_data_hora: when,
        fpagtos: [{ forma, valor, ...card }],
        ...more,
      });
      const [outcome] = await tills[store - 1].send('sales', sale);
      if (outcome !== 'carregado') throw new Error(outcome);
      return sales;
    },

    /** An expense that falls due on a day of March. */
    async bill(day, contpag_valor, more = {}) {
      payee ??= await added(payees, { favorecido: 'Imobiliária Sol' });
      const { conta_id } = await api(billsContract.create, {
        ...{ filial_id: 1, plano_contas_id: 2, centro_custo_id: 1, estabelecimento_id: 1, favorecido_id: payee },
        ...{
          contpag_num_doc: `D${(bills += 1)}`,
          contpag_valor,
          contpag_emissao: march(1),
          contpag_vencimento: march(day),
        },
        ...{ mes_refer: 3, ano_refer: 2026, ...more },
      });
      return conta_id;
    },
    readBill: async (contas_pagar_id) => (await api(billsContract.read, { contas_pagar_id })).lista[0],

    loadOfx: (...given) => api(statementsContract.load, { arquivo: statement(...given) }),
    loadSheet: (...lines) => api(acquirerSheet.load, { filial_id: 1, arquivo: csv(...lines) }),
    states: async (...given) => (await rows(...given)).map(({ situacao }) => situacao),
    balances: async () =>
      Object.fromEntries(
        (await api(moneyAccountsContract.balances, {})).lista.map(({ conta_financeira, saldo }) => [
          conta_financeira,
          saldo,
        ]),
      ),
    /** Each deposit as its day, method, net amount and state. */
    deposits: async (filter = {}) =>
      (await api(cardsContract.deposits, { porPagina: 100, ...filter })).lista.map(
        ({ vencimento, modalidade, liquido, situacao }) =>
          `${vencimento.slice(5)} ${modalidade} ${liquido} ${situacao}`,
      ),

    /** `check` leaves out the days that wait to be worked out, so these two first see that none does. */
    books: () => catchUp(network.runtime).then(network.books),
    refusalOf: (attempt) => catchUp(network.runtime).then(() => network.refusalOf(attempt)),
  };
}
