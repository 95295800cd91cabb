import { groupBy, pluck } from '@webgestor/contract';
import { amountOwed, decimal, type FiscalNote, linePayable, lineTotal, toEntry } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { type BooksCheck, checkFor, findDifferences, type Stored } from '@webgestor/server';
import { sql } from 'kysely';
import { linkDifferences } from '../links/settle-links.server.ts';
import { inReadableParts } from './invoice-file.server.ts';
import { readInvoice } from './read-invoice.ts';

type StoredLine = Pick<Stored<'itens_nota'>, 'cfop' | 'fator' | 'natureza' | 'unidades' | 'divida'>;

function hasItsEffects(note: FiscalNote, stored: readonly StoredLine[], purchased: string): boolean {
  const linesAgree = note.items.every((item, index) => {
    const { cfop, fator, natureza, unidades, divida } = stored[index]!;
    const { nature, units, debt } = toEntry(note, item, { cfop, packFactor: fator });
    // The stored factor has four places, and a twelfth has more.
    const unitsAgree = units.minus(unidades).abs().lte(decimal(item.quantity).plus(1).times('0.0001'));
    return nature === natureza && unitsAgree && debt.eq(divida);
  });
  // What a note of refused goods takes off the purchases is among the linked notes' figures.
  return linesAgree && (!note.outgoing || amountOwed(note, pluck(stored, 'cfop')).eq(purchased));
}

/** Reads some launches' original XML again, and names those whose stored figures are not its own. */
async function xmlDifferences(tx: Database, keys: string[]): Promise<string[]> {
  const launches = await tx
    .selectFrom('notas_vigentes as n')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .select(['n.cab_nota_id', 'n.chave', 'n.valor_compra', 'n.regras_antigas', 'r.xml'])
    .where(among('n.chave', keys))
    .execute();
  const items = await tx
    .selectFrom('itens_nota')
    .select(['cab_nota_id', 'cfop', 'fator', 'total_item', 'natureza', 'unidades', 'divida'])
    .where(among('cab_nota_id', pluck(launches, 'cab_nota_id')))
    .orderBy('linha')
    .execute();
  const itemsOf = groupBy(items, ({ cab_nota_id }) => cab_nota_id);

  return launches.flatMap(({ cab_nota_id, chave, valor_compra, regras_antigas, xml }) => {
    const note = readInvoice(xml);
    const stored = itemsOf.get(cab_nota_id) ?? [];
    const hasItsLines =
      stored.length === note.items.length &&
      note.items.every((item, index) => (regras_antigas ? lineTotal : linePayable)(item).eq(stored[index]!.total_item));
    // What an earlier release understood otherwise is for `recheck` to list, and for a person to decide.
    const agrees = hasItsLines && (regras_antigas || hasItsEffects(note, stored, valor_compra));
    return agrees ? [] : [`Nota lançada com valores diferentes dos do XML: ${chave}`];
  });
}

export const checkInvoices: BooksCheck = async (tx) => {
  const differences = await findDifferences(
    tx,
    'Item de nota sem o movimento de estoque correspondente',
    sql`
      select documento, linha
      from (select n.chave collate "C" as documento, i.linha, n.filial_id, i.produto_id, n.entrada, i.item_notas_quant,
        i.total_custo
            from notas_vigentes n join itens_nota i using (cab_nota_id) where i.item_notas_quant > 0
              and not exists (select from transferencias t join itens_transferencia s using (transferencia_id)
                              where t.chave = n.chave collate "C" and s.produto_id = i.produto_id)) i
      full join (select * from movimentos
        where quantidade > 0 and documento in (select chave collate "C" from notas)) m using (documento, linha)
      where (i.filial_id, i.produto_id, i.entrada, i.item_notas_quant, i.total_custo)
        is distinct from (m.filial_id, m.produto_id, m.instante, m.quantidade,
          coalesce(m.valor_informado, i.total_custo))`,
  );
  differences.push(...(await linkDifferences(tx)));
  const launches = await tx.selectFrom('notas_vigentes').select('chave').execute();
  for (const keys of await inReadableParts(tx, pluck(launches, 'chave')))
    differences.push(...(await xmlDifferences(tx, keys)));
  return { totals: { invoices: launches.length }, differences };
};

export const checkInvoiceBills = checkFor({
  'Conta a pagar que não corresponde à sua nota': sql`
    select contas_pagar_id
    from contas_vigentes c
    left join notas_vigentes n using (cab_nota_id)
    where cab_nota_id is not null and (c.fornecedor_id, c.filial_id) is distinct from (n.fornecedor_id, n.filial_id)`,
});
