import { PRODUCT_NAME } from '@webgestor/catalog/server';
import type { DataSubject, PersonalData } from '@webgestor/customers/server';
import { among, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';

/** Blanks what tells, on their sales, who an anonymised client was. The receipts' XML stays, as the law requires. */
async function forgetClient({ tx }: Work, { cliente_id, cli_cpf }: DataSubject): Promise<void> {
  const blanked = await tx
    .updateTable('vendas')
    .set({ cpf_cupom: null, cliente_cupom: null, assefaz: null })
    .where((sale) => sale.or([sale('cliente_id', '=', cliente_id), sale('cpf_cupom', '=', cli_cpf)]))
    .returning('chave')
    .execute();
  const keys = blanked.flatMap(({ chave }) => chave ?? []);
  await tx.updateTable('cupons').set({ inf_cpl: null, obs_cont: null }).where(among('chave', keys)).execute();
  await tx.deleteFrom('avisos_recompra').where('cliente_id', '=', cliente_id).execute();
}

/** A sale is the client's when it names them, or when its receipt carries their tax id. */
function purchasesOf({ cliente_id, cli_cpf }: DataSubject): Sql {
  return sql`
    select fantasia as loja, venda_nota_id, chave, venda_data_hora, cpf_cupom, cliente_cupom, receita, frete, cancelado,
      farmacia_popular, delivery, pbm, assefaz,
      (select json_agg(json_build_object(
          'produto', ${PRODUCT_NAME}, 'quantidade', itemvend_quant::text, 'total', itemvend_total::text) order by linha)
        from itens_venda i join produtos using (produto_id) where i.venda_id = v.venda_id) as itens,
      (select json_object_agg(forma, valor::text) from pagamentos_venda p where p.venda_id = v.venda_id) as pagamentos,
      (select json_agg(json_build_object('instante', instante, 'valor', valor::text) order by instante)
        from devolucoes d where d.venda_id = v.venda_id) as devolucoes
    from vendas v
    join filiais using (filial_id)
    where cliente_id = ${cliente_id} or cpf_cupom = ${cli_cpf}
    order by venda_data_hora, venda_nota_id`;
}

export const salesPersonalData: PersonalData = {
  tables: ['vendas', 'avisos_recompra'],
  copy: (client) => ({
    compras: purchasesOf(client),
    avisos_de_recompra: sql`
      select dia, fantasia as loja from avisos_recompra join filiais using (filial_id)
      where cliente_id = ${client.cliente_id} order by dia, filial_id`,
  }),
  forget: forgetClient,
};
