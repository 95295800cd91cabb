import {
  BRANCH,
  invoice,
  item,
  receipt,
  openTill,
  pushedSale,
  soldItem,
  startNetwork,
  xmlFile,
} from '@webgestor/testing';
import { expect, test } from 'vitest';
import { needsAttention } from './attention.contract.ts';

test('each matter has its count, its money and its screen, for those who may open it', async () => {
  const network = await startNetwork();
  const matters = async ({ api } = network) =>
    (await api(needsAttention, {})).lista.map(
      ({ assunto, quantidade, valor, path }) => `${assunto} ${quantidade} ${valor} ${path}`,
    );
  expect(await matters()).toEqual([]);

  const batches = [{ number: 'A', quantity: '5', madeOn: '2025-01-01', expiresOn: '2026-04-01' }];
  const goods = [
    item(1, 10, '4.00', { pmc: '10.00' }),
    item(2, 10, '4.00', { pmc: '10.00' }),
    item(3, 5, '4.00', { pmc: '10.00', batches }),
  ];
  const instalments = [
    ['2026-03-09', '30.00'],
    ['2026-03-16', '50.00'],
    ['2026-03-17', '20.00'],
  ].map(([dueDate, amount]) => ({ dueDate, amount }));
  await network.load([invoice(1, goods, { instalments }), receipt(1, [item(1, 9, '10.00')], { issuer: BRANCH })], {
    lancar: true,
    pagas_antes_de: '2026-01-01',
  });
  await network.load([invoice(2, [item(1, 1, '7.00')])]);
  await network.load(
    [invoice(3, [item(4, 30, '0.20', { batches: [{ ...batches[0], quantity: '1', expiresOn: '2029-01-01' }] })])],
    { lancar: true },
  );
  const till = await openTill(network);
  await till.send('sales', pushedSale(1, [soldItem(4, 1, '8.00')], '8.00'));
  await till.upload(
    xmlFile('lixo.xml', 'lixo'),
    receipt(2, [item(4, 1, '8.00')], { issuedAt: '2026-03-10T10:00:00-03:00' }),
  );
  await network.rows(
    'update precos set prod_prvenda = case produto_id when 1 then 10.50 else 3.80 end where produto_id < 3',
  );

  expect(await matters()).toEqual([
    'acima_do_pmc 1 5.00 cmed',
    'abaixo_do_custo 1 2.00 precificacoes?loja=1&problema=custo',
    'validade 1 20.00 validades?sobra=S',
    'ruptura 1 30.00 assistente-de-pedidos?ver=em-falta',
    'notas 1 7.00 buscar-nfe',
    'notas_a_conferir 1 6.00 notas-a-conferir',
    'arquivos_recusados 1 null pendencias-das-lojas',
    'vendas_em_duvida 1 8.00 pendencias-das-lojas?aba=vendas',
    'contas_vencidas 1 30.00 contas-a-pagar?ate=2026-03-09',
    'contas_a_vencer 1 50.00 contas-a-pagar?de=2026-03-10&ate=2026-03-16',
  ]);
  expect(await matters(await network.userWith(['Custos', 'Dashboard', 'BuscarNFe']))).toEqual([
    'notas 1 7.00 buscar-nfe',
  ]);
  expect(await matters(await network.userWith('Gerente', [2]))).toEqual([
    'abaixo_do_custo 1 null precificacoes?loja=2&problema=custo',
    'ruptura 1 30.00 assistente-de-pedidos?ver=em-falta',
  ]);
});
