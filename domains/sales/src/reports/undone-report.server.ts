import { SORTABLE_PRODUCT_NAME } from '@webgestor/catalog/server';
import { columnOf } from '@webgestor/contract';
import { type DeclaredReport, inPeriod, PERIOD_AND_STORE, picked, STORE_NAME } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { salesScreen } from '../look-up/look-up.contract.ts';

const { text, code, date, amount, count } = columnOf;

export const undoneReport: DeclaredReport = {
  id: 104,
  group: 'Vendas',
  path: 'cancelamentos-e-devolucoes',
  name: 'Cancelamentos e devoluções',
  description: 'Cada item de venda cancelada, cancelado no caixa ou devolvido.',
  needs: [salesScreen],
  filters: [...PERIOD_AND_STORE, 'vendedor', 'produto'],
  columns: [
    date('dia', 'Data'),
    text('loja', 'Loja'),
    text('tipo', 'Tipo'),
    code('venda', 'Venda'),
    text('vendedor', 'Vendedor'),
    text('produto', 'Produto'),
    count('quantidade', 'Quant.'),
    amount('cancelado', 'Cancelado'),
    amount('devolvido', 'Devolvido'),
  ],
  query: (criteria) => ({
    rows: sql`
      select dia, ${STORE_NAME}, tipo, venda, vendedor, ${SORTABLE_PRODUCT_NAME} as produto, quantidade, cancelado,
        devolvido, documento, linha
      from (
        select dia, filial_id, 'Venda cancelada' as tipo, venda_nota_id as venda, vendedor_id, produto_id,
          itemvend_quant as quantidade,
               itemvend_total as cancelado, 0.00 as devolvido, documento, linha
        from vendas join itens_venda using (venda_id) where cancelado
        union all
        select dia, filial_id, 'Item cancelado', venda_nota_id, vendedor_id, produto_id, itemvend_quant, itemvend_total,
          0.00, documento, linha
        from vendas join itens_cancelados using (venda_id)
        union all
        select d.dia, d.filial_id, 'Devolução', venda_nota_id, vendedor_id, produto_id, quantidade, 0.00, i.valor,
          d.documento, linha
        from devolucoes_vigentes d join itens_devolucao i using (devolucao_id) left join vendas using (venda_id)) lines
      join filiais using (filial_id) join produtos using (produto_id)
      left join (select vendedor_id, vendedor from vendedores) sellers using (vendedor_id)
      where ${inPeriod(criteria, 'dia')} and ${picked(criteria, 'filial_id', 'vendedor_id', 'produto_id')}`,
    order: 'dia, loja, venda, documento, linha',
  }),
};
