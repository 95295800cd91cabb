import { type Database, rowsOf } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { changePrices, type PriceChange, recordCeilings } from './change-prices.server.ts';

// The prices and ceilings that an invoice's launch set, and how its deletion takes them back.

/** As `recordCeilings`, keeping what each product had and what the invoice gave it. */
export async function recordInvoiceCeilings(
  tx: Database,
  { document, at }: { document: string; at: Date },
  ceilings: readonly { produto_id: number; pmc: string }[],
): Promise<void> {
  await sql`
    with given as (select produto_id, pmc from ${rowsOf('produtos', ceilings)})
    insert into tetos_informados (produto_id, pmc, pmc_em, documento)
    select produto_id, p.pmc, p.pmc_em, null from given join produtos p using (produto_id)
    where num_nonnulls(p.pmc, p.pmc_em) > 0 and not exists (
      select from tetos_informados t
      where t.produto_id = p.produto_id and (t.pmc, t.pmc_em) is not distinct from (p.pmc, p.pmc_em))
    union all
    select produto_id, pmc, ${at}, ${document} from given`.execute(tx);
  await recordCeilings(tx, at, ceilings);
}

/** A ceiling that still is the invoice's becomes the most recent of the others. */
export async function forgetInvoiceCeilings(tx: Database, document: string): Promise<void> {
  await sql`
    with gone as (delete from tetos_informados where documento = ${document} returning *)
    update produtos p set (pmc, pmc_em) = (
      select t.pmc, t.pmc_em from tetos_informados t
      where t.produto_id = p.produto_id and t.documento is distinct from ${document}
      order by t.pmc_em desc nulls last, t.documento desc limit 1)
    from gone where (p.produto_id, p.pmc, p.pmc_em) = (gone.produto_id, gone.pmc, gone.pmc_em)`.execute(tx);
}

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
