import { decimal, type StockBatch } from '@webgestor/core';
import { documentName, moveStock, type StockMovement } from '@webgestor/inventory/server';
import type { Stored, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { entryMovement, movementsOfLaunches } from '../links/settle-links.server.ts';

// Extras that a store kept are free goods until the supplier sends an invoice of exactly them. That invoice brings
// nothing new, so its goods take their place in the ledger. The caller holds the store's lock.

const BILLED_WITHIN_DAYS = 60;

export function extraMovement(
  filial_id: number,
  extra: Omit<Stored<'sobras_conferencia'>, 'cobrada_por' | 'cobrada_em'>,
): StockMovement {
  return {
    kind: 'free',
    filial_id,
    produto_id: extra.produto_id,
    at: extra.instante.toISOString(),
    document: documentName('receiving', extra.conferencia_id),
    line: extra.linha,
    quantity: extra.quantidade,
    batches: extra.lotes as StockBatch[],
  };
}

/** Moves a launch's goods to another instant. Its day of receipt, by which purchases are counted, stays. */
async function moveEntry(work: Work, cab_nota_id: number, entrada: Date): Promise<Stored<'notas'>> {
  const { tx } = work;
  const reversed = await movementsOfLaunches(tx, [cab_nota_id]);
  const launch = await tx
    .updateTable('notas')
    .set({ entrada })
    .where('cab_nota_id', '=', cab_nota_id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const lines = await tx
    .selectFrom('itens_nota')
    .selectAll()
    .where('cab_nota_id', '=', cab_nota_id)
    .where('item_notas_quant', '>', '0')
    .execute();
  const added = lines.map(({ natureza, produto_id, linha, item_notas_quant, total_custo, lotes }) =>
    entryMovement(launch, {
      nature: natureza,
      produto_id: produto_id!,
      line: linha,
      quantity: decimal(item_notas_quant),
      cost: decimal(total_custo),
      batches: (lotes ?? []) as StockBatch[],
    }),
  );
  await moveStock(work, { reversed, added });
  return launch;
}

interface Billing {
  conferencia_id: number;
  /** The number of the invoice with which the extras came. */
  nota_fiscal: string;
  cab_nota_id: number;
  entrada: Date;
}

/** A launch whose only goods are all the extras of their products in one receiving. One that was counted really came. */
async function findBilling({ tx }: Work, key: string): Promise<Billing | undefined> {
  const { rows } = await sql<Billing>`
    select c.conferencia_id, delivered.nota_fiscal, billing.cab_nota_id, billing.entrada
    from notas_vigentes own
    join conferencias c on c.filial_id = own.filial_id
      and c.conferencia_id in (select conferencia_id from sobras_conferencia where cobrada_por is null)
    join notas_vigentes original on original.chave = c.chave and original.fornecedor_id = own.fornecedor_id
    join notas_recebidas delivered on delivered.chave = c.chave
    join notas_recebidas billed on billed.filial_id = c.filial_id and billed.chave <> c.chave
      and billed.emissao between delivered.emissao and delivered.emissao + make_interval(days => ${BILLED_WITHIN_DAYS})
    join notas_vigentes billing on billing.chave = billed.chave and billing.fornecedor_id = own.fornecedor_id
    where own.chave = ${key} and ${key} in (c.chave, billed.chave)
      and not exists (select from conferencias where chave = billing.chave and situacao = 'concluida')
      and not exists (select from sobras_conferencia where cobrada_por = billing.cab_nota_id)
      and (
        select bool_and(is_plain and units is not distinct from (
          select sum(quantidade) from sobras_conferencia s
          where s.conferencia_id = c.conferencia_id and s.produto_id = goods.produto_id and cobrada_por is null))
        from (
          select produto_id, sum(unidades) as units, bool_and(natureza in ('purchase', 'free')) as is_plain
          from itens_nota i
          where i.cab_nota_id = billing.cab_nota_id and unidades > 0
          group by produto_id) goods)
    order by billed.emissao, delivered.emissao, billed.chave, c.conferencia_id
    limit 1`.execute(tx);
  return rows[0];
}

/** Pairs an invoice with the extras that it bills, or its own extras with their billings. Gives a sentence for each pair. */
export async function pairExtras(work: Work, key: string): Promise<string[]> {
  const billing = await findBilling(work, key);
  if (!billing) return [];
  const { conferencia_id, nota_fiscal, cab_nota_id, entrada } = billing;
  const extras = await work.tx
    .updateTable('sobras_conferencia')
    .set({ cobrada_por: cab_nota_id, cobrada_em: entrada })
    .where('conferencia_id', '=', conferencia_id)
    .where('produto_id', 'in', (query) =>
      query
        .selectFrom('itens_nota')
        .select('produto_id')
        .where('cab_nota_id', '=', cab_nota_id)
        .where('unidades', '>', '0'),
    )
    .returningAll()
    .execute();
  const { filial_id } = await moveEntry(work, cab_nota_id, extras[0]!.instante);
  await moveStock(work, { reversed: extras.map((extra) => extraMovement(filial_id, extra)) });
  return [
    `As sobras que vieram com a nota ${nota_fiscal} foram faturadas em outra, e entram no estoque uma vez só. Se a mercadoria veio de novo, conte a nova nota em Recebimento.`,
    ...(await pairExtras(work, key)),
  ];
}

/** The extras that a launch billed are free goods again, and its own goods go back to their instant. */
export async function unpairExtras(work: Work, cab_nota_id: number): Promise<void> {
  const { tx } = work;
  const extras = await tx.selectFrom('sobras_conferencia').selectAll().where('cobrada_por', '=', cab_nota_id).execute();
  if (!extras[0]) return;
  await tx
    .updateTable('sobras_conferencia')
    .set({ cobrada_por: null, cobrada_em: null })
    .where('cobrada_por', '=', cab_nota_id)
    .execute();
  const { filial_id } = await moveEntry(work, cab_nota_id, extras[0].cobrada_em!);
  await moveStock(work, { added: extras.map((extra) => extraMovement(filial_id, extra)) });
}
