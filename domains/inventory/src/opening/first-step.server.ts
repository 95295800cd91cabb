import type { FirstStep } from '@webgestor/server';
import { storesLacking } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { OPENING_DOCUMENT } from '../ledger/documents.server.ts';
import { openingStockScreen } from './opening-stock.contract.ts';

/** A count of a few shelves says nothing of the rest, so counts must have reached half of the store's products. */
const HAS_OPENED = sql`
  exists (select from movimentos where filial_id = f.filial_id and documento = ${sql.lit(OPENING_DOCUMENT)})
  or (select 2 * count(distinct produto_id) from movimentos where filial_id = f.filial_id and tipo = 'count')
    >= (select greatest(count(*), 1) from saldos where filial_id = f.filial_id)`;

export const openingStockStep: FirstStep = {
  screen: openingStockScreen,
  position: 30,
  titulo: 'Informe o estoque inicial',
  como: 'Uma planilha por loja, com o saldo e o custo de cada produto. Uma contagem geral também serve.',
  sem_isso: 'o estoque fica negativo, as vendas ficam sem custo e os pedidos saem errados.',
  acao: 'Informar estoque',
  check: (work) => storesLacking(work, HAS_OPENED),
};
