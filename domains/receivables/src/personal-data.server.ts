import { refusal } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import type { PersonalData } from '@webgestor/customers/server';
import type { Database } from '@webgestor/database';
import { sql } from 'kysely';

async function assertOwesNothing(tx: Database, clientId: number): Promise<void> {
  const { owed } = await tx
    .selectFrom('debitos')
    .select(sql<string>`greatest(sum(saldo), sum(saldo) filter (where fechamento_conv_id is not null), 0)`.as('owed'))
    .where('cliente_id', '=', clientId)
    .executeTakeFirstOrThrow();
  if (decimal(owed).gt(0))
    throw refusal('still-owes', `Este cliente deve ${formatMoney(owed)} e só pode ser anonimizado depois de pagar.`, {
      status: 409,
    });
}

/** Debts and payments name a client only by their id, so nothing in them is erased. */
export const receivablesPersonalData: PersonalData = {
  tables: ['debitos', 'recebimentos'],

  copy: ({ cliente_id }) => ({
    debitos: sql`
      select fantasia as loja, convenio, d.tipo, produto, quantidade, descricao, parcela, parcelas, data_compra,
        vencimento, valor, saldo, fechamento_conv_id
      from debitos d
      join filiais using (filial_id)
      left join convenios using (convenio_id)
      left join produtos using (produto_id)
      where cliente_id = ${cliente_id}
      order by debito_id`,
    recebimentos: sql`
      select fantasia as loja, instante, forma, valor, desconto, juros, fechamento_conv_id, estornado_em
      from recebimentos
      join filiais using (filial_id)
      where cliente_id = ${cliente_id}
      order by recebimento_id`,
  }),

  forget: ({ tx }, { cliente_id }) => assertOwesNothing(tx, cliente_id),
};
