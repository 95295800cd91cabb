import { type BooksCheck, findDifferences, joinAreas, serveRegister } from '@webgestor/server';
import { sql } from 'kysely';
import { cardRoutes } from './cards.server.ts';
import { cardsScreen, prizes } from './loyalty.contract.ts';

const WRONG_REDEMPTIONS = sql`
  select ponto_id from pontos where tipo = 'resgate' and (premio_id is null or pontos >= 0)`;

const checkPoints: BooksCheck = async (tx) => ({
  totals: await tx
    .selectFrom('pontos')
    .select(sql<number>`coalesce(sum(pontos), 0)`.as('loyaltyPoints'))
    .executeTakeFirstOrThrow(),
  differences: await findDifferences(tx, 'Resgate sem prêmio ou sem débito de pontos', WRONG_REDEMPTIONS),
});

export const loyaltyArea = joinAreas(
  {
    screens: [cardsScreen],
    routes: cardRoutes,
    checks: [checkPoints],
    seeds: [async ({ tx }) => void (await tx.insertInto('fidelidade').values({ pontos_por_real: '1' }).execute())],
  },
  serveRegister(prizes),
);
