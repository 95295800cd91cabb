import { type BooksCheck, findDifferences } from '@webgestor/platform/server';
import { sql } from 'kysely';

export const checkBills: BooksCheck = async (tx) => ({
  totals: await tx
    .selectFrom('contas_pagar')
    .select(sql<string>`coalesce(sum(contpag_valor), 0.00)`.as('payablesAmount'))
    .where('excluida_em', 'is', null)
    .executeTakeFirstOrThrow(),
  differences: [
    ...(await findDifferences(
      tx,
      'Conta a pagar que não corresponde à sua nota',
      sql`
        select contas_pagar_id from contas_pagar c join notas n using (cab_nota_id)
        where c.excluida_em is null
          and (n.excluida_em is not null or (c.fornecedor_id, c.filial_id) is distinct from (n.fornecedor_id, n.filial_id))`,
    )),
    ...(await findDifferences(
      tx,
      'Diferença de pagamento contada duas vezes',
      sql`
        select origem.contas_pagar_id from contas_pagar c join contas_pagar origem on origem.contas_pagar_id = c.conta_origem_id
        where c.excluida_em is null group by 1 having count(*) > 1 or origem.contpag_transferido = 0`,
    )),
  ],
});
