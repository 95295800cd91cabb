import { rmSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { checkBooks } from '@webgestor/app/server';
import { charts, dashboardContract, GROUPINGS, statistics, weekChart, WEEKDAYS } from '@webgestor/analytics/contract';
import { groupBy } from '@webgestor/contract';
import { abcCurve, addDays, averageTicket, decimal, paymentName, percentOf, sum } from '@webgestor/core';
import { reportsContract } from '@webgestor/reports/contract';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTill, startNetwork } from '../support/index.ts';
import { secondServer } from '../support/second-server.ts';
import { live, pushedSale, register } from './statistics-arrival.ts';
import { DAYS, FIRST_DAY, madeUpHistory, revenueLines } from './statistics-model.ts';

const SEED = Number(process.env.STATISTICS_SEED ?? 1);

// One server writes, and the figures are asked of another.
let network, reader, api, lines, names, sellMore;

const KEYS = {
  categoria: ['categoria_id', 'categorias', 'categoria'],
  cliente: ['cliente_id', 'clientes', 'cliente'],
  convenio: ['convenio_id', 'convenios', 'convenio', 'Sem convênio'],
  fornecedor: ['fornecedor_id', 'fornecedores', 'fornecedor'],
  grupo_compras: ['grupo_id', 'grupos_compra', 'grupo'],
  produto: ['produto_id', 'produtos', 'produto'],
  subcategoria: ['subcategoria_id', 'subcategorias', 'subcategoria'],
  vendedor: ['vendedor_id', 'vendedores', 'vendedor'],
  tabloid: ['tabloid_id', 'tabloides', 'tabloid', 'Fora de tabloide'],
  loja: ['filial_id', 'filiais', 'fantasia'],
};

beforeAll(async () => {
  network = await startNetwork();
  reader = await secondServer(network);
  ({ api } = reader);
  const history = madeUpHistory(SEED);
  await register(network);
  await live(network, SEED, history, () => api(statistics.sales.list, { form: EVERY_DAY, filtro: 'categoria' }));
  const products = await network.rows(
    'select produto_id, categoria_id, subcategoria_id, fornecedor_id, grupo_compra_id as grupo_id from produtos',
  );
  lines = revenueLines(history, products);
  const tills = { 1: await openTill(network, 1), 2: await openTill(network, 2) };
  // A late sale also changes what the later ones cost.
  sellMore = async () => {
    const sale = history.anotherSale();
    history.sales.push(sale);
    expect(await tills[sale.filial_id].send('sales', pushedSale(sale))).toEqual(['carregado']);
    lines = revenueLines(history, products);
  };
  names = {};
  for (const [grouping, [id, table, name, none = 'Não informado']] of Object.entries(KEYS)) {
    const rows = await network.rows(`select ${id} as id, ${name} as name from ${table}`);
    names[grouping] = (line) => rows.find((row) => row.id === line[id])?.name ?? none;
  }
}, 120_000);

afterAll(() => reader.closeCopy());

const day = fc.oneof(
  fc.integer({ min: -5, max: DAYS }).map((days) => addDays(FIRST_DAY, days)),
  fc.constantFrom('2025-12-01', '2025-12-31', '2026-01-31', '2026-02-01', '2026-02-28'),
);
const sometimes = (ids) => fc.oneof({ arbitrary: fc.constant([]), weight: 3 }, fc.subarray(ids, { minLength: 1 }));

const anyForm = fc
  .record({
    period: fc.tuple(day, day),
    filialSelect: sometimes([1, 2]),
    produtoSelect: sometimes([1, 2, 3, 7]),
    fornecedorSelect: sometimes([1, 2]),
    vendedorSelect: sometimes([1, 2]),
    categoriaSelect: sometimes([1, 2, 3]),
    compra: fc.constantFrom('CMV', 'UC'),
  })
  .map(({ period, ...form }) => ({ ...form, inicio: period.sort()[0], final: period[1] }));

const WIDE = { inicio: '2025-11-25', final: '2026-02-14', compra: 'CMV' };

const EVERY_DAY = { inicio: '2025-01-01', final: '2026-12-31' };

/** Between the runs a sale arrives, and halfway the reader's copy is deleted. */
function forAnyForm(check) {
  let run = 0;
  const property = fc.asyncProperty(anyForm, check).beforeEach(async () => {
    run += 1;
    if (run % 3 === 0) await sellMore();
    if (run === 5) rmSync(reader.folder, { recursive: true });
  });
  return fc.assert(property, { seed: SEED, numRuns: 10, examples: [[WIDE]] });
}

function linesIn(form) {
  const picks = {
    filial_id: 'filialSelect',
    produto_id: 'produtoSelect',
    fornecedor_id: 'fornecedorSelect',
    vendedor_id: 'vendedorSelect',
    categoria_id: 'categoriaSelect',
  };
  return lines.filter(
    (line) =>
      line.dia >= form.inicio &&
      line.dia <= form.final &&
      Object.entries(picks).every(([id, name]) => !form[name]?.length || form[name].includes(line[id])),
  );
}

function figuresOf(group, basis = 'CMV') {
  const total = (name, some = group) => sum(some.map((line) => String(line[name] ?? 0)));
  const costed = group.filter(({ CMV }) => CMV !== null);
  const [revenue, cost, gross] = [total('net'), total(basis), total('gross')];
  const profit = costed.length > 0 || revenue.isZero() ? total('net', costed).minus(cost) : null;
  const sales = new Set(group.flatMap(({ sale }) => sale ?? [])).size;
  const markup = profit && percentOf(profit, cost);
  const discount = gross.minus(revenue);
  return {
    revenue,
    cost,
    knownCost: profit && cost,
    gross,
    discount,
    profit,
    markup,
    sales,
    quantity: total('quantity'),
    ticket: averageTicket(revenue, sales),
  };
}

const plain = (figure) => (figure == null ? null : decimal(String(figure)).toFixed());

/** Compares an answer's rows, and its totals, with the figures of the lines grouped in the same way. */
function expectRows({ lista, somas }, [nameField, nameOf], chosen, fields, basis) {
  const given = (row) => Object.keys(fields).map((field) => plain(row[field]));
  const naive = (group) => Object.values(fields).map((name) => plain(figuresOf(group, basis)[name]));
  const groups = [...groupBy(chosen, nameOf)].map(([name, group]) => [name, naive(group)]);
  expect(Object.fromEntries(lista.map((row) => [row[nameField], given(row)]))).toEqual(Object.fromEntries(groups));
  if (somas) expect(given(somas)).toEqual(naive(chosen));
}

const PROFIT = {
  quant_vendida: 'quantity',
  total_custo: 'knownCost',
  total_venda: 'revenue',
  lucro: 'profit',
  markup: 'markup',
};

test('the books agree, the copy included, and the history has what it is meant to test', async () => {
  expect((await checkBooks(reader.runtime)).differences).toEqual([]);
  expect(lines.filter(({ sale, CMV }) => !sale && CMV).length).toBeGreaterThan(10);
  expect(lines.some(({ CMV }) => CMV === null)).toBe(true);
  expect(new Set(lines.map(({ tabloid_id }) => tabloid_id)).size).toBe(3);
});

test.each(Object.keys(GROUPINGS))('profit, sales and discounts by %s are those of the documents', (filtro) =>
  forAnyForm(async (form) => {
    const [chosen, by] = [linesIn(form), ['nome', names[filtro]]];
    const answer = (name, contar) => api(statistics[name].list, { form, filtro, contar });
    expectRows(await answer('totalisedProfit', false), by, chosen, PROFIT, form.compra);
    expectRows(
      { lista: (await answer('totalisedProfit')).lista },
      by,
      chosen,
      { ...PROFIT, atendimentos: 'sales' },
      form.compra,
    );
    expectRows(await answer('sales'), by, chosen, {
      atendimentos: 'sales',
      total_venda: 'revenue',
      ticketMedio: 'ticket',
    });
    expectRows(await answer('discount'), by, chosen, { itemvend_prtabela: 'gross', desconto_valor: 'discount' });
  }),
);

test('so are the detailed profit, its margin filter, the hours and delivery', () =>
  forAnyForm(async (form) => {
    const chosen = linesIn(form);
    expectRows(await api(statistics.profit.list, { form }), ['produto', names.produto], chosen, PROFIT, form.compra);

    const filtered = { ...form, margem: 'markup', margemSimbolo: 'maior', margemValor: '100' };
    const kept = [...groupBy(chosen, names.produto).values()].filter((group) =>
      figuresOf(group, form.compra).markup?.gt(100),
    );
    expectRows(
      await api(statistics.profit.list, { form: filtered }),
      ['produto', names.produto],
      kept.flat(),
      PROFIT,
      form.compra,
    );

    const hourOf = ({ hora }) => 'HH:00 às HH:59'.replaceAll('HH', String(hora).padStart(2, '0'));
    expectRows(await api(statistics.attendance.list, { form }), ['horario', hourOf], chosen, {
      qtd: 'sales',
      total_vendas: 'revenue',
      ticket: 'ticket',
    });

    const delivered = chosen.map((line) => (line.delivery ? line : { ...line, net: 0 }));
    expectRows(await api(statistics.delivery.list, { form }), ['vendedor', names.vendedor], delivered, {
      delivery: 'revenue',
    });
  }));

test.each([
  ['analisa_curva_custom', 'revenue'],
  ['lucro', 'profit'],
  ['analisa_curva_custom_item', 'quantity'],
])("the ABC curve of type %s is core's", (tipoCurva, figure) =>
  forAnyForm(async (form) => {
    const products = [...groupBy(linesIn(form), ({ produto_id }) => produto_id)];
    const { items, classes } = abcCurve(
      products.map(([id, group]) => ({ id, value: figuresOf(group, form.compra)[figure] ?? '0' })),
    );
    const { lista, total } = await api(statistics.abc.list, { form: { ...form, tipoCurva } });
    expect(lista.map((row) => [row.produto_id, row.curva_classe, plain(row.acumulado)])).toEqual(
      items.map(({ item: { id }, className, cumulativeShare }) => [id, className, plain(cumulativeShare)]),
    );
    expect(total.map((each) => [each.nome, each.itens, plain(each.total), plain(each.porc)])).toEqual(
      classes.map((each) => [each.name, each.count, plain(each.total), plain(each.share)]),
    );
  }),
);

test('every chart shows the figures of the documents', () =>
  forAnyForm(async ({ inicio, final, filialSelect }) => {
    const chosen = linesIn({ inicio, final, filialSelect });
    const filter = { data_inicio: inicio, data_final: final, filial_id: filialSelect, filtro: 'tabloid' };
    const paid = chosen.filter(({ sale }) => sale);
    for (const [name, nameOf, figure, some = chosen] of [
      ['byStore', names.loja, 'revenue'],
      ['byPayment', ({ forma }) => paymentName(forma), 'revenue', paid],
      ['bySeller', names.vendedor, 'revenue'],
      ['byCategory', names.categoria, 'revenue'],
      ['paymentsByStore', names.loja, 'revenue', paid],
      ['byMonth', ({ dia }) => `${dia.slice(5, 7)}/${dia.slice(0, 4)}`, 'revenue'],
      ['byHour', ({ hora }) => `${String(hora).padStart(2, '0')}h`, 'revenue'],
      ['popularPharmacy', names.loja, 'revenue', chosen.filter(({ farmacia_popular }) => farmacia_popular)],
      ['costByStore', names.loja, 'cost'],
      ['discountBySeller', names.vendedor, 'discount'],
      ['ticket', names.loja, 'ticket'],
      ['salesCount', names.vendedor, 'sales'],
      ['cost', names.tabloid, 'cost'],
      ['discount', names.tabloid, 'discount'],
    ]) {
      const { lojas, valores, total, series } = (await api(charts[name], filter)).lista;
      const naive = (group) => plain(figuresOf(group)[figure]);
      expect([name, plain(total), ...valores.map(plain)]).toEqual([
        name,
        naive(some),
        ...lojas.map((label) => naive(some.filter((line) => nameOf(line) === label))),
      ]);
      if (series.length > 0)
        expect(lojas.map((_, index) => sum(series.map((each) => each.valores[index])).toFixed(2))).toEqual(valores);
    }
    for (const { dia, total, horas } of (await api(weekChart, filter)).lista.dia) {
      const own = chosen.filter(({ weekday }) => WEEKDAYS[weekday] === dia);
      const revenueOf = (group) => figuresOf(group).revenue.toFixed(2);
      expect([total, horas[18].valor]).toEqual([revenueOf(own), revenueOf(own.filter(({ hora }) => hora === 18))]);
    }
  }));

test('the dashboard, the reports and a sheet agree with them to the cent', async () => {
  const [chosen, filtros] = [linesIn(WIDE), { dataI: WIDE.inicio, dataF: WIDE.final }];
  const report = (relatorio) => api(reportsContract.rows, { relatorio, filtros, porPagina: 100 });
  const fields = { vendas: 'sales', receita: 'revenue', desconto: 'discount', ticket: 'ticket', lucro: 'profit' };
  expectRows(await report('vendas-por-dia'), ['dia', ({ dia }) => dia], chosen, fields);
  expectRows(await report('vendas-por-produto'), ['produto', names.produto], chosen, {
    quantidade: 'quantity',
    receita: 'revenue',
  });
  expectRows(
    await report('vendas-por-convenio'),
    ['nome', names.convenio],
    chosen.filter(({ convenio_id }) => convenio_id),
    fields,
  );
  const { revenue, cost, profit } = figuresOf(chosen);
  for (const name of ['vendas-por-cfop', 'comissoes'])
    expect((await report(name)).somas.receita).toBe(revenue.toFixed(2));

  const { path } = await api(statistics.totalisedProfit.xlsx, { form: WIDE, filtro: 'fornecedor' });
  const sheet = utils.sheet_to_json(read((await network.server.inject(path)).rawPayload).Sheets.Dados);
  expect(sheet.at(-1)).toMatchObject({
    Fornecedor: 'Total',
    Venda: revenue.toNumber(),
    Custo: cost.toNumber(),
    Lucro: profit.toNumber(),
  });
  expect(sum(sheet.slice(0, -1).map(({ Venda }) => String(Venda)))).toEqual(revenue);

  const march = figuresOf(linesIn({ inicio: '2026-03-01', final: '2026-03-31' }));
  expect((await api(dashboardContract.totals, { tipo: 'mes' })).lista).toMatchObject({
    venda_total: march.revenue.toFixed(2),
    ticketi: march.ticket.toFixed(2),
  });
});
