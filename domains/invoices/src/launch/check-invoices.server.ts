import { amountOwed, lineTotal } from '@webgestor/core';
import { groupBy, inChunks, pluck } from '@webgestor/platform/contract';
import { among, type BooksCheck, type Database, findDifferences } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { readInvoice } from './read-invoice.ts';

const INVOICES_AT_A_TIME = 50;

/** Reads some launches' original XML again, and names those whose stored figures are not its own. */
async function xmlDifferences(tx: Database, ids: number[]): Promise<string[]> {
  const launches = await tx
    .selectFrom('notas as n')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .select(['n.cab_nota_id', 'n.chave', 'n.valor_compra', 'r.xml'])
    .where(among('n.cab_nota_id', ids))
    .execute();
  const items = await tx
    .selectFrom('itens_nota')
    .select(['cab_nota_id', 'cfop', 'total_item'])
    .where(among('cab_nota_id', ids))
    .orderBy('linha')
    .execute();
  const itemsOf = groupBy(items, ({ cab_nota_id }) => cab_nota_id);

  return launches.flatMap(({ cab_nota_id, chave, valor_compra, xml }) => {
    const note = readInvoice(xml);
    const stored = itemsOf.get(cab_nota_id) ?? [];
    const agrees =
      stored.length === note.items.length &&
      note.items.every((item, index) => lineTotal(item).eq(stored[index]!.total_item)) &&
      amountOwed(note, pluck(stored, 'cfop')).eq(valor_compra);
    return agrees ? [] : [`Nota lançada com valores diferentes dos do XML: ${chave}`];
  });
}

export const checkInvoices: BooksCheck = async (tx) => {
  const differences = await findDifferences(
    tx,
    'Item de nota sem o movimento de estoque correspondente',
    sql`
      select documento, linha
      from (select n.chave collate "C" as documento, i.linha, n.filial_id, i.produto_id, n.entrada, i.item_notas_quant, i.total_custo
            from notas n join itens_nota i using (cab_nota_id) where n.excluida_em is null and i.item_notas_quant > 0
              and not exists (select from transferencias t join itens_transferencia s using (transferencia_id)
                              where t.chave = n.chave collate "C" and s.produto_id = i.produto_id)) i
      full join (select * from movimentos where documento in (select chave collate "C" from notas)) m using (documento, linha)
      where (i.filial_id, i.produto_id, i.entrada, i.item_notas_quant, i.total_custo)
        is distinct from (m.filial_id, m.produto_id, m.instante, m.quantidade, coalesce(m.valor_informado, i.total_custo))`,
  );
  const launches = await tx.selectFrom('notas').select('cab_nota_id').where('excluida_em', 'is', null).execute();
  for (const some of inChunks(launches, INVOICES_AT_A_TIME)) {
    differences.push(...(await xmlDifferences(tx, pluck(some, 'cab_nota_id'))));
  }
  return { totals: { invoices: launches.length }, differences };
};
