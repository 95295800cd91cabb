import { scriptedDialogs, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { payees } from '../payees/payees.contract.ts';
import { billsContract } from '../bills/bills.contract.ts';
import { billFormMachine } from './bill-form.machine.ts';
import { blankBill } from './bill-values.ts';

const TODAY = '2026-03-10';
const CHOSEN = { filial_id: 1, plano_contas_id: 2, centro_custo_id: 1, estabelecimento_id: 1, favorecido_id: 1 };
const TYPED = { ...CHOSEN, contpag_num_doc: '10', contpag_valor: '100.00' };

let network;
beforeEach(async () => {
  network = await startNetwork();
  await network.api(payees.create, { favorecido: 'Imobiliária' });
});

function openForm(typed, ...answers) {
  const dialogs = scriptedDialogs(...answers);
  const actor = createActor(billFormMachine, {
    input: { api: network.api, dialogs, today: TODAY, values: blankBill(TODAY, {}) },
  }).start();
  const isAtRest = (state) =>
    state.matches('editing') || state.matches('closed') || state.matches({ submitting: 'reviewingInstalments' });
  const form = {
    dialogs,
    actor,
    change: (values) => (actor.send({ type: 'CHANGE', values }), actor.getSnapshot().context),
    press: async (type) => (actor.send({ type }), (await waitFor(actor, isAtRest)).context),
  };
  form.change(typed);
  return form;
}

const stored = async () =>
  (await network.api(billsContract.list, { pagina: 1 })).lista.map((bill) => `${bill.contpag_valor} ${bill.situacao}`);

test('an empty form names each required field, and choosing a type clears the other creditor', async () => {
  const form = openForm({});
  const { errors } = await form.press('SUBMIT');
  expect(Object.keys(errors).sort()).toEqual(Object.keys(TYPED).sort());
  expect(new Set(Object.values(errors))).toEqual(new Set(['Preenchimento obrigatório']));
  form.change(TYPED);
  expect(form.change({ tipo: 'Fornecedor' }).values.favorecido_id).toBeNull();
  expect((await form.press('SUBMIT')).errors).toEqual({ fornecedor_id: 'Preenchimento obrigatório' });
});

test('a bill that is typed late is an expense of the month of its issue, unless another was chosen', () => {
  const form = openForm(TYPED);
  expect(form.change({ contpag_emissao: '2026-02-01' }).values).toMatchObject({ mes_refer: 2, ano_refer: 2026 });
  form.change({ contpag_emissao: '' });
  expect(form.change({ contpag_emissao: '2025-12-01' }).values).toMatchObject({ mes_refer: 12, ano_refer: 2025 });
  form.change({ mes_refer: 11 });
  expect(form.change({ contpag_emissao: '2026-01-05' }).values).toMatchObject({ mes_refer: 11, ano_refer: 2025 });
});

test("a boleto's line fills in bank, amount and due date, and a wrong digit is named once the line is whole", () => {
  const line = '34191.23454 67890.123457 67890.123457 9 14090000123456';
  const form = openForm({});
  expect(form.change({ linha_digitavel: line.slice(0, -1) }).errors).toEqual({});
  expect(form.change({ linha_digitavel: line.replace(/6$/, '7') })).toMatchObject({
    errors: { linha_digitavel: expect.stringContaining('dígito errado') },
    values: { contpag_valor: '' },
  });
  const { values, errors } = form.change({ linha_digitavel: line });
  expect([values.banco_id, values.contpag_valor, values.contpag_vencimento, errors]).toEqual([
    341,
    '1234.56',
    '2026-04-07',
    {},
  ]);
});

test('instalments are reviewed before they are saved, and must still add up', async () => {
  const form = openForm({ ...TYPED, dividir_valor: true });
  await form.press('SUBMIT');
  expect((await form.press('CLOSE')).values.prestacoes).toBeUndefined();

  const [first, second] = (await form.press('SUBMIT')).values.prestacoes;
  form.change({ prestacoes: [{ ...first, valor: '70.00' }, second] });
  expect((await form.press('SUBMIT')).errors.prestacoes).toMatch(/somam R\$\s120,00/);
  form.change({
    prestacoes: [
      { ...first, valor: '70.00' },
      { ...second, valor: '30.00' },
    ],
  });
  expect((await form.press('SUBMIT')).values).toMatchObject({ contas_pagar_id: 1, contpag_valor: '70.00' });
  expect(await stored()).toEqual(['70.00 Aberto', '30.00 Aberto']);
});

test.each([
  [true, 'vai para uma nova conta', ['60.00 Pago', '40.00 Aberto']],
  [false, 'fica como desconto', ['100.00 Pago']],
])('a short payment asks about the rest (answer: %s), and can be cancelled', async (answer, fate, bills) => {
  const form = openForm({ ...TYPED, contpag_datapag: TODAY, contpag_valorpago: '60.00' }, answer);
  await form.press('SUBMIT');
  expect(form.dialogs.said[1]).toContain(fate);
  expect(await stored()).toEqual(bills);
  expect((await form.press('CANCEL_PAYMENT')).values).toMatchObject({ contpag_datapag: null, contpag_valor: '100.00' });
  expect(await stored()).toEqual(['100.00 Aberto']);
});

test('the early amount on time leaves nothing to ask about, and a double click saves once', async () => {
  const form = openForm({
    ...TYPED,
    contpag_valor_antecipado: '95.00',
    contpag_datapag: TODAY,
    contpag_valorpago: '95.00',
  });
  await Promise.all([form.press('SUBMIT'), form.press('SUBMIT')]);
  expect(form.dialogs.said.map((said) => said.split(' | ')[0])).toEqual(['Deseja salvar ?', 'Salvo!']);
  expect(await stored()).toEqual(['100.00 Pago']);
});

test('a likely duplicate is asked about on each attempt, and what was typed stays', async () => {
  await openForm(TYPED).press('SUBMIT');
  const form = openForm(TYPED, true, false);
  expect((await form.press('SUBMIT')).values).toMatchObject({ ...TYPED, stored: null });
  expect(await stored()).toHaveLength(1);
  await form.press('SUBMIT');
  expect(form.dialogs.said.filter((said) => said.includes('parece repetir'))).toHaveLength(2);
  expect(await stored()).toHaveLength(2);
});

test('a form whose bill someone else paid cannot undo that, and closing it asks first', async () => {
  const form = openForm(TYPED);
  await form.press('SUBMIT');
  await network.api(billsContract.pay, { contas: [{ contas_pagar_id: 1 }] });
  form.change({ contpag_observ: 'Março' });
  await form.press('SUBMIT');
  expect(form.dialogs.said.at(-1)).toContain('Erro! | Esta conta já foi paga');
  await form.press('CLOSE');
  expect([form.dialogs.said.at(-1).split(' | ')[0], form.actor.getSnapshot().value]).toEqual([
    'Descartar as alterações?',
    'closed',
  ]);
});

test('Esc on the question about the rest answers nothing, and goes back to the form', async () => {
  const form = openForm({ ...TYPED, contpag_datapag: TODAY, contpag_valorpago: '10.00' }, null);
  expect((await form.press('SUBMIT')).values.contpag_valorpago).toBe('10.00');
  expect(form.dialogs.said).toEqual([expect.stringContaining('Gerar uma nova conta com a diferença?')]);
  expect(await stored()).toEqual([]);
});

test('an unlikely payment is named, and saved only when the user insists', async () => {
  const form = openForm({ ...TYPED, contpag_datapag: TODAY, contpag_valorpago: '10000.00' }, true, false);
  await form.press('SUBMIT');
  expect(form.dialogs.said.at(-1)).toMatch(/R\$\s9\.900,00 de juros/);
  expect(await stored()).toEqual([]);
  await form.press('SUBMIT');
  expect(await stored()).toEqual(['100.00 Pago']);
});
