import { countOf, type Database, paged } from '@webgestor/database';
import { can, handle } from '@webgestor/server';
import { sql } from 'kysely';
import { COSTS_RIGHT } from '../products/costs.contract.ts';
import { productHistoryContract } from './product-history.contract.ts';

export const productHistoryRoutes = [
  handle(productHistoryContract.prices, async ({ produto_id, ...paging }, { tx, actor }) => {
    // A repricing's reason names its filters, and one of them is the markup.
    const reason = can(actor, COSTS_RIGHT.name)
      ? sql`a.motivo`
      : sql`regexp_replace(a.motivo, '^(Precificação[^:]*):.*', '\\1')`;
    const columns = ['alteracao_id', 'filial_id', 'campo', 'anterior', 'novo', 'produto_id'] as const;
    const all = tx
      .selectFrom('historico_precos')
      .select([...columns, sql<number | null>`null::integer`.as('antigo_id')])
      .unionAll(tx.selectFrom('historico_precos_unificados').select([...columns, 'antigo_id']));
    const changes = tx.selectFrom(all.as('h')).where('h.produto_id', '=', produto_id);
    const page = changes
      .innerJoin('alteracoes_preco as a', 'a.alteracao_id', 'h.alteracao_id')
      .innerJoin('filiais as f', 'f.filial_id', 'h.filial_id')
      .leftJoin('usuarios as u', 'u.usuario_id', 'a.usuario_id')
      .select(['a.instante', 'f.fuso', 'f.fantasia', 'h.campo', 'h.anterior', 'h.novo', 'u.usuario'])
      .select(sql<string>`concat('No duplicado ' || h.antigo_id || ': ', ${reason})`.as('motivo'))
      .select(sql<string>`concat_ws('/', h.alteracao_id, h.filial_id, h.campo, h.antigo_id)`.as('chave'))
      .orderBy('h.alteracao_id', 'desc')
      .orderBy('h.filial_id')
      .orderBy('h.antigo_id', 'desc');
    return { lista: await paged(page, paging).execute(), total: await countOf(changes) };
  }),
];

declare module '@webgestor/server' {
  interface Callbacks {
    /** The key and the number of the invoices of these launches. */
    invoiceNumbers(
      tx: Database,
      launchIds: readonly number[],
    ): Promise<{ cab_nota_id: number; chave: string; nota_fiscal: string }[]>;
  }
}
