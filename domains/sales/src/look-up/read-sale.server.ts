import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { notFound, refusal } from '@webgestor/contract';
import { decimal, paymentName } from '@webgestor/core';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import { among, type Database } from '@webgestor/database';
import { handleFile } from '@webgestor/files';
import { readKeptXml } from '@webgestor/invoices/server';
import { handle, requireRight } from '@webgestor/server';
import { sql } from 'kysely';
import { type SaleDetail, salesContract } from './look-up.contract.ts';
import { LISTED_SALE } from './sale-columns.server.ts';

type Head = Omit<SaleDetail, 'nfce' | 'item' | 'fpagtos' | 'total_liquido'> & {
  chave: string | null;
  serie_id: string | null;
  contingencia: boolean;
  data_nfce_envio: Date | null;
};

async function linesOf(tx: Database, saleId: number): Promise<SaleDetail['item']> {
  const stored = sql`linha, produto_id, itemvend_quant, total_tabela, itemvend_total`;
  const { rows } = await sql<SaleDetail['item'][number]>`
    select linha as item_venda_id, produto_id, ${PRODUCT_NAME} as produto, itemvend_quant,
      round(total_tabela / nullif(itemvend_quant, 0), 2) as itemvend_prtabela,
      round(itemvend_total / nullif(itemvend_quant, 0), 2) as itemvend_prvenda, itemvend_total, cancelado
    from (
      select ${stored}, 'Não' as cancelado from itens_venda where venda_id = ${saleId}
      union all select ${stored}, 'Sim' from itens_cancelados where venda_id = ${saleId}) lines
    join produtos using (produto_id) order by linha`.execute(tx);
  return rows;
}

function receiptOf({ chave, contingencia, cancelado, nf_id, serie_id, data_nfce_envio }: Head): SaleDetail['nfce'] {
  const standing = contingencia ? 'T' : 'A';
  return chave ? [{ status: cancelado === 'Sim' ? 'C' : standing, nf_id, serie_id, chave, data_nfce_envio }] : [];
}

export const readSale = handle(salesContract.read, async ({ venda_id, venda_nota_id, filial_id }, { tx, actor }) => {
  if (!venda_id && !(venda_nota_id && filial_id))
    throw refusal('no-sale-named', 'Informe venda_nota_id e filial_id.', { field: 'venda_nota_id' });
  const { rows } = await sql<Head>`
    select ${LISTED_SALE}, f.cnpj, v.cupom, v.caixa_id, v.cliente_id,
      coalesce(c.cliente, v.cliente_cupom) as cliente_cupom,
      coalesce(v.cpf_cupom, c.cli_cpf) as cpf_cupom, a.convenio, v.delivery, v.farmacia_popular, v.chave, v.serie_id,
      v.contingencia, v.data_nfce_envio, v.total_tabela, v.total_tabela - v.receita as desconto, v.subsidio, v.frete,
      v.pbm, v.assefaz,
      exists (select from arquivos_xml x where x.chave = v.chave and evento = '') as tem_xml,
      (select coalesce(sum(valor), 0.00) from devolucoes_vigentes d where d.venda_id = v.venda_id) as valor_devolucao
    from vendas v
    join filiais f using (filial_id)
    left join vendedores s using (vendedor_id)
    left join clientes c using (cliente_id)
    left join convenios a on a.convenio_id = v.convenio_id
    where ${among('v.filial_id', filial_id ? [filial_id] : actor.storeIds)}
      and ${venda_id ? sql`v.venda_id = ${venda_id}` : sql`v.venda_nota_id = ${venda_nota_id}`}
    order by v.origem = 'api' desc, v.venda_data_hora desc limit 1`.execute(tx);
  const [head] = rows;
  if (!head) throw notFound('Venda não encontrada.');

  const payments = await tx
    .selectFrom('pagamentos_venda')
    .select(['forma', 'valor'])
    .where('venda_id', '=', head.venda_id)
    .orderBy('forma')
    .execute();
  const sale = {
    ...head,
    nfce: receiptOf(head),
    item: await linesOf(tx, head.venda_id),
    total_liquido: decimal(head.venda_recebido).minus(head.valor_devolucao).toFixed(2),
    fpagtos: payments.map((payment) => ({ ...payment, tipo_pagamento: paymentName(payment.forma) })),
  };
  return { lista: [sale] };
});

export const saleXml = handleFile(salesContract.xmlFile, async ({ venda_id }, { tx, actor }) => {
  // A receipt may state its buyer's CPF and address, also in its free text.
  requireRight(actor, CLIENT_DATA_RIGHT);
  const { chave } = await tx
    .selectFrom('vendas')
    .select('chave')
    .where('venda_id', '=', venda_id)
    .where(among('filial_id', actor.storeIds))
    .executeTakeFirstOrThrow(() => notFound('Venda não encontrada.'));
  const bytes = chave && (await readKeptXml(tx, [chave])).get(chave);
  if (!bytes) throw notFound('O XML desta venda não foi recebido.');
  return { name: `${chave}.xml`, bytes };
});
