import { addMonths, startOfMonth, toLocalTime } from '@webgestor/core';
import { repricingContract } from '@webgestor/pricing/contract';
import { followers } from '@webgestor/pricing/server';
import { handle } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { sql } from 'kysely';

/** Last month's units at the prices of a store, from which the repricing screen tells a change's effect. */
export const volumesRoute = handle(repricingContract.volumes, async ({ filial_id }, work) => {
  const thisMonth = startOfMonth(toLocalTime(work.now, (await requireStoreRow(work.tx, filial_id)).fuso).date);
  const { rows } = await sql<{ produto_id: number; quantidade: string }>`
    select produto_id, sum(quantidade) as quantidade
    from linhas_vendidas l
    where filial_id in (${followers(work, filial_id)}) and dia >= ${addMonths(thisMonth, -1)} and dia < ${thisMonth}
      and not exists (
        select from precos own
        where (own.produto_id, own.filial_id) = (l.produto_id, l.filial_id)
          and own.filial_id <> ${filial_id} and own.prod_prvenda is not null)
    group by produto_id`.execute(work.tx);
  return { lista: rows };
});
