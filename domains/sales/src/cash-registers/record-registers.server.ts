import { groupBy, indexBy } from '@webgestor/contract';
import { type Payment, sum, toLocalTime } from '@webgestor/core';
import { among, type Database, excluded, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { lockStores, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { contentDigest } from '../recording/sale.ts';
import { countedCode } from './cash-registers.contract.ts';

/** A register as its store tells it, open or closed. */
export interface StoreCashRegister {
  caixa_id: number;
  abertura: Date;
  fechamento: Date | null;
  operador_abertura: string | null;
  operador_fechamento: string | null;
  valor_abertura: string;
  recargas: string;
  suprimento: string;
  sangria: string;
  /** Left out, what was counted before stays. */
  counted?: Payment[];
}

const TOLD = [
  'origem',
  'abertura',
  'fechamento',
  'dia_abertura',
  'dia_fechamento',
  'operador_abertura',
  'operador_fechamento',
  'valor_abertura',
  'recargas',
  'suprimento',
  'sangria',
  'conteudo_hash',
] as const;

export async function replaceCounted(
  tx: Database,
  filial_id: number,
  registers: readonly { caixa_id: number; counted: readonly Payment[] }[],
): Promise<void> {
  const ids = registers.map(({ caixa_id }) => caixa_id);
  await tx.deleteFrom('valores_contados').where('filial_id', '=', filial_id).where(among('caixa_id', ids)).execute();
  const rows = registers.flatMap(({ caixa_id, counted }) =>
    [...groupBy(counted, ({ code }) => countedCode(code))].map(([forma, parts]) => ({
      filial_id,
      caixa_id,
      forma,
      valor: sum(parts.map(({ amount }) => amount)).toFixed(2),
    })),
  );
  await insertRows(tx, 'valores_contados', rows).execute();
}

/**
 * Keeps the latest that a store says of each register, and tells which of them were news. A late copy from when it was
 * open does not reopen one that has closed.
 */
export async function recordCashRegisters(
  { tx }: Work,
  { filial_id, fuso }: Store,
  registers: readonly StoreCashRegister[],
): Promise<boolean[]> {
  await lockStores(tx, [filial_id]);
  const ids = registers.map(({ caixa_id }) => caixa_id);
  const stored = await tx
    .selectFrom('caixas')
    .select(['caixa_id', 'fechamento', 'conteudo_hash'])
    .where('filial_id', '=', filial_id)
    .where(among('caixa_id', ids))
    .execute();
  const known = indexBy(stored, ({ caixa_id }) => caixa_id);

  const changed = new Map<number, StoreCashRegister & { conteudo_hash: string }>();
  const outcomes = registers.map((given) => {
    const register = { ...given, conteudo_hash: contentDigest(JSON.stringify(given)) };
    const before = known.get(register.caixa_id);
    if (before?.conteudo_hash === register.conteudo_hash || (before?.fechamento && !register.fechamento)) return false;
    known.set(register.caixa_id, register);
    changed.set(register.caixa_id, register);
    return true;
  });

  const rows = [...changed.values()].map(({ counted: _counted, ...register }) => ({
    ...register,
    filial_id,
    origem: 'enviado' as const,
    dia_abertura: toLocalTime(register.abertura, fuso).date,
    dia_fechamento: register.fechamento && toLocalTime(register.fechamento, fuso).date,
  }));
  await insertRows(tx, 'caixas', rows)
    .onConflict((conflict) =>
      conflict.columns(['filial_id', 'caixa_id']).doUpdateSet({ ...excluded(...TOLD), versao: sql`caixas.versao + 1` }),
    )
    .execute();
  await replaceCounted(
    tx,
    filial_id,
    [...changed.values()].flatMap(({ caixa_id, counted }) => (counted ? { caixa_id, counted } : [])),
  );
  return outcomes;
}
