import { among, type Work } from '@webgestor/platform/server';
import { recounting } from './revenue-summaries.server.ts';

// The two edits to sales that were recorded. Neither changes a figure.

const PRODUCT_TABLES = ['itens_venda', 'itens_cancelados', 'itens_devolucao', 'itens_nota_saida', 'faltas'] as const;

/** Moves all that names a duplicate product to the one that it is merged into, once the ledger has done so. */
export async function repointSaleLines({ tx }: Work, fromId: number, toId: number): Promise<void> {
  const sold = await tx.selectFrom('itens_venda').select('venda_id').where('produto_id', '=', fromId).execute();
  const returned = await tx
    .selectFrom('itens_devolucao')
    .select('devolucao_id')
    .where('produto_id', '=', fromId)
    .execute();
  const documents = {
    sales: sold.map(({ venda_id }) => venda_id),
    returns: returned.map(({ devolucao_id }) => devolucao_id),
  };
  await recounting(tx, documents, async () => {
    for (const table of PRODUCT_TABLES)
      await tx.updateTable(table).set({ produto_id: toId }).where('produto_id', '=', fromId).execute();
  });
}

/** Blanks what tells, on their sales, who an anonymised client was. The receipts' XML stays, as the law requires. */
export async function forgetClient(
  { tx }: Work,
  { cliente_id, cli_cpf }: { cliente_id: number; cli_cpf: string | null },
): Promise<void> {
  const blanked = await tx
    .updateTable('vendas')
    .set({ cpf_cupom: null, cliente_cupom: null, assefaz: null })
    .where((sale) => sale.or([sale('cliente_id', '=', cliente_id), sale('cpf_cupom', '=', cli_cpf)]))
    .returning('chave')
    .execute();
  const keys = blanked.flatMap(({ chave }) => chave ?? []);
  await tx.updateTable('cupons').set({ inf_cpl: null, obs_cont: null }).where(among('chave', keys)).execute();
}
