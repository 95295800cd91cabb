// What the areas under this one are told about launches.
import { among } from '@webgestor/database';
import type { ChoosableInvoice } from '@webgestor/pricing/contract';
import type { Callbacks } from '@webgestor/server';
import { sql } from 'kysely';

export const invoicedPacks: Callbacks['invoicedPacks'] = (tx, productIds) =>
  tx
    .selectFrom('itens_nota as i')
    .innerJoin('notas_vigentes as n', 'n.cab_nota_id', 'i.cab_nota_id')
    .select(['i.produto_id', 'i.fator'])
    .distinct()
    .where(among('i.produto_id', productIds))
    .where(sql<boolean>`i.fator > 1`)
    .orderBy('i.fator')
    .$narrowType<{ produto_id: number }>()
    .execute();

export const invoiceNumbers: Callbacks['invoiceNumbers'] = (tx, launchIds) =>
  tx
    .selectFrom('notas as n')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .select(['n.cab_nota_id', 'n.chave', 'r.nota_fiscal'])
    .where(among('n.cab_nota_id', launchIds))
    .execute();

export const invoiceProducts: Callbacks['invoiceProducts'] = (launchId, storeIds) => sql`
  select produto_id
  from itens_nota
  join notas using (cab_nota_id)
  where cab_nota_id = ${launchId} and ${among('notas.filial_id', storeIds)}`;

const RECENT_INVOICES = 300;

export const recentInvoices: Callbacks['recentInvoices'] = async (tx, stores) => {
  const { rows } = await sql<ChoosableInvoice>`
    select n.cab_nota_id, n.filial_id, f.fantasia, r.nota_fiscal, n.data_recebimento, r.valor_total, s.fornecedor
    from notas_vigentes n
    join notas_recebidas r using (chave)
    join filiais f on f.filial_id = n.filial_id
    join fornecedores s using (fornecedor_id)
    where n.filial_id in (${stores})
    order by n.entrada desc, n.cab_nota_id desc
    limit ${RECENT_INVOICES}`.execute(tx);
  return rows;
};

export const lastSuppliers: Callbacks['lastSuppliers'] = async (tx, storeId, productIds) => {
  const { rows } = await sql<{ produto_id: number; fornecedor_id: number }>`
    select distinct on (produto_id) produto_id, fornecedor_id
    from itens_nota
    join notas_vigentes using (cab_nota_id)
    where ${among('produto_id', productIds)} and natureza in ('purchase', 'delivery', 'consignment')
    order by produto_id, filial_id = ${storeId} desc, entrada desc, cab_nota_id desc`.execute(tx);
  return rows;
};
