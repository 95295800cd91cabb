import { loadShelfOffers, PRODUCT_NAME, type StatedOffer } from '@webgestor/catalog/server';
import { pluck, pluralise, refusal } from '@webgestor/contract';
import { alphabetical, among } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { MAX_ONLINE_ROWS, type OnlineProduct } from './ecommerce.contract.ts';

export type ChannelProduct = OnlineProduct & StatedOffer & { tipo_preco_id: number; descricao: string };

const additionIn = (alias: string): RawBuilder<unknown> =>
  sql.raw(`case when ${alias}.valor is not null then json_build_object(
    'desc_porc', ${alias}.desc_porc::text, 'valor', ${alias}.valor::text, 'regra_pmc', ${alias}.regra_pmc, 'integra_promocao', ${alias}.integra_promocao) end`);

/** The active products `p` that pass the tests, once for each of these stores and each channel `k`. Their prices are `v`. */
export async function onlineProducts(
  work: Work,
  storeIds: readonly number[],
  tests: readonly (RawBuilder<unknown> | false | undefined)[],
): Promise<ChannelProduct[]> {
  const { rows } = await sql<Omit<ChannelProduct, keyof StatedOffer>>`
    select p.produto_id, v.filial_id, f.fantasia, p.cod_barras, ${PRODUCT_NAME} as produto, v.prod_prvenda,
      v.pmc, k.tipo_preco_id, k.descricao,
      ${additionIn('c')} as da_categoria, ${additionIn('sale')} as da_venda, ${additionIn('promotion')} as da_promocao
    from produtos p
    join precos_vigentes v using (produto_id)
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
    limit ${MAX_ONLINE_ROWS + 1}`.execute(work.tx);
  if (rows.length > MAX_ONLINE_ROWS)
    throw refusal(
      'too-many',
      `A busca traz mais de ${pluralise(MAX_ONLINE_ROWS, 'preço')}. Escolha menos lojas ou uma categoria.`,
      { status: 413 },
    );
  const productIds = [...new Set(pluck(rows, 'produto_id'))];
  const offerOn = await loadShelfOffers(
    work,
    sql`${among('filial_id', storeIds)} and ${among('produto_id', productIds)}`,
  );
  return rows.map((row) => ({ ...row, ...offerOn(row) }));
}
