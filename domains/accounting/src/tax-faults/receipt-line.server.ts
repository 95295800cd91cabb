import { sql } from 'kysely';

/**
 * Joins a sale `v` and its line `i` to that line `c` of its receipt, if there is one. A pushed sale may number its lines
 * in another way, so there the value must agree too. A receipt's line holds its share of the freight.
 */
export const JOIN_RECEIPT_LINE = sql`
  left join cupons on cupons.chave = v.chave
  left join itens_cupom c on c.cupom_id = cupons.cupom_id and c.linha = i.linha
    and (v.origem <> 'api' or c.valor - i.itemvend_total between 0 and v.frete)`;
