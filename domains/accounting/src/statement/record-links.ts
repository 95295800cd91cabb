import { profitScreen } from '@webgestor/analytics/contract';
import type { Screen } from '@webgestor/contract';
import { endOfMonth, monthOf } from '@webgestor/core';
import { adjustmentsScreen, countsScreen, transfersScreen } from '@webgestor/inventory/contract';
import { statusScreen } from '@webgestor/invoices/contract';
import { billsScreen } from '@webgestor/payables/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { salesScreen } from '@webgestor/sales/contract';
import { cardsScreen, payersScreen } from '@webgestor/treasury/contract';
import { simplesScreen } from '../simples/simples.contract.ts';
import type { ListedRecord } from './statement.contract.ts';

/** The screen that shows a record, and the query under which it does. A movement that came as a file has none. */
export function placeOf({ origem, origem_id, filial_id, dia }: ListedRecord): [Screen, query: string] | null {
  const [registro, month] = [`registro=${origem_id}`, monthOf(dia)];
  const places: Record<ListedRecord['origem'], [Screen, string] | null> = {
    vendas: [salesScreen, `loja=${filial_id}&de=${dia}&ate=${dia}`],
    sem_custo: [profitScreen, `lojas=${filial_id}&de=${dia}&ate=${endOfMonth(dia)}&ordem=-sem_custo`],
    imposto: [simplesScreen, `empresa=${origem_id}&de=${month}&ate=${month}&mes=${month}`],
    conta: [billsScreen, registro],
    nota: [statusScreen, `nota=${origem_id}`],
    baixa: [adjustmentsScreen, registro],
    contagem: [countsScreen, registro],
    transferencia: [transfersScreen, registro],
    estoque: null,
    cartoes: [cardsScreen, `loja=${filial_id}`],
    repasse: [payersScreen, `ver=todos&${registro}`],
    cliente: [accountsScreen, registro],
  };
  return places[origem];
}
