import { barcode, startBuying, startMailbox, startSmartPed, STRANGER, SUPPLIER } from '@webgestor/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ordersContract } from '../orders/orders.contract.ts';
import { settingsContract } from '../settings/settings.contract.ts';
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
    shop.runtime.surroundings.smartPed.timeoutMs = reply === 'silence' ? 200 : 30_000;
    expect((await refusalOf(send)).message).toContain(cause);
  }
  shop.runtime.surroundings.smartPed.timeoutMs = 30_000;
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
