import { type BooksCheck, findDifferences, joinAreas, serveRegister } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { cardRoutes } from './cards.server.ts';
import { cardsScreen, prizes } from './loyalty.contract.ts';

/** What a sale left on a card is what the value that was kept earns, and a cancelled sale leaves nothing. */
const WRONG_SALE_POINTS = sql`
  select venda_id
  from (
    select venda_id, sum(pontos) as pontos, sum(base) as base, (array_agg(taxa order by ponto_id desc))[1] as taxa
    from pontos where venda_id is not null group by 1) p
  join vendas v using (venda_id)
  where p.pontos <> trunc(p.base * p.taxa) or p.base not between 0 and case when v.cancelado then 0 else v.receita end`;

const WRONG_REDEMPTIONS = sql`select ponto_id from pontos where tipo = 'resgate' and (premio_id is null or pontos >= 0)`;

const checkPoints: BooksCheck = async (tx) => ({
  totals: await tx
    .selectFrom('pontos')
    .select(sql<number>`coalesce(sum(pontos), 0)`.as('loyaltyPoints'))
    .executeTakeFirstOrThrow(),
  differences: [
    ...(await findDifferences(tx, 'Pontos diferentes do que a venda rende', WRONG_SALE_POINTS)),
    ...(await findDifferences(tx, 'Resgate sem prêmio ou sem débito de pontos', WRONG_REDEMPTIONS)),
  ],
});

export const loyaltyArea = joinAreas(
  {
    screens: [cardsScreen],
    routes: cardRoutes,
    checks: [checkPoints],
    seed: async ({ tx }) => void (await tx.insertInto('fidelidade').values({ pontos_por_real: '1' }).execute()),
  },
  serveRegister(prizes),
);
