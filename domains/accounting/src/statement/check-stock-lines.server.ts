import { checkFor } from '@webgestor/server';
import { sql } from 'kysely';

/**
 * In each store: opening stock and net purchases, less the statement's stock lines, give the closing stock. Purchases and
 * CMV come from their documents. Transfers count as each store's ledger has them.
 */
export const checkStockLines = checkFor({
  'O estoque inicial e as compras, menos o CMV e as perdas, diferem do estoque': sql`
    select filial_id, sum(valor) as diferenca
    from (
      select filial_id, valor from perdas_e_ganhos_estoque where tipo <> 'transferIn'
      union all
      select filial_id, total_custo from notas_vigentes join itens_nota using (cab_nota_id)
      where item_notas_quant > 0 and natureza not in ('transfer', 'customerReturn')
      union all
      select filial_id, valor from movimentos where tipo in ('supplierReturn', 'transferOut', 'transferIn')
      union all
      select filial_id, -custo_medio from linhas_vendidas
      union all
      select filial_id, -custo_medio from linhas_devolvidas
      union all
      select filial_id, -saldo_valor from saldos) parts
    group by filial_id
    having sum(valor) <> 0`,
});
