import { groupBy } from '@webgestor/contract';
import { type IsoDate, toInstant } from '@webgestor/core';
import { type Database, excluded, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { storeClocks, type StoreMoment } from '../recording/store-clocks.server.ts';

interface CashRegisterUse extends StoreMoment {
  filial_id: number;
  caixa_id?: number | null;
}

/** The register that was named, or else the day's own, as `caixa_do_dia` numbers it. */
export function cashRegisterOf({ caixa_id, dia }: { caixa_id?: number | null; dia: IsoDate }): number {
  return caixa_id ?? Number(dia.replaceAll('-', ''));
}

/** Sees that money has a register to be in. One that its store has yet to send opens with its first document. */
export async function openCashRegisters(tx: Database, uses: readonly CashRegisterUse[]): Promise<void> {
  const rows = [...groupBy(uses, (use) => `${use.filial_id}/${cashRegisterOf(use)}`).values()].map((group) => {
    const first = group.reduce((earliest, use) => (use.instante < earliest.instante ? use : earliest));
    const { filial_id, caixa_id, dia, fuso, instante } = first;
    return {
      filial_id,
      caixa_id: cashRegisterOf(first),
      origem: caixa_id ? ('citado' as const) : ('diario' as const),
      abertura: caixa_id ? instante : toInstant(dia, fuso),
      fechamento: caixa_id ? null : toInstant(`${dia}T23:59:59`, fuso),
      dia_abertura: dia,
      dia_fechamento: caixa_id ? null : dia,
    };
  });
  await insertRows(tx, 'caixas', rows)
    .onConflict((conflict) =>
      conflict
        .columns(['filial_id', 'caixa_id'])
        .doUpdateSet(excluded('abertura', 'dia_abertura'))
        .where('caixas.origem', '=', 'citado')
        .whereRef('excluded.abertura', '<', 'caixas.abertura'),
    )
    .execute();
}

/** For money that another area received, such as a client's payment. */
export async function cashRegistersUsed(
  { tx }: Work,
  uses: readonly { filial_id: number; caixa_id?: number | null; at: Date }[],
): Promise<void> {
  const momentAt = await storeClocks(tx);
  await openCashRegisters(
    tx,
    uses.map((use) => ({ ...use, ...momentAt(use.filial_id, use.at) })),
  );
}
