import { barcode, startBuying, startMailbox, startSmartPed, STRANGER, SUPPLIER } from '@webgestor/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ordersContract } from '../orders/orders.contract.ts';
import { settingsContract } from '../settings/settings.contract.ts';
import { smartPedSettings } from '../smartped/smartped-settings.server.ts';
import { quotationsContract, replySheet } from './quotations.contract.ts';
import { replyContract } from './reply.contract.ts';

const CHOICE = { filial_id: 0, form: { sessao_id: 1 } };
const fornecedores = [{ fornecedor_id: 1 }, { fornecedor_id: 2 }];
const REQUEST = { ...CHOICE, dadosCotacao: { nomeCotacao: 'Março', nomeResponsavel: 'Dona', fornecedores } };
const cotacao_id = 1;

/** The head office wants 110 of product 1 and 10 of product 2, and the branch 16 of product 1. */
async function startQuoting(settings) {
  const shop = await startBuying({ settings });
  await shop.rows(
    `insert into fornecedores (fornecedor, forn_cnpj, forn_email) values ('Zeta Atacado', '${STRANGER.cnpj}', 'zeta@example.com')`,
  );
  await shop.analyse();
  await shop.analyse({ filial_id: 2 });
  const compare = async () => (await shop.api(quotationsContract.compare, { cotacao_id })).lista;
  const winners = async () =>
    (await compare()).itens.map(({ Condicoes }) =>
      Condicoes.filter(({ pedir }) => pedir)
        .map(({ valor, tipoPedir }) => `${valor} ${tipoPedir}`)
        .join(),
    );
  return { ...shop, compare, winners };
}

test('suppliers answer by link or sheet, the best price wins unless the buyer chooses, and confirming closes the links', async () => {
  const { api, visitor, compare, winners, refusalOf, server } = await startQuoting();
  expect((await api(quotationsContract.send, REQUEST)).msg).toContain('sem e-mail');
  const [first, second] = (await compare()).dists.map(({ link }) => new URL(link).hash.slice(1));
  const answer = (token, ...itens) => visitor(replyContract.save, { token, pedido_minimo: '50', prazo: 28, itens });
  await answer(first, { produto_id: 1, preco: '1.90' }, { produto_id: 2, preco: '4.00', qtd_minima: 12 });
  const seen = await visitor(replyContract.open, { token: second });
  expect(seen).toMatchObject({
    nome: 'MARÇO',
    itens: [
      { quantidade: 126, preco: null },
      { quantidade: 10, preco: null },
    ],
  });
  expect(JSON.stringify(seen)).not.toMatch(/Horizonte|1\.90|2\.00/);
  expect((await refusalOf(() => answer(second, { produto_id: 3, preco: '1.00' }))).code).toBe('not-quoted');

  const blank = (await server.inject((await api(quotationsContract.blankSheet, { cotacao_id })).path)).rawPayload;
  expect((await api(replySheet.load, { convite_id: 2, arquivo: blank })).totais).toMatchObject({
    igual: 2,
    recusado: 0,
  });
  const arquivo = Buffer.from(`EAN;Preço\n${barcode(1)};1,95\n${barcode(2)};R$ 5,20\n${barcode(3)};1,00`);
  expect((await api(replySheet.load, { convite_id: 2, arquivo })).totais).toMatchObject({ criado: 2, recusado: 1 });
  expect(await winners()).toEqual(['1.90 A', '5.20 A']);
  // 110 × 0.10 + 16 × 0.60 − 10 × 0.20. The branch's 30.40 is under the first supplier's minimum.
  expect(await compare()).toMatchObject({
    total: '291.40',
    economia: '18.60',
    dists: [
      { total: '239.40', abaixo_minimo: true },
      { total: '52.00', abaixo_minimo: false },
    ],
  });

  await api(quotationsContract.choose, { cotacao_id, produto_id: 2, convite_id: 1 });
  expect(await winners()).toEqual(['1.90 A', '4.00 M']);
  await api(quotationsContract.choose, { cotacao_id, produto_id: 2 });
  expect((await refusalOf(() => api(quotationsContract.confirm, { cotacao_id, total: '279.40' }))).code).toBe(
    'stale-total',
  );
  expect((await refusalOf(() => api(quotationsContract.confirm, { cotacao_id }))).warnings).toMatchObject([
    { code: 'minimum-1' },
  ]);
  await api(quotationsContract.confirm, { cotacao_id, total: '291.40', avisos_aceitos: ['minimum-1'] });
  expect((await api(ordersContract.list, {})).lista.map(({ valor }) => valor).sort()).toEqual([
    '209.00',
    '30.40',
    '52.00',
  ]);
  expect((await refusalOf(() => answer(first))).status).toBe(404);

  expect(await compare()).toMatchObject({
    total: '291.40',
    economia: '18.60',
    dists: [{ link: null }, { link: null }],
  });
  expect(await winners()).toEqual(['1.90 A', '5.20 A']);
  const changes = [
    () => api(quotationsContract.confirm, { cotacao_id }),
    () => api(quotationsContract.choose, { cotacao_id, produto_id: 2, convite_id: 1 }),
    () => api(replySheet.load, { convite_id: 2, arquivo }),
  ];
  for (const change of changes) expect((await refusalOf(change)).code).toBe('quotation-confirmed');
});

test('a price left blank or at zero in a corrected sheet is withdrawn, even one that the buyer chose', async () => {
  const { api, winners } = await startQuoting();
  await api(quotationsContract.send, REQUEST);
  const load = (convite_id, ...prices) => {
    const rows = prices.map((price, index) => `${barcode(index + 1)};${price}`);
    return api(replySheet.load, { convite_id, arquivo: Buffer.from(['EAN;Preço', ...rows].join('\n')) });
  };
  await load(1, '1,90', '4,00');
  await load(2, '1,95');
  await api(quotationsContract.choose, { cotacao_id, produto_id: 1, convite_id: 1 });
  expect((await load(1, '', '0')).totais).toMatchObject({ alterado: 2 });
  expect(await winners()).toEqual(['1.95 A', '']);
});

test('links go by e-mail to those who have an address, and expire', async () => {
  const mailbox = await startMailbox();
  onTestFinished(mailbox.close);
  const shop = await startQuoting({ SMTP_URL: mailbox.url, WEBGESTOR_PUBLIC_URL: 'https://painel.example.com' });
  await shop.configure({ COTACAO_VALIDADE_DIAS: '1' });
  expect((await shop.api(quotationsContract.send, REQUEST)).msg).toContain('para 1 de 2 fornecedores');
  const { to, text } = await mailbox.next();
  const [, token] = /https:\/\/painel\.example\.com\/painelwebgestor\/cotacao#(\S+)/.exec(text);
  expect([to, (await shop.compare()).dists.map(({ enviado }) => enviado)]).toEqual([
    ['zeta@example.com'],
    [false, true],
  ]);
  expect((await shop.visitor(replyContract.open, { token })).fornecedor).toBe('Zeta Atacado');
  const headOfficeOnly = await shop.userWith('Compras', [1]);
  expect((await shop.refusalOf(() => headOfficeOnly.api(quotationsContract.compare, { cotacao_id }))).status).toBe(404);
  shop.clock.pass(24 * 60);
  expect((await shop.refusalOf(() => shop.visitor(replyContract.open, { token }))).status).toBe(404);
});

test('SmartPed may fail, stall or answer nonsense, and nothing changes until its prices come', async () => {
  const smartPed = await startSmartPed();
  onTestFinished(smartPed.close);
  const shop = await startQuoting({ WEBGESTOR_SMARTPED_URLS: smartPed.url });
  const { api, refusalOf } = shop;
  const send = () => api(quotationsContract.sendToSmartPed, { ...CHOICE, fornecedores });
  const ask = () => api(quotationsContract.askSmartPed, { cotacao_id });
  expect((await refusalOf(send)).message).toContain('Informe o token');
  await shop.configure({ SMARTPED_TOKEN: 'chave-secreta' });
  await shop.configure({ SMARTPED_TOKEN: '' });
  expect(
    JSON.stringify([await api(settingsContract.read, {}), await shop.rows('select * from config_pedidos, auditoria')]),
  ).not.toContain('chave-secreta');

  for (const [reply, cause] of [
    [500, 'HTTP 500'],
    [401, 'recusou o token'],
    ['<html>', 'não foi possível entender'],
    [{ Mensagem: 'Cliente bloqueado', Retorno: null }, 'Cliente bloqueado'],
    ['silence', 'demorou demais'],
  ]) {
    smartPed.replies.push(reply);
    smartPedSettings.of(shop.runtime).timeoutMs = reply === 'silence' ? 200 : 30_000;
    expect((await refusalOf(send)).message).toContain(cause);
  }
  smartPedSettings.of(shop.runtime).timeoutMs = 30_000;
  smartPed.replies = [{ mensagem: 'OK', retorno: { numPedido: '3870' } }];
  await send();
  expect(smartPed.calls.at(-1)).toMatchObject({
    path: '/api/Condicoes/Envio',
    Token: 'chave-secreta',
    parametros: {
      CnpjCLi: '11222333000181',
      DistribuidoresCnpj: [SUPPLIER.cnpj, STRANGER.cnpj],
      itens: [{ CodBarra: barcode(1), Quantidade: 126 }, { Quantidade: 10 }],
    },
  });
  expect((await ask()).cotacao.pendente).toBe(true);
  smartPed.replies.push({
    Retorno: { itens: [{ CodBarra: barcode(1), Condicoes: [{ CodDist: 4, Pliquido: 'caro' }] }] },
  });
  expect((await refusalOf(ask)).code).toBe('smartped-failed');

  const itens = [
    {
      codBarra: Number(barcode(1)),
      condicoes: [
        { codDist: '4', preco: 3, pliquido: '1,85', estoque: 2, prazo: '28 dias' },
        { codDist: 4, pliquido: 1.5, qtdMin: 500 },
        { codDist: 7, pliquido: '1.10', estoque: 0 },
      ],
    },
    { CodBarra: barcode(2), Condicoes: [{ CodDist: 7, Pliquido: 4.996, Estoque: 1 }] },
    { CodBarra: '123', Condicoes: null },
  ];
  smartPed.replies.push({
    Retorno: {
      itens,
      minimos: [{ CodDist: 7, VlrMinimo: 30 }],
      dists: [
        { CodDist: 4, NomeDist: 'ZETA ATACADO' },
        { Codigo: 7, Nome: 'HZ [SP]' },
      ],
    },
  });
  expect((await ask()).lista.dists).toMatchObject([
    { fornecedor_id: 2 },
    { fornecedor_id: null, pedido_minimo: '30.00' },
  ]);
  expect([await shop.winners(), smartPed.calls.at(-1).parametros.NumeroPedido]).toEqual([['1.85 A', '5.00 A'], 3870]);
  expect((await refusalOf(() => api(quotationsContract.confirm, { cotacao_id }))).code).toBe('unlinked');
  await api(quotationsContract.link, { convite_id: 2, fornecedor_id: 1 });
  expect((await api(quotationsContract.confirm, { cotacao_id })).pedidos).toHaveLength(3);
});

/** A quotation that waits for SmartPed. `ask` polls once, and gets `reply`, or else that it is still being processed. */
async function startAwaiting() {
  const smartPed = await startSmartPed();
  onTestFinished(smartPed.close);
  const shop = await startQuoting({ WEBGESTOR_SMARTPED_URLS: smartPed.url });
  await shop.configure({ SMARTPED_TOKEN: 'chave' });
  smartPed.replies.push({ Mensagem: 'OK', Retorno: { NumPedido: 1 } });
  await shop.api(quotationsContract.sendToSmartPed, { ...CHOICE, fornecedores });
  function ask(reply) {
    if (reply) smartPed.replies.push(reply);
    return shop.api(quotationsContract.askSmartPed, { cotacao_id });
  }
  /** Takes each product's conditions, which come from distributors 1, 2 and so on. */
  function answer(...products) {
    const itens = products.map((conditions, index) => ({
      CodBarra: barcode(index + 1),
      Condicoes: conditions.map((condition, place) => ({ CodDist: place + 1, ...condition })),
    }));
    return ask({ Mensagem: 'OK', Retorno: { itens, dists: [{ CodDist: 1, NomeDist: 'Zeta Atacado' }] } });
  }
  return { ...shop, ask, answer };
}

test('a distributor that has none of a product does not win it, however it says so', async () => {
  const { answer, winners } = await startAwaiting();
  const lacking = [0, '0', 'N', 'n', 'SEM ESTOQUE', ' Sem estoque ', 'NÃO', false];
  const having = [1, '2', 'S', 'NORMAL', 10, true, null, undefined];
  const { lista } = await answer([
    ...lacking.map((Estoque) => ({ Pliquido: 1, Estoque })),
    ...having.map((Estoque) => ({ Pliquido: 2, Estoque })),
  ]);
  expect(lista.itens[0].Condicoes.map(({ em_estoque }) => em_estoque)).toEqual([
    ...lacking.map(() => false),
    ...having.map(() => true),
  ]);
  expect(await winners()).toEqual(['2.00 A', '']);
});

test('a multipack competes by its unit price, and each store orders whole packs', async () => {
  const { api, answer, compare, winners, rows } = await startAwaiting();
  await answer(
    [
      { Pliquido: '18,00', PliquidoUni: '1,50' },
      { Pliquido: 1.8, PliquidoUni: 1.8 },
      { Pliquido: 16.8, PliquidoUni: 1.4, QtdMin: 2 },
    ],
    [{ Pliquido: 100, PliquidoUni: 4.17 }, { Pliquido: 5 }, { Pliquido: 15, PliquidoUni: 6 }, { PliquidoUni: 7 }],
  );
  const offers = (await compare()).itens.map(({ Condicoes }) =>
    Condicoes.map(({ valor, embalagem, qtd_minima }) => `${valor} ${embalagem} ${qtd_minima}`),
  );
  expect(offers).toEqual([
    ['1.50 12 12', '1.80 1 0', '1.40 12 24'],
    ['4.17 24 24', '5.00 1 0', '6.00 1 0', '7.00 1 0'],
  ]);
  // Two packs of 12 are more than the branch's 16, and one of 24 is more than the 10 of the second product.
  expect(await winners()).toEqual(['1.50 A', '5.00 A']);
  // 110 and 16 become 10 and 2 packs, at 18.00.
  expect((await compare()).itens).toMatchObject([
    { Quantidade: 144, excedente: 18, total: '216.00' },
    { Quantidade: 10, excedente: 0, total: '50.00' },
  ]);

  await api(quotationsContract.link, { convite_id: 2, fornecedor_id: 1 });
  await api(quotationsContract.confirm, { cotacao_id, total: '266.00' });
  expect(await rows('select quantidade, preco from itens_ordem order by quantidade')).toEqual([
    { quantidade: 10, preco: '5.00' },
    { quantidade: 24, preco: '1.50' },
    { quantidade: 120, preco: '1.50' },
  ]);
  expect(await rows('select em_aberto::integer from itens_pedido where produto_id = 1 order by 1')).toEqual([
    { em_aberto: 24 },
    { em_aberto: 120 },
  ]);
});

test("polling ends on SmartPed's error, though it comes with HTTP 200, or after half an hour", async () => {
  const { ask, answer, refusalOf, clock } = await startAwaiting();
  for (const Retorno of [null, undefined, '', {}, { itens: [] }])
    expect((await refusalOf(() => ask({ Mensagem: 'Pedido não encontrado', Retorno }))).message).toContain(
      'O SmartPed respondeu: "Pedido não encontrado".',
    );
  expect((await refusalOf(() => ask({}))).message).toContain('não foi possível entender');

  clock.pass(20);
  expect((await ask({ Mensagem: 'Pedido em processamento.', Retorno: { itens: [] } })).cotacao.pendente).toBe(true);
  clock.pass(11);
  expect((await refusalOf(ask)).message).toContain('não deu os preços em 30 minutos');
  expect((await answer([{ Pliquido: 2 }])).cotacao.pendente).toBe(false);
});
