import { indexBy, pluck } from '@webgestor/contract';
import { decimal, roundMoney } from '@webgestor/core';
import { among, type Database, rowsOf } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { Leaving } from '../shelves/shelves.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** Who last sold each product to a store, or else to any. */
    lastSuppliers(
      tx: Database,
      storeId: number,
      productIds: readonly number[],
    ): Promise<{ produto_id: number; fornecedor_id: number }[]>;
  }
}

interface Terms {
  fornecedor_id: number | null;
  fornecedor: string | null;
  valor: string;
}

/** For each line of a return: who last supplied it, and what it then cost. */
export async function returnTerms(
  { tx, callbacks }: Work,
  storeId: number,
  lines: readonly Leaving[],
): Promise<Terms[]> {
  const ids = pluck(lines, 'produto_id');
  const { rows } = await sql<Omit<Terms, 'valor'> & { produto_id: number; custo: string }>`
    select p.produto_id, f.fornecedor_id, f.fornecedor, coalesce(s.ultimo_custo, s.custo_medio, p.custo_informado, 0) as custo
    from produtos p
    left join saldos s on s.produto_id = p.produto_id and s.filial_id = ${storeId}
    left join ${rowsOf('produtos', await callbacks.lastSuppliers(tx, storeId, ids))} last on last.produto_id = p.produto_id
    left join fornecedores f on f.fornecedor_id = last.fornecedor_id
    where ${among('p.produto_id', ids)}`.execute(tx);
  const known = indexBy(rows, ({ produto_id }) => produto_id);
  return lines.map(({ produto_id, quantidade }) => {
    const { fornecedor_id = null, fornecedor = null, custo = '0' } = known.get(produto_id) ?? {};
    return { fornecedor_id, fornecedor, valor: roundMoney(decimal(custo).times(quantidade)).toFixed(2) };
  });
}
