import { checkBooks } from '@webgestor/app/server';
import { expect, test } from 'vitest';
import { invoice, item, receipt, startNetwork } from '../support/index.ts';

test.each([
  ['update saldos set saldo_valor = saldo_valor + 0.01', 'O que entrou difere'],
  ['update saldos set custo_medio = 1', 'Saldo diferente do recalculado'],
  ["update movimentos set valor = valor - 1 where tipo = 'sale'", 'valor diferente do recalculado'],
  ['update itens_venda set custo_medio = 0', 'Item de venda diferente'],
  ['update itens_venda set itemvend_total = 1', 'Venda com total diferente'],
  ['update resumo_vendas_dia set receita = receita + 0.01', 'Resumo diário diferente'],
  ['update itens_nota set item_notas_quant = 9', 'Item de nota sem o movimento'],
  ['update notas set valor_compra = 1', 'diferentes dos do XML'],
  ['update notas set excluida_em = now()', 'Conta a pagar que não corresponde'],
])('check catches: %s', async (tampering, finding) => {
  const network = await startNetwork();
  await network.load([invoice(1, [item(1, 10, '5.00')]), receipt(1, [item(1, 4, '9.00')])], { lancar: true });
  await network.rows(tampering);
  expect(await checkBooks(network.runtime)).toMatchObject({
    ok: false,
    differences: expect.arrayContaining([expect.stringContaining(finding)]),
  });
});
