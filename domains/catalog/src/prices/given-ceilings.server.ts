// The ceilings that a person types or an invoice gives, and how an invoice's deletion takes its own back.
import { pluck } from '@webgestor/contract';
import { among, insertRows, rowsOf, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { movesCappedPrice, noteOfferChanges } from '../offers/offer-changes.server.ts';

/**
 * Keeps the ceilings that some products have now: a deletion puts one back, and a late sale may have been under one.
 */
export async function keepCeilings({ tx }: Work, productIds: readonly number[]): Promise<void> {
  await sql`
    insert into tetos_informados (produto_id, pmc, pmc_em, estado)
    select produto_id, pmc, pmc_em, pmc_estado
    from produtos p
    where ${among('produto_id', productIds)} and num_nonnulls(pmc, pmc_em) > 0 and not exists (
      select from tetos_informados t
      where t.produto_id = p.produto_id and (t.pmc, t.pmc_em) is not distinct from (p.pmc, p.pmc_em))`.execute(tx);
}

/** Notes the stores whose capped price may move when products take the `pmc` that a query gives. */
export function noteNewCeilings(work: Work, given: Sql): Promise<void> {
  return noteOfferChanges(
    work,
    sql`
      select produto_id, v.filial_id
      from (
        select given.* from (${given}) given join produtos p using (produto_id)
        where p.pmc is distinct from given.pmc offset 0) given
      join precos_vigentes v using (produto_id)
      where ${movesCappedPrice(sql`given.pmc`)}`,
  );
}

/**
 * Records ceilings that a source gave at some moment, and for an invoice in its store's state. An older source never
 * replaces a newer one.
 */
export async function recordCeilings(
  work: Work,
  { at, state = null }: { at: Date; state?: string | null },
  ceilings: readonly { produto_id: number; pmc: string | null }[],
): Promise<void> {
  if (ceilings.length === 0) return;
  const newer = sql`
    select produto_id, given.pmc
    from ${rowsOf('produtos', ceilings)} given
    join produtos p using (produto_id)
    where p.pmc_em is null or p.pmc_em <= ${at}`;
  await keepCeilings(work, pluck(ceilings, 'produto_id'));
  await noteNewCeilings(work, newer);
  await sql`
    update produtos p set pmc = given.pmc, pmc_em = ${at}, pmc_estado = ${state}
    from (${newer}) given
    where p.produto_id = given.produto_id`.execute(work.tx);
}

/** As `recordCeilings`, keeping what the invoice gave each product. */
export async function recordInvoiceCeilings(
  work: Work,
  { document, at, state }: { document: string; at: Date; state: string },
  ceilings: readonly { produto_id: number; pmc: string }[],
): Promise<void> {
  await recordCeilings(work, { at, state }, ceilings);
  const given = ceilings.map((ceiling) => ({ ...ceiling, pmc_em: at, documento: document, estado: state }));
  await insertRows(work.tx, 'tetos_informados', given).execute();
}

/** A ceiling that still is the invoice's becomes the most recent of the others. */
export async function forgetInvoiceCeilings(work: Work, document: string): Promise<void> {
  const former = sql`
    select p.produto_id, former.*
    from tetos_informados gone
    join produtos p using (produto_id, pmc, pmc_em)
    left join lateral (
      select t.pmc, t.pmc_em, t.estado from tetos_informados t
      where t.produto_id = p.produto_id and t.documento is distinct from ${document}
      order by t.pmc_em desc nulls last, t.documento desc limit 1) former on true
    where gone.documento = ${document}`;
  await noteNewCeilings(work, former);
  await sql`
    with gone as (delete from tetos_informados where documento = ${document})
    update produtos p set pmc = former.pmc, pmc_em = former.pmc_em, pmc_estado = former.estado
    from (${former}) former
    where p.produto_id = former.produto_id`.execute(work.tx);
}
