import { type BooksCheck, findDifferences } from '@webgestor/server';
import { sql } from 'kysely';

export const checkBills: BooksCheck = async (tx) => ({
  totals: await tx
    .selectFrom('contas_vigentes')
    .select(sql<string>`coalesce(sum(contpag_valor), 0.00)`.as('payablesAmount'))
    .executeTakeFirstOrThrow(),
  differences: await findDifferences(
    tx,
    'Diferença de pagamento contada duas vezes',
    sql`
      select origem.contas_pagar_id
      from contas_vigentes c
      join contas_pagar origem on origem.contas_pagar_id = c.conta_origem_id
      group by 1
      having count(*) > 1 or origem.contpag_transferido = 0`,
  ),
});
