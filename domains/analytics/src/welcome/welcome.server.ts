import type { OutputOf } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { type Area, handle } from '@webgestor/server';
import { sql } from 'kysely';
import { firstSteps, welcomeScreen } from './welcome.contract.ts';

const read = handle(firstSteps, async (_input, { tx, actor }) => {
  const ours = among('filial_id', actor.storeIds);
  // A chain of one store has nothing to add, so that step counts as done once any later one is.
  const { rows } = await sql<OutputOf<typeof firstSteps>>`
    select produtos or (select count(*) from filiais) > 1 as lojas, * from (
      select exists (select from produtos) as produtos,
             exists (select from notas_vigentes where ${ours}) as notas,
             exists (select from resumo_vendas_dia where ${ours}) as vendas) steps`.execute(tx);
  return rows[0]!;
});

export const welcomeArea: Area = { screens: [welcomeScreen], routes: [read] };
