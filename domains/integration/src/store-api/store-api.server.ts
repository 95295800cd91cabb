import { callingStore, handle, handleInSteps, type Route } from '@webgestor/server';
import { sourcesOf } from '../import/import-files.server.ts';
import { countResults } from '../import/import.contract.ts';
import { loadStoreFiles } from '../pending/refused-files.server.ts';
import type { Push } from './batch.server.ts';
import { pushClients, pushPayments } from './push-clients.server.ts';
import { pushCashRegisters } from './push-cash-registers.server.ts';
import { pushReturns } from './push-returns.server.ts';
import { pushCancellations, pushSales } from './push-sales.server.ts';
import { pushCounts, pushShortages } from './push-stock.server.ts';
import { type PushEndpoint, storeApi } from './store-api.contract.ts';
import { invoicesFeedRoute, pushConfirmations } from './store-invoices.server.ts';

function servePush(endpoint: PushEndpoint, command: Push): Route {
  return handle(endpoint, async ({ lista: records }, work) => {
    const lista = await command(work, callingStore(work.actor), records);
    const { carregado, repetido, recusado } = countResults(lista);
    return { carregados: carregado, repetidos: repetido, recusados: recusado, lista };
  });
}

export const storeApiRoutes = [
  servePush(storeApi.sales, pushSales),
  servePush(storeApi.cancellations, pushCancellations),
  servePush(storeApi.returns, pushReturns),
  servePush(storeApi.registers, pushCashRegisters),
  servePush(storeApi.clients, pushClients),
  servePush(storeApi.payments, pushPayments),
  servePush(storeApi.counts, pushCounts),
  servePush(storeApi.shortages, pushShortages),
  servePush(storeApi.confirmations, pushConfirmations),
  handleInSteps(storeApi.files, async ({ arquivos }, call) => ({
    lista: await loadStoreFiles(call, callingStore(call.actor), sourcesOf(arquivos)),
  })),
  invoicesFeedRoute,
];
