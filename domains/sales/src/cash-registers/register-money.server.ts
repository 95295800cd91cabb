import { groupBy } from '@webgestor/contract';
import type { IsoDate } from '@webgestor/core';
import { asJson, type Database, fromColumns, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { SALES_MONEY } from '../figures/copy-layout.server.ts';
import { readSalesCopy } from '../figures/refresh-copy.server.ts';
import type { Entry } from './cash-figures.ts';
import { countedCode } from './cash-registers.contract.ts';

interface CashRegisterKey {
  filial_id: number;
  caixa_id: number;
}

const nameOf = ({ filial_id, caixa_id }: CashRegisterKey): string => `${filial_id}/${caixa_id}`;

function givenAs(registers: readonly CashRegisterKey[]): Sql {
  const keys = registers.map(({ filial_id, caixa_id }) => ({ filial_id, caixa_id }));
  return sql`json_to_recordset(${asJson(keys)}) given (filial_id integer, caixa_id integer)`;
}

/** For the many registers of a list: their sales' money from the columnar copy. It takes `browse`. */
export async function copiedSalesMoney(work: Work, registers: readonly CashRegisterKey[]): Promise<Sql> {
  const own = sql`vendas where (filial_id, caixa_id) = (given.filial_id, given.caixa_id)`;
  const { rows } = await sql<{ dataI: IsoDate; dataF: IsoDate }>`
    select coalesce(min((select min(dia) from ${own})), current_date) as "dataI",
      coalesce(max((select max(dia) from ${own})), current_date) as "dataF"
    from ${givenAs(registers)}`.execute(work.tx);
  const period = rows[0]!;
  const sums = sql`
    select filial_id, caixa_id, figure, code, sum(amount) as amount
    from copia_caixas where dia between ${period.dataI}::date and ${period.dataF}::date group by all`;
  const types = { filial_id: 'integer', caixa_id: 'integer', figure: 'text', code: 'text', amount: 'numeric' };
  return readSalesCopy(work, period, (copy) => fromColumns(copy, sums, types));
}

/** Gives a function for all the money of any of these registers, summed from their documents. */
export async function loadEntries(
  tx: Database,
  registers: readonly CashRegisterKey[],
  salesMoney?: Sql,
): Promise<(register: CashRegisterKey) => Entry[]> {
  const sold =
    salesMoney ??
    sql`
      select found.*
      from ${givenAs(registers)},
      lateral (
        select * from (${SALES_MONEY}) s
        where (s.filial_id, s.caixa_id) = (given.filial_id, given.caixa_id) offset 0) found`;
  const { rows } = await sql<Entry & CashRegisterKey>`
    select filial_id, caixa_id, figure, code, amount from (${sold}) sold where amount <> 0
    union all
    select c.filial_id, c.caixa_id, entries.*
    from ${givenAs(registers)}
    join caixas c using (filial_id, caixa_id),
    lateral (
      select unnest(array['returns', 'cashReturns']) as figure, '',
        unnest(array[sum(valor), sum(valor_vista)]) as amount
      from devolucoes_vigentes where filial_id = c.filial_id and caixa_id = c.caixa_id
      union all
      select unnest(array['received', 'receiptDiscount', 'otherStores']), forma,
        unnest(array[sum(valor), sum(desconto), sum(outras_lojas)])
      from recebimentos_vigentes
      where filial_id = c.filial_id and coalesce(caixa_id, caixa_do_dia(dia)) = c.caixa_id group by forma
      union all
      select unnest(array['openingFloat', 'topUps', 'supplied', 'withdrawn']), '',
        unnest(array[c.valor_abertura, c.recargas, c.suprimento, c.sangria])
      union all
      select 'counted', forma, valor from valores_contados where filial_id = c.filial_id and caixa_id = c.caixa_id
    ) entries
    where amount <> 0 or figure = 'counted'`.execute(tx);
  const entries = groupBy(
    rows.map((row) => ({ ...row, code: countedCode(row.code) })),
    nameOf,
  );
  return (register) => entries.get(nameOf(register)) ?? [];
}
