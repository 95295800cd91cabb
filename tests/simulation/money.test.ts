import { checkBooks } from '@webgestor/app/server';
import { asRefusal } from '@webgestor/contract';
import { formatDate, formatDecimal } from '@webgestor/core';
import { billsContract } from '@webgestor/payables/contract';
import {
  cardFees,
  cardsContract,
  moneyAccountsContract,
  payersContract,
  reconciliationContract,
} from '@webgestor/treasury/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { march, soldItem, startTreasury } from '../support/index.ts';

// A finance clerk's days in any order. A model of plain sums, in cents, says how much money there is, and the product's
// screens must then hold exactly that between them.

const cents = (text) => Math.round(Number(text ?? 0) * 100);
const reais = (amount) => (amount / 100).toFixed(2);
const total = (list, amountOf) => list.reduce((sum, each) => sum + amountOf(each), 0);
const pickOf = (list, pick) => list[pick % list.length];

const OPENING = 100_000;
const [BANK, SAFE] = [1, 2];
const ACCEPTED = [
  'difference',
  'unlikely-difference',
  'unlikely-overdraft',
  'unlikely-excess',
  'unlikely-refusal',
  'likely-duplicate',
];
const METHODS = { cash: '01', debit: '04', credit: '03', pix: '17', popular: '01' };

/** What the product rightly refuses in such a jumble. */
const EXPECTED = ['reconciled', 'sums-differ', 'none-paid', 'already-settled', 'duplicate', 'already-matched'];

/** Each takes the clerk, the model, and a draw of every kind of value. It changes the model once the product has agreed. */
const STEPS = {
  async sell(clerk, model, { day, amount, way, pick }) {
    const subsidy = way === 'popular' ? amount - 100 : 0;
    const number = await clerk.sell(day, METHODS[way], reais(amount - subsidy), {
      item: [soldItem(1, 1, reais(amount), { subsidio: reais(subsidy) })],
      card: way === 'credit' ? { parcelas: 1 + (pick % 3) } : undefined,
      farmacia_popular: subsidy > 0 ? 'S' : 'N',
      time: pickOf(['00:05', '09:00', '11:00'], pick),
      caixa_id: day,
    });
    model.sales.push({ number, day, amount, way, subsidy });
  },
  async cancel(clerk, { sales }, { pick }) {
    const sale = pickOf(sales, pick);
    if (sale) await clerk.tills[0].send('cancellations', { venda_nota_id: sale.number });
    if (sale) sale.isCancelled = true;
  },
  async giveBack(clerk, { sales }, { pick, flag }) {
    const sale = pickOf(
      sales.filter(({ isCancelled, inCash }) => !isCancelled && inCash === undefined),
      pick,
    );
    if (!sale) return;
    const inCash = flag || METHODS[sale.way] === '01' ? sale.amount - sale.subsidy : 0;
    const item = [{ produto_id: 1, quantidade: '1', valor: reais(sale.amount) }];
    const record = {
      numero: sale.number,
      venda_nota_id: sale.number,
      data_hora: `${march(9)}T12:00:00`,
      item,
      valor_vista: reais(inCash),
    };
    expect(await clerk.tills[0].send('returns', record)).toEqual(['carregado']);
    sale.inCash = inCash;
  },
  async withdraw(clerk, { sangrias }, { day, amount }) {
    await clerk.tills[0].send('registers', {
      caixa_id: day,
      abertura: `${march(day)}T00:00:00`,
      sangria: reais(amount),
    });
    sangrias.set(day, amount);
  },
  async deposit(clerk, model, { day, amount }) {
    const entry = {
      conta_saida_id: SAFE,
      conta_entrada_id: BANK,
      dia: march(day),
      valor: reais(amount),
      avisos_aceitos: ACCEPTED,
    };
    await clerk.api(moneyAccountsContract.post, entry);
    model.deposited += amount;
    model.facts.push([day, amount]);
  },
  async bill(clerk, model, { day, amount }) {
    model.bills.push({ id: await clerk.bill(day, reais(amount), { avisos_aceitos: ACCEPTED }), amount, account: null });
    model.facts.push([day, -amount]);
  },
  async pay(clerk, { bills }, { day, pick }) {
    const [bill, account] = [pickOf(bills, pick), pickOf([null, BANK, SAFE], day)];
    if (!bill) return;
    await clerk.api(billsContract.pay, {
      contas: [{ contas_pagar_id: bill.id }],
      contpag_datapag: march(day),
      conta_financeira_id: account,
    });
    Object.assign(bill, { account, isPaid: true });
  },
  async cancelPayment(clerk, { bills }, { pick }) {
    const bill = pickOf(
      bills.filter(({ isPaid }) => isPaid),
      pick,
    );
    if (bill) await clerk.api(billsContract.cancelPayment, { conta_id: bill.id });
    if (bill) Object.assign(bill, { account: null, isPaid: false });
  },
  async changeFee(clerk, _model, { day, pick, flag }) {
    const fee = pickOf((await clerk.api(cardFees.list, {})).lista, pick);
    if (fee && flag) await clerk.api(cardFees.remove, fee);
    else
      await clerk.setFee(pickOf(['debito', 'credito', 'pix'], pick), '2.35', pick % 4, { vigente_desde: march(day) });
  },
  /** It lists some of the card sales and, with `flag`, one that had no receipt. */
  async acquirerSheet(clerk, { sales }, { day, amount, pick, flag }) {
    const listed = sales.filter(({ way, number }) => (way === 'debit' || way === 'credit') && (number + pick) % 4 > 0);
    const lines = [...listed, ...(flag ? [{ number: 900 + day, day, amount }] : [])].map((sale) =>
      [
        formatDate(march(sale.day)),
        sale.number,
        ...[sale.amount, sale.amount - 40].map((each) => formatDecimal(reais(each))),
      ].join(';'),
    );
    await clerk.loadSheet('Data da venda;NSU;Valor bruto;Valor líquido', ...lines);
  },
  /** The bank adds some of what is due or was done, and one row of its own, and sends its whole statement again. */
  async statement(clerk, model, { day, amount, pick, flag }) {
    const { lista } = await clerk.api(cardsContract.deposits, { dataF: march(10), porPagina: 100 });
    const due = lista.map(({ vencimento, aberto }) => [Number(vencimento.slice(8)), cents(aberto)]);
    const added = [
      ...due.filter((_, index) => (index + pick) % 3 > 0),
      ...model.facts.splice(0),
      [day, flag ? amount : -amount],
    ];
    for (const [on, value] of added)
      if (value !== 0) model.bank.push([on, reais(value), 'BANCO', String(model.bank.length)]);
    await clerk.loadOfx(model.bank, { balance: reais(OPENING + total(model.bank, ([, value]) => cents(value))) });
  },
  async match(clerk, _model, { pick, day }) {
    const row = pickOf(await clerk.bankRows('pendentes'), pick);
    const itens = row ? (await clerk.api(reconciliationContract.suggestions, row)).lista.slice(0, 1 + (day % 2)) : [];
    if (itens.length > 0) await clerk.api(reconciliationContract.match, { ...row, itens, avisos_aceitos: ACCEPTED });
  },
  async classify(clerk, _model, { pick, flag }) {
    const row = pickOf(await clerk.bankRows('pendentes'), pick);
    if (!row) return;
    const expense = { destino: 'despesa', filial_id: 1, favorecido: 'Banco', plano_contas_id: 6 };
    const what = flag
      ? { destino: 'transferencia', outra_conta_id: SAFE }
      : cents(row.valor) < 0
        ? expense
        : { destino: 'avulso' };
    await clerk.api(reconciliationContract.classify, { ...row, ...what });
  },
  async undo(clerk, _model, { pick }) {
    const row = pickOf(await clerk.bankRows('conciliadas'), pick);
    if (row) await clerk.api(reconciliationContract.undo, row);
  },
  async settle(clerk, model, { pick, flag }) {
    const deposit = pickOf((await clerk.api(cardsContract.deposits, { porPagina: 100 })).lista, pick);
    if (!deposit) return;
    await clerk.api(cardsContract.settle, {
      depositos: [deposit.deposito_id],
      perdido: flag,
      conta_financeira_id: BANK,
    });
    model[flag ? 'lost' : 'received'] += cents(deposit.aberto);
  },
  async receiveMonth(clerk, model, { day, amount }) {
    const [month] = (await clerk.api(payersContract.list, {})).lista;
    if (!month) return;
    await clerk.api(payersContract.receive, {
      ...month,
      dia: march(day),
      valor: reais(amount),
      conta_financeira_id: BANK,
      avisos_aceitos: ACCEPTED,
    });
    model.received += amount;
  },
};

/** Where the screens say that the money is, and what they say it went on. */
async function places(clerk) {
  const { api } = clerk;
  const [bank, safe] = (await api(moneyAccountsContract.balances, {})).lista;
  const [{ totais }, checks] = [await api(cardsContract.deposits, {}), await api(cardsContract.summary, {})];
  const months = (await api(payersContract.list, { ver: 'todos' })).lista;
  const [{ spent, other }] = await clerk.rows(`
    select (select sum(contpag_valorpago) from contas_vigentes where conta_financeira_id is not null) as spent,
      (select sum(valor) from lancamentos_vigentes where tipo = 'avulso') as other`);
  const found = {
    bank: bank.saldo,
    safe: safe.saldo,
    drawers: safe.gavetas,
    gross: totais.bruto,
    fees: totais.taxa,
    atAcquirers: totais.aberto,
    spent,
    other,
  };
  return {
    ...Object.fromEntries(
      Object.entries({ ...found, missing: checks.sem_adquirente.valor, noReceipt: checks.sem_cupom.valor }).map(
        ([name, text]) => [name, cents(text)],
      ),
    ),
    subsidised: total(months, ({ esperado }) => cents(esperado)),
    atPayers: total(months, ({ aberto }) => cents(aberto)),
  };
}

async function expectEveryCent(clerk, model) {
  const at = await places(clerk);
  const standing = model.sales.filter(({ isCancelled }) => !isCancelled);
  const kept = standing.filter(({ inCash }) => inCash === undefined);
  const cash = total(
    standing,
    ({ way, amount, subsidy, inCash = 0 }) => (METHODS[way] === '01' ? amount - subsidy : 0) - inCash,
  );
  const cards = total(standing, ({ way, amount, inCash }) => (METHODS[way] === '01' || inCash === 0 ? 0 : amount));
  expect({ drawers: at.drawers, cards: at.gross + at.missing - at.noReceipt, subsidised: at.subsidised }).toEqual({
    drawers: cash - total([...model.sangrias.values()], (amount) => amount),
    cards,
    subsidised: total(kept, ({ subsidy }) => subsidy),
  });

  const held = at.bank + at.safe + at.drawers + at.atAcquirers + at.missing + at.atPayers;
  expect(held + at.fees + at.spent + model.lost).toBe(
    OPENING + total(kept, ({ amount }) => amount) + at.noReceipt + at.other,
  );

  const { saldos } = await clerk.api(reconciliationContract.summary, { conta_financeira_id: BANK });
  if (saldos)
    expect([
      cents(saldos.nosso) + cents(saldos.pendentes.valor) - cents(saldos.sem_extrato.valor),
      saldos.inexplicado,
    ]).toEqual([cents(saldos.banco), '0.00']);
  await clerk.books();
}

const step = fc.record({
  name: fc.constantFrom('sell', 'sell', 'sell', 'sell', 'statement', 'match', ...Object.keys(STEPS)),
  day: fc.integer({ min: 2, max: 9 }),
  amount: fc.constantFrom(1000, 1000, 2599, 10_001, 4550),
  way: fc.constantFrom(...Object.keys(METHODS)),
  pick: fc.nat(50),
  flag: fc.boolean(),
});

test('in any order of work, every cent is in exactly one place, and undoing the matches leaves what people typed', async () => {
  let matched = 0;
  const property = fc.asyncProperty(fc.array(fc.noBias(step), { minLength: 45, maxLength: 60 }), async (steps) => {
    const clerk = await startTreasury();
    await clerk.openAccount();
    await clerk.openSafe();
    const model = {
      sales: [],
      bills: [],
      sangrias: new Map(),
      facts: [],
      bank: [],
      deposited: 0,
      received: 0,
      lost: 0,
    };
    for (const [index, draw] of steps.entries()) {
      await STEPS[draw.name](clerk, model, draw).catch((error) => {
        if (!EXPECTED.includes(asRefusal(error)?.code)) throw error;
      });
      if (index % 15 === 14) await expectEveryCent(clerk, model);
    }
    await expectEveryCent(clerk, model);

    for (const row of await clerk.bankRows('conciliadas'))
      matched += (await clerk.api(reconciliationContract.undo, row)) && 1;
    await expectEveryCent(clerk, model);
    const paidFrom = (id) => total(model.bills, ({ account, amount }) => (account === id ? amount : 0));
    expect(await places(clerk)).toMatchObject({
      bank: OPENING + model.deposited + model.received - paidFrom(BANK),
      safe: total([...model.sangrias.values()], (amount) => amount) - model.deposited - paidFrom(SAFE),
    });
  });
  await fc.assert(property, { numRuns: Number(process.env.MONEY_RUNS ?? 4), endOnFailure: true });
  expect(matched).toBeGreaterThan(10);
}, 600_000);

test.each([
  ['update recebiveis_dia set bruto = bruto + 0.01', 'Cartões vendidos que não estão em lugar nenhum'],
  ['update recebiveis_dia set vencimento = vencimento + 1', 'Recebíveis de cartão diferentes das vendas'],
  ['update dinheiro_dia set valor = 1', 'Dinheiro apurado diferente das vendas'],
  ['update depositos_cartao set baixado = 0', 'Depósito de cartão diferente'],
  ['update repasses set esperado = 1', 'Repasse diferente'],
  ['update contas_pagar set contpag_valorpago = 1', 'Linha de extrato diferente'],
  ["update linhas_extrato set situacao = 'pendente'", 'Linha de extrato diferente'],
])('check finds the damage of: %s', async (damage, finding) => {
  const clerk = await startTreasury();
  await clerk.openAccount();
  await clerk.sell(2, '04', '50.00');
  await clerk.sell(2, '01', '5.00', { item: [soldItem(1, 1, '25.00', { subsidio: '20.00' })] });
  await clerk.bill(3, '30.00');
  await clerk.loadOfx([
    [3, '50.00'],
    [3, '-30.00'],
  ]);
  await clerk.books();
  await clerk.rows(damage);
  expect((await checkBooks(clerk.runtime)).differences.join()).toContain(finding);
});
