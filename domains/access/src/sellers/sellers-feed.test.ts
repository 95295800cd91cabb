import { startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { sellersFeed } from './sellers-feed.contract.ts';
import { sellers } from './sellers.contract.ts';

test('a store gets its sellers without their own password, and hears of one who left', async () => {
  const network = await startNetwork();
  const { api } = await network.till(2);
  const seller = { vendedor: 'Balcão', cpf: '12345678909', filial_id: 2, fator_comissao: '100', senha: '1234' };
  const { vendedor_id } = await network.api(sellers.create, {
    ...seller,
    fp: true,
    senha_fp: 'popular',
    acesso_venda: true,
  });

  const first = await api(sellersFeed, {});
  expect(first.lista).toEqual([
    {
      vendedor_id,
      vendedor: 'Balcão',
      cpf: '12345678909',
      ativo: true,
      adm: false,
      fator_comissao: '100.00',
      acessos: ['acesso_venda'],
      senha_fp: 'popular',
    },
  ]);
  await network.api(sellers.update, { ...seller, vendedor_id, filial_id: 1 });
  expect(await api(sellersFeed, { cursor: first.cursor })).toMatchObject({ lista: [], excluidos: [vendedor_id] });
});
