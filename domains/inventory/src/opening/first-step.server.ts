import type { Sql } from '@webgestor/database';
import type { FirstStep } from '@webgestor/server';
import { storesLacking } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { OPENING_DOCUMENT } from '../ledger/documents.server.ts';
import { openingStockScreen } from './opening-stock.contract.ts';

const OF_STORE = sql`where filial_id = f.filial_id`;

const WAS_GIVEN = sql`exists (select from movimentos ${OF_STORE} and documento = ${sql.lit(OPENING_DOCUMENT)})`;

/** A count of a few shelves says nothing of the rest, so counts must have reached half of the store's products. */
const WAS_COUNTED = sql`
  (select 2 * count(distinct produto_id) from movimentos ${OF_STORE} and tipo = 'count')
    >= (select greatest(count(*), 1) from saldos ${OF_STORE})`;

/**
 * A store that opened empty has none to give, while one that hides older goods sells many of them below zero in 90 days.
 * Those count from its first sale of a last unit, which an index finds at once.
 */
const openedEmpty = (now: Date): Sql => sql`
  exists (
    select from movimentos ${OF_STORE} and saldo = 0 and tipo = 'sale'
      and instante <= ${now}::timestamptz - interval '90 days')
  and (select 50 * count(*) filter (where saldo < 0) < count(*) from saldos ${OF_STORE})`;

export const openingStockStep: FirstStep = {
  screen: openingStockScreen,
  position: 30,
  titulo: 'Informe o estoque inicial',
  como: 'Uma planilha por loja, com o saldo e o custo de cada produto e a data em que valiam. Uma contagem geral também serve.',
  sem_isso: 'o estoque fica negativo, as vendas ficam sem custo e os pedidos saem errados.',
  acao: 'Informar estoque',
  check: (work) => storesLacking(work, sql`${WAS_GIVEN} or ${WAS_COUNTED} or (${openedEmpty(work.now)})`),
};
