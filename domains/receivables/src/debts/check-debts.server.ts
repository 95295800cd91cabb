import { type BooksCheck, checkFor } from '@webgestor/server';
import { sql } from 'kysely';

const WRONG = {
  'Débito com saldo diferente do valor menos as baixas': sql`
    select debito_id
    from debitos d
    left join (select debito_id, sum(valor) as baixado from baixas group by 1) b using (debito_id)
    where d.saldo <> d.valor - coalesce(b.baixado, 0)`,

  'Recebimento diferente das suas baixas': sql`
    select recebimento_id from recebimentos r
    left join (select recebimento_id, sum(valor) as baixado from baixas group by 1) b using (recebimento_id)
    where coalesce(b.baixado, 0) <> case when r.estornado_em is null then r.valor + r.desconto - r.juros else 0 end`,

  'Estorno que não fecha com os débitos que abateu': sql`
    select estorno_id from baixas where estorno_id is not null group by 1 having sum(valor) <> 0`,

  'Fechamento com total diferente dos seus itens ou do que foi recebido': sql`
    select fechamento_conv_id from fechamentos_convenio f
    left join (select fechamento_conv_id, sum(valor_faturado) as faturado from debitos
      group by 1) d using (fechamento_conv_id)
    left join (select fechamento_conv_id, sum(valor) as recebido from recebimentos_vigentes group by 1) r
      using (fechamento_conv_id)
    where coalesce(faturado, 0) <> case when cancelado_em is null then valor_fechamento else 0 end
       or coalesce(recebido, 0) <> case when data_pagamento is null then 0 else valor_fechamento end`,

  'Débito diferente do que o seu fechamento cobrou': sql`
    select debito_id from debitos d join fechamentos_convenio f using (fechamento_conv_id)
    where d.convenio_id is distinct from f.convenio_id or d.faturavel_em > f.data_fechamento
       or d.saldo <> case when f.data_pagamento is null then d.valor_faturado else 0 end`,
};

export const checkDebts: BooksCheck = async (tx) => {
  const { differences } = await checkFor(WRONG)(tx);
  const totals = await tx
    .selectFrom('debitos')
    .select(sql<string>`coalesce(sum(saldo), 0.00)`.as('receivablesAmount'))
    .executeTakeFirstOrThrow();
  return { totals, differences };
};
