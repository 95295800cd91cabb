import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { type ClientPurchase, clientsContract } from '@webgestor/customers/contract';
import { among } from '@webgestor/database';
import { handle } from '@webgestor/server';
import { sql } from 'kysely';
import { BOUGHT_LINES } from './bought-lines.server.ts';

export const listClientPurchases = handle(
  clientsContract.purchases,
  async ({ cliente_id, pagina = 1, porPagina = 10 }, { tx, actor }) => {
    const lines = sql`
      (select * from (${BOUGHT_LINES}) lines where cliente_id = ${cliente_id} and ${among('filial_id', actor.storeIds)}) own`;
    const page = await sql<ClientPurchase>`
      select venda_id, linha, venda_nota_id, dia, fantasia, ${PRODUCT_NAME} as produto, quantidade,
        nullif(devolvido, 0) as devolvido, valor - valor_devolvido as valor
      from ${lines}
      join filiais using (filial_id)
      join produtos using (produto_id)
      order by venda_data_hora desc, venda_id desc, linha
      limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(tx);
    const totals = await sql<{ total: number; compras: number; valor: string }>`
      select count(*) as total, count(distinct venda_id) as compras,
        coalesce(sum(valor - valor_devolvido), 0.00) as valor
      from ${lines}`.execute(tx);
    return { lista: page.rows, ...totals.rows[0]! };
  },
);
