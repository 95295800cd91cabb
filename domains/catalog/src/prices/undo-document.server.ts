import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { changePrices, type PriceChange } from './change-prices.server.ts';

/**
 * Each price that an invoice changed goes back to what it was after the last change that still counts. So 3,00, 6,00
 * and 12,00 end at 3,00 in whichever order the two launches are deleted. A product that had no price keeps its first:
 * a till must not sell it for nothing.
 */
export async function undoInvoicePrices(work: Work, document: string, reason: string): Promise<void> {
  const { rows } = await sql<PriceChange>`
    select c.produto_id, c.filial_id, case when not first.anterior_herdado then first.anterior end as price
    from (
      select distinct produto_id, filial_id from alteracoes_preco join historico_precos using (alteracao_id)
      where documento = ${document} and not desfeita and campo = 'prod_prvenda') c,
    lateral (
      select anterior, anterior_herdado from (
        select h.*,
          max(alteracao_id) filter (where not desfeita
          and documento is distinct from ${document}) over () as last_standing
        from historico_precos h join alteracoes_preco using (alteracao_id)
        where (h.produto_id, h.filial_id, h.campo) = (c.produto_id, c.filial_id, 'prod_prvenda')) changes
      where alteracao_id > coalesce(last_standing, 0) and anterior > 0
      order by alteracao_id limit 1) first`.execute(work.tx);
  await changePrices(work, { reason, document }, rows);
  await work.tx.updateTable('alteracoes_preco').set({ desfeita: true }).where('documento', '=', document).execute();
}
