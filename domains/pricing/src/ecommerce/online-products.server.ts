import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { pluralise, refusal } from '@webgestor/contract';
import { alphabetical, among, type Database } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';
import { MAX_ONLINE_ROWS, type OnlineProduct } from './ecommerce.contract.ts';

export type ChannelProduct = OnlineProduct & {
  tipo_preco_id: number;
  descricao: string;
  inicio_promocao: string | null;
  termino_promocao: string | null;
};

const additionIn = (alias: string): RawBuilder<unknown> =>
  sql.raw(`case when ${alias}.valor is not null then json_build_object(
    'desc_porc', ${alias}.desc_porc::text, 'valor', ${alias}.valor::text, 'regra_pmc', ${alias}.regra_pmc, 'integra_promocao', ${alias}.integra_promocao) end`);

/** The active products `p` that pass the tests, once for each of these stores and each channel `k`. Their prices are `v`. */
export async function onlineProducts(
  tx: Database,
  storeIds: readonly number[],
  tests: readonly (RawBuilder<unknown> | false | undefined)[],
): Promise<ChannelProduct[]> {
  const { rows } = await sql<ChannelProduct>`
    select p.produto_id, v.filial_id, f.fantasia, p.cod_barras, ${PRODUCT_NAME} as produto, v.prod_prvenda,
      v.prod_prpromocao, v.pmc,
      k.tipo_preco_id, k.descricao, t.inicio_promocao, t.termino_promocao,
      ${additionIn('c')} as da_categoria, ${additionIn('sale')} as da_venda, ${additionIn('promotion')} as da_promocao
    from produtos p
    join precos_vigentes v using (produto_id)
    join promocoes_vigentes t using (produto_id, filial_id)
    join filiais f using (filial_id)
    cross join tipos_preco k
    left join adicionais_categoria c
      on (c.tipo_preco_id, c.filial_id, c.categoria_id) = (k.tipo_preco_id, v.filial_id, p.categoria_id)
    left join adicionais_produto sale
      on (sale.produto_id, sale.tipo_preco_id, sale.filial_id, sale.integra_promocao)
      = (p.produto_id, k.tipo_preco_id, v.filial_id, false)
    left join adicionais_produto promotion
      on (promotion.produto_id, promotion.tipo_preco_id, promotion.filial_id, promotion.integra_promocao)
      = (p.produto_id, k.tipo_preco_id, v.filial_id, true)
    where ${sql.join([sql`p.prod_ativo`, among('v.filial_id', storeIds), ...tests.filter(Boolean)], sql` and `)}
    order by ${alphabetical('p.produto')}, p.apresentacao, p.produto_id, v.filial_id, k.tipo_preco_id
    limit ${MAX_ONLINE_ROWS + 1}`.execute(tx);
  if (rows.length > MAX_ONLINE_ROWS)
    throw refusal(
      'too-many',
      `A busca traz mais de ${pluralise(MAX_ONLINE_ROWS, 'preço')}. Escolha menos lojas ou uma categoria.`,
      { status: 413 },
    );
  return rows;
}
