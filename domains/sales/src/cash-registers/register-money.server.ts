import { groupBy } from '@webgestor/contract';
import { asJson, type Database } from '@webgestor/database';
import { sql } from 'kysely';
import type { Entry } from './cash-figures.ts';
import { countedCode } from './cash-registers.contract.ts';

interface CashRegisterKey {
  filial_id: number;
  caixa_id: number;
}

const nameOf = ({ filial_id, caixa_id }: CashRegisterKey): string => `${filial_id}/${caixa_id}`;

/** Gives a function for all the money of any of these registers, summed from their documents. */
export async function loadEntries(
  tx: Database,
  registers: readonly CashRegisterKey[],
): Promise<(register: CashRegisterKey) => Entry[]> {
  const keys = registers.map(({ filial_id, caixa_id }) => ({ filial_id, caixa_id }));
  const { rows } = await sql<Entry & CashRegisterKey>`
    select c.filial_id, c.caixa_id, entries.*
    from json_to_recordset(${asJson(keys)}) given (filial_id integer, caixa_id integer)
    join caixas c using (filial_id, caixa_id),
    lateral (
      select 'paid' as figure, p.forma as code, sum(p.valor) as amount
      from vendas_vigentes v join pagamentos_venda p using (venda_id)
      where v.filial_id = c.filial_id and v.caixa_id = c.caixa_id group by p.forma
      union all
      select unnest(array['discount', 'subsidy', 'freight']), '',
        unnest(array[sum(total_tabela - receita), sum(subsidio), sum(frete)])
      from vendas_vigentes where filial_id = c.filial_id and caixa_id = c.caixa_id
      union all
      select unnest(array['returns', 'cashReturns']), '', unnest(array[sum(valor), sum(valor_vista)])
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
