import { inventoryContract, listTaxFaults } from '@webgestor/accounting/contract';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { addDays, toLocalTime } from '@webgestor/core';
import { sql } from 'kysely';
import { bulkDatabase, withCopyOf } from './bulk-database.ts';
import { countingServer } from './counting-server.ts';
import { mediansOf, seconds } from './measure.ts';

const today = toLocalTime(new Date(), 'America/Sao_Paulo').date;
const ago = (days) => addDays(today, -days);

const CALLS = {
  "A month's tax faults": [listTaxFaults, { dataI: ago(30), dataF: today, tipo: 'pis' }],
  "A page of today's inventory": [inventoryContract.list, { dia: today }],
  "A page of a past day's inventory": [inventoryContract.list, { dia: ago(45) }],
  "That day's sheet, of every store": [inventoryContract.sheet, { dia: ago(45) }],
  "That day's block H, of one store": [inventoryContract.blockH, { dia: ago(45), filial_id: 3 }],
};

/** The kept chain has no documents. Every sale gets a receipt, and every store a weekly invoice of 750 products. */
const DOCUMENTS = `
  update vendas set chave = lpad(venda_id::text, 44, '0'), origem = 'cupom';
  insert into cupons (chave, filial_id, emissao, troco) select chave, filial_id, venda_data_hora, 0 from vendas order by venda_id;
  insert into itens_cupom (cupom_id, linha, codigo, valor, ncm, cfop, cst_icms, valor_icms, cst_pis, valor_ibs, valor_cbs)
  select cupom_id, linha, produto_id, itemvend_total, ncm, '5405', '0500', 0, '49', 0, 0
  from vendas join cupons using (chave) join itens_venda using (venda_id) join produtos using (produto_id) order by 1, 2;
  insert into notas_recebidas (chave, filial_id, nota_fiscal, emitente_cnpj, emitente, emissao, valor_total, autorizada, xml, recebida_em)
  select filial_id || '/' || week, filial_id, week, '', '', now() - week * interval '7 days', 0, true, '', now()
  from filiais, generate_series(1, 104) week;
  insert into notas (chave, filial_id, fornecedor_id, entrada, data_recebimento, valor_compra, data_lancamento)
  select chave, filial_id, 1, emissao, emissao, 0, emissao from notas_recebidas order by emissao;
  insert into itens_nota (cab_nota_id, linha, produto_id, cfop, cst, fator, item_notas_quant, item_notas_desconto, total_item,
                          total_custo, prod_prvenda, natureza, unidades, valor, divida)
  select cab_nota_id, produto_id, produto_id, '1403', '060', 1, 1, 0, 1, 1, 1, 'purchase', 1, 1, 1
  from notas join produtos on produto_id % 20 = cab_nota_id / 4 % 20;
  analyze`;

async function measureProductTax(url, report) {
  const server = await countingServer(url, SAMPLE_CREDENTIALS);
  try {
    await sql.raw(DOCUMENTS).execute(server.database);
    for (const [name, call] of Object.entries(CALLS))
      report(`${name}, at usual`, seconds((await mediansOf(() => server.api(...call)))[0]));
  } finally {
    await server.close();
  }
}

export async function benchProductTax(report) {
  await withCopyOf(await bulkDatabase('usual'), (url) => measureProductTax(url, report));
}
