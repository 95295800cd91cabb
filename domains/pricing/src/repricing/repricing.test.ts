import { addProducts, invoice, item, receipt, scriptedDialogs, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { BASES, NO_ADJUSTMENT, summarise } from './adjustment.ts';
import { columnsContract } from './columns.contract.ts';
import { repricingContract } from './repricing.contract.ts';
import { repricingMachine } from './repricing.machine.ts';

const FIELDS = ['prod_prvenda', 'prod_prpromocao', 'prod_prcrediario', 'prod_prfidelidade'];
const EVERYTHING = { filial_id: 1, filtros: [], opcoes: { todos: true } };
const ALL = new Set([1, 2, 3]);

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(
    network,
    { prod_prvenda: '19.90', custo_informado: '7.333333' },
    { prod_prvenda: '33.33', categoria_id: 5 },
    { custo_informado: null },
  );
  await network.rows('update precos set prod_prpromocao = 17.77, prod_prcrediario = 21.05 where produto_id = 1');
});

const prices = (storeId = 1) =>
  network.rows(`select produto_id, ${FIELDS} from precos_vigentes where filial_id = ${storeId} order by 1`);
const save = (produtos, more) => network.api(repricingContract.save, { filial_id: 1, produtos, ...more });
const found = async (selection) =>
  (await network.api(repricingContract.products, { filial_id: 1, filtros: [], ...selection })).retorno.map(
    ({ produto_id }) => produto_id,
  );

async function screen(selection = EVERYTHING, ...answers) {
  const dialogs = scriptedDialogs(...answers);
  const actor = createActor(repricingMachine, { input: { api: network.api, dialogs } }).start();
  const send = async (event) => (
    actor.send(event),
    (await waitFor(actor, (state) => state.matches('editing'))).context
  );
  await send({ type: 'LIST', selection });
  const preview = (adjustment, checked = ALL) => {
    actor.send({ type: 'CHECK', checked });
    actor.send({ type: 'ADJUST', changes: { ...NO_ADJUSTMENT, ...adjustment } });
    return send({ type: 'PREVIEW' });
  };
  return {
    send,
    preview,
    said: dialogs.said,
    save({ checked = ALL, justificativa = '' } = {}) {
      actor.send({ type: 'CHECK', checked });
      actor.send({ type: 'EXPLAIN', justificativa });
      return send({ type: 'SAVE', storeName: 'Matriz' });
    },
  };
}

const TEN_PERCENT = { change: 'increase', target: 'prod_prvenda', unit: 'percent', base: 'sale', value: '10' };

test('for every kind of adjustment, the stored prices are the previewed ones, and undoing restores them', async () => {
  const original = await prices();
  const steps = ['increase', 'decrease'].flatMap((change) =>
    ['amount', 'percent'].flatMap((unit) => Object.keys(BASES).map((base) => ({ change, unit, base }))),
  );
  const adjustments = FIELDS.flatMap((target) =>
    [...steps, { change: 'fixed', unit: 'amount' }].map((step) => ({ ...step, target, value: '3.75' })),
  );
  expect(adjustments).toHaveLength(68);

  for (const [index, adjustment] of adjustments.entries()) {
    const { preview, save: store } = await screen();
    const { drafts } = await preview(adjustment);
    await store();
    expect(await prices(), JSON.stringify(adjustment)).toEqual(
      original.map((row) => ({ ...row, ...drafts.get(row.produto_id)?.prices })),
    );
    await network.api(repricingContract.undo, { cab_precificacao_id: index + 1 });
    expect(await prices()).toEqual(original);
  }
});

test('a preview can end in ,99, is the same when repeated, and tells the effect on last month', async () => {
  await network.load([receipt(1, [item(2, 10, '33.33')], { issuedAt: '2026-02-10T09:00:00-03:00' })]);
  const { preview } = await screen();
  await preview({ ...TEN_PERCENT, ending: '99' });
  const { listing, drafts } = await preview({ ...TEN_PERCENT, ending: '99' });
  expect(drafts.get(2).prices).toEqual({ prod_prvenda: '36.99' });
  expect(summarise(listing.products, drafts, ALL).effect.toFixed(2)).toBe('36.60');
});

test('what is missing is told in order, and nothing is previewed', async () => {
  const { preview, said, save: store } = await screen();
  await preview(TEN_PERCENT, new Set());
  for (const name of ['change', 'target', 'unit', 'base']) await preview({ ...TEN_PERCENT, [name]: null });
  await preview({ ...TEN_PERCENT, value: '0.0' });
  await store();
  expect(said.map((line) => line.replace(/Atenção \| (Selecione o )?/, '').slice(0, 17))).toEqual([
    'Nenhum produto se',
    'tipo de alteração',
    'tipo de preço a s',
    'tipo de valor a s',
    'preço de origem a',
    'valor a ser ajust',
    'Nenhum preço foi ',
  ]);
});

test('a price over the PMC is marked, refused, and can be capped', async () => {
  await network.rows('update produtos set pmc = 35 where produto_id = 2');
  const { preview, send, said, save: store } = await screen();
  expect((await preview(TEN_PERCENT)).drafts.get(2).overCeiling).toBe(true);
  expect((await store()).drafts.size).toBe(3);
  expect(said.at(-1)).toContain('Preço acima do PMC em Produto 2');
  await send({ type: 'CAP' });
  await store();
  expect((await prices()).map(({ prod_prvenda }) => prod_prvenda)).toEqual(['21.89', '35.00', '11.00']);
});

test.each([
  [{ prod_prvenda: '0' }, 'Existem Produtos com Preço de Venda Zero, Verifique! Produto 2.'],
  [{ prod_prpromocao: '-1.00' }, 'Existem produtos com preço negativo, verifique! Produto 2.'],
  [{ prod_prcrediario: '40.00', anterior: { prod_prcrediario: '39.00' } }, 'O preço de Produto 2 mudou para'],
])('%o is refused with its product named, and so is the rest', async (change, message) => {
  const attempt = () =>
    save([
      { produto_id: 1, prod_prvenda: '25.00' },
      { produto_id: 2, ...change },
    ]);
  expect((await network.refusalOf(attempt)).message).toContain(message);
});

test('a store with its own price keeps it, and the preview says so', async () => {
  await save([{ produto_id: 3, prod_prvenda: '9.00' }], { filial_id: 2 });
  const { preview, said, save: store } = await screen();
  await preview(TEN_PERCENT);
  await store();
  expect(said[0]).toContain('1 loja mantém preço próprio');
  expect((await prices(2)).map(({ prod_prvenda }) => prod_prvenda)).toEqual(['21.89', '36.66', '9.00']);

  await network.api(repricingContract.undo, { cab_precificacao_id: 1 });
  expect((await prices(2))[2].prod_prvenda).toBe('11.00');
});

test("a store's own promotion does not count as keeping its sale price", async () => {
  await save([{ produto_id: 3, prod_prpromocao: '9.00' }], { filial_id: 2 });
  const { listing, drafts } = await (await screen()).preview(TEN_PERCENT);
  expect(summarise(listing.products, drafts, ALL).keepingStores).toBe(0);
});

test('an undo skips and lists what changed since, and happens once', async () => {
  await save(
    [1, 2].map((produto_id) => ({ produto_id, prod_prvenda: '50.00' })),
    { filtros: [{ tipo: 'categoria', id: 2 }] },
  );
  await save([{ produto_id: 2, prod_prvenda: '60.00' }]);
  const undo = () => network.api(repricingContract.undo, { cab_precificacao_id: 1 });
  expect(await undo()).toEqual({ msg: '1 preço voltou ao valor anterior.', mantidos: ['Produto 2: Preço de Venda'] });
  expect((await network.refusalOf(undo)).code).toBe('already-undone');
  expect(
    (await network.api(repricingContract.history, { dataI: '2026-03-10', dataF: '2026-03-10' })).lista,
  ).toMatchObject([{ desfeita: false }, { filtro: 'Categoria: Genéricos', precos: 2, desfeita: true }]);
});

test('each kind of filter finds its products', async () => {
  await network.load([invoice(7, [item(3, 1, '12.00')])], { lancar: true });
  await network.rows("insert into subcategorias (subcategoria) values ('A')");
  await network.rows('update produtos set subcategoria_id = 1, grupo_compra_id = 2 where produto_id = 1');
  const { notas } = await network.api(repricingContract.products, { filial_id: 1, filtros: [{ tipo: 'nota' }] });
  expect(notas).toMatchObject([{ nota_fiscal: '7' }]);

  expect(await found({ nota_especifica: notas[0] })).toEqual([3]);
  for (const [tipo, id, expected] of [
    ['produto', 2, [2]],
    ['categoria', 5, [2]],
    ['subcategoria', 1, [1]],
    ['grupo', 2, [1]],
    ['fabricante', 1, [1, 2, 3]],
  ])
    expect(await found({ filtros: [{ tipo, id }] })).toEqual(expected);
  expect(await found({ filtros: [{ tipo: 'markup', de: '142.32', ate: '142.32' }] })).toEqual([1]);
  expect(await found({ opcoes: { abaixo_custo: true, prod_saldo: true } })).toEqual([3]);
  expect((await network.refusalOf(() => found({}))).message).toBe('Selecione uma opção de filtro!');
});

test("columns are each user's own, and can be restored", async () => {
  const first = async (api) => (await api(columnsContract.list, {})).lista[0];
  await network.api(columnsContract.move, {
    colunas: [
      { datafield: 'pmc', posicao_id: 0 },
      { datafield: 'produto_id', posicao_id: 7 },
    ],
  });
  await network.api(columnsContract.show, { colunas: [{ datafield: 'pmc', visible: false }] });
  expect(await first(network.api)).toMatchObject({ datafield: 'pmc', visible: false });
  expect(await first((await network.userWith('Compras')).api)).toMatchObject({ datafield: 'produto_id' });
  await network.api(columnsContract.restore, {});
  expect(await first(network.api)).toMatchObject({ datafield: 'produto_id' });
});

test('a price ten times the sale price is named before it is stored', async () => {
  const slipped = [{ produto_id: 1, prod_prvenda: '199.00' }];
  expect((await network.refusalOf(() => save(slipped))).warnings).toMatchObject([{ code: 'unlikely-price' }]);
  await save(slipped, { avisos_aceitos: ['unlikely-price'] });
  await save([{ produto_id: 2, prod_prvenda: '333.29' }]);
  expect((await prices()).map(({ prod_prvenda }) => prod_prvenda)).toEqual(['199.00', '333.29', '10.00']);
});

const TEN_OFF = { ...TEN_PERCENT, change: 'decrease', ending: '90' };

test('a cut with an ending stays a cut, of the price itself or of the one that it starts from', async () => {
  await network.rows('update precos set prod_prvenda = 3.35 where produto_id = 3');
  for (const target of ['prod_prvenda', 'prod_prpromocao']) {
    const { drafts } = await (await screen()).preview({ ...TEN_OFF, target });
    expect(drafts.get(3).prices).toEqual({ [target]: '2.90' });
  }
});

test('prices that are already over the PMC are capped with no adjustment and nothing ticked', async () => {
  await network.rows('update produtos set pmc = 20 where produto_id < 3');
  const { send, save: store } = await screen();
  const { checked } = await send({ type: 'CAP' });
  await store({ checked });
  expect((await prices()).slice(0, 2)).toMatchObject([
    { prod_prvenda: '19.90', prod_prcrediario: '20.00' },
    { prod_prvenda: '20.00' },
  ]);
});

test('a follower sells at its own lower ceiling, the preview names it, and an undo leaves it there', async () => {
  await network.rows('insert into tetos_cmed values (2, 2, 35.45, now(), null, 33.33, null, false)');
  const { preview, said, save: store } = await screen();
  await preview(TEN_PERCENT);
  await store();
  expect(said[0]).toContain('Em Filial Manaus o preço fica no PMC da loja');
  const salePrices = async () => [(await prices())[1].prod_prvenda, (await prices(2))[1].prod_prvenda];
  expect(await salePrices()).toEqual(['36.66', '35.45']);

  await save([{ produto_id: 2, prod_prvenda: '35.00', anterior: { prod_prvenda: '35.45' } }], { filial_id: 2 });
  await network.api(repricingContract.undo, { cab_precificacao_id: 2 });
  expect(await salePrices()).toEqual(['36.66', '35.45']);
});
