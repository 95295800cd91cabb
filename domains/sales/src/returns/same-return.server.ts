import type { Database } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';
import { goodsOf } from '../receipts/recognise-sales.server.ts';
import type { CustomerReturn } from './record-returns.server.ts';

// A store may push a return and also issue an entry note for it, often only at the end of the day or the week.

const WINDOW_MS = 10 * 86_400_000;

/** The return `d` was recorded from an NF-e, and not pushed. */
export const FROM_NOTE = sql<boolean>`
  (d.chave is not null and starts_with(d.documento, 'D' || d.filial_id || '/' || d.chave))`;

interface StoredReturn {
  devolucao_id: number;
  chave: string | null;
  venda_id: number | null;
  instante: Date;
  /** What its sale goes by, as far as is known. */
  sale: string[];
  lines: Parameters<typeof goodsOf>[0];
}

/** A store's number and a key may both name a sale that has not arrived, so only two of a kind can disagree. */
function isOfAnotherSale({ venda_citada }: CustomerReturn, { sale }: StoredReturn): boolean {
  const alike = sale.filter((name) => name.startsWith('V') === venda_citada?.startsWith('V'));
  return alike.length > 0 && !alike.includes(venda_citada!);
}

/** For each return, the nearest in time `among` the stored ones that has the same goods and no other sale. */
export async function findSameReturns(
  tx: Database,
  storeId: number,
  returns: readonly CustomerReturn[],
  among: RawBuilder<boolean>,
): Promise<(StoredReturn | undefined)[]> {
  const times = returns.map(({ at }) => at.getTime());
  const [from, to] = [new Date(Math.min(...times) - WINDOW_MS), new Date(Math.max(...times) + WINDOW_MS)];
  const { rows } = await sql<StoredReturn>`
    select d.devolucao_id, d.chave, d.venda_id, d.instante,
           array_remove(array[d.venda_citada, v.documento, v.chave], null) as sale, (
             select json_agg(json_build_object('produto_id', produto_id, 'quantity', quantidade::text))
             from itens_devolucao r where r.devolucao_id = d.devolucao_id) as lines
    from devolucoes d left join vendas v using (venda_id)
    where d.filial_id = ${storeId} and d.dia between ${from}::timestamptz::date - 1 and ${to}::timestamptz::date + 1
      and ${among}
    order by d.documento`.execute(tx);

  const left = new Set(rows);
  return returns.map((given) => {
    const goods = goodsOf(given.lines.map(({ produto_id, quantidade }) => ({ produto_id, quantity: quantidade })));
    const apart = ({ instante }: StoredReturn): number => Math.abs(instante.getTime() - given.at.getTime());
    const [same] = [...left]
      .filter(
        (stored) => apart(stored) <= WINDOW_MS && goodsOf(stored.lines) === goods && !isOfAnotherSale(given, stored),
      )
      .sort((a, b) => apart(a) - apart(b));
    if (same) left.delete(same);
    return same;
  });
}
