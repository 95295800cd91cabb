import { pluck } from '@webgestor/contract';
import { type Decimal, decimal, netOfDiscount, settleLinkedNotes } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { sql } from 'kysely';
import { type LinkedLaunch, toLinkedNote } from './linked-launches.server.ts';

type Shortages = ReadonlyMap<string, Decimal>;

/** The credit for a launch's goods that did not arrive, and the share of its `fat`'s discount that goes with them. */
export function shortageColumns(
  { chave, valor_compra, desconto_fatura }: LinkedLaunch,
  shortages: Shortages,
): Pick<LinkedLaunch, 'valor_falta' | 'desconto_falta'> {
  const billed = shortages.get(chave) ?? decimal('0');
  const credit = netOfDiscount(billed, valor_compra, desconto_fatura);
  return { valor_falta: credit.toFixed(2), desconto_falta: billed.minus(credit).toFixed(2) };
}

/**
 * A supplier's note of refused goods takes the place of the credit for the same shortage. Where a person has already
 * abated that credit from the invoice's bills, the note must not come off them again. This is that part of each refusal.
 */
export async function creditsUsed(
  tx: Database,
  launches: readonly LinkedLaunch[],
  refusals: readonly { by: number; of: number; amount: Decimal }[],
): Promise<Decimal[]> {
  if (refusals.length === 0) return [];
  const notes = launches.map(toLinkedNote);
  const unrefused = notes.filter(({ lines }) => lines.every(({ nature }) => nature !== 'takeBack'));
  const [before, after] = [settleLinkedNotes(unrefused).shortages, settleLinkedNotes(notes).shortages];
  const { rows } = await sql<{ cab_nota_id: number; paid: string; abated: string }>`
    select cab_nota_id,
      (select coalesce(sum(contpag_valorpago), 0) from contas_vigentes c
        where c.cab_nota_id = n.cab_nota_id and paga_com_credito) as paid,
      (select coalesce(sum(valor), 0) from abatimentos a where a.cab_nota_id = n.cab_nota_id) as abated
    from notas n
    where ${among('cab_nota_id', pluck(launches, 'cab_nota_id'))}`.execute(tx);
  const rowOf = (id: number): (typeof rows)[number] => rows.find(({ cab_nota_id }) => cab_nota_id === id)!;

  const usable = new Map(
    launches.map((launch) => {
      const replaced = decimal(shortageColumns(launch, before).valor_falta).minus(
        shortageColumns(launch, after).valor_falta,
      );
      return [launch.cab_nota_id, replaced.clampedTo(0, rowOf(launch.cab_nota_id).paid)];
    }),
  );
  return refusals.map(({ by, of, amount }) => {
    const used = amount.minus(rowOf(by).abated).clampedTo(0, usable.get(of)!);
    usable.set(of, usable.get(of)!.minus(used));
    return used;
  });
}
