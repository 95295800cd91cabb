// What the areas under this one are told about sales.
import { among } from '@webgestor/database';
import { countKitSales } from '@webgestor/promotions/server';
import type { Callbacks, Work } from '@webgestor/server';
import { sql } from 'kysely';

export const SALE_NUMBERS: Callbacks['saleNumbers'] = sql`(select venda_id, venda_nota_id from vendas)`;

export const TRANSFER_NOTES: Callbacks['transferNotes'] = sql`(
  select filial_id, destinatario_cnpj, nota_fiscal, emissao, dia, produto_id, quantidade,
    exists (select from notas_vigentes l where l.chave = n.chave collate "default") as lancada
  from notas_saida_vigentes n
  join itens_nota_saida using (chave)
  where tipo = 'transferOut')`;

export const uncountedCases: Callbacks['casesUncounted'] = (tx, gtins) =>
  tx.selectFrom('caixas_sem_fator').select(['gtin', 'filial_id']).distinct().where(among('gtin', gtins)).execute();

/** Brings the kits' balances in line with these sales, which were just recorded, replaced or cancelled. */
export function countKits(work: Work, saleIds: readonly number[]): Promise<void> {
  const lines = sql`
    select venda_id, filial_id, kit_id, produto_id, itemvend_quant as units
    from itens_venda
    join vendas_vigentes using (venda_id)
    where ${among('venda_id', saleIds)}`;
  return countKitSales(work, saleIds, lines);
}
