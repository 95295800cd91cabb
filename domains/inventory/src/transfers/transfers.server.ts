import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { formatInstant, sum } from '@webgestor/core';
import { handleFile, type PdfDocument, pdfFacts, pdfTable } from '@webgestor/files';
import { type Actor, type Area, can, handle, handleBrowsing, serveFeed } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { listTransfers, readTransfers, requireTransfer, transferSearch } from './find-transfers.server.ts';
import { cancelTransfer, receiveTransfer, sendTransfer } from './move-transfer.server.ts';
import { suggestTransfers } from './suggest-transfers.server.ts';
import {
  batchNames,
  type Transfer,
  TRANSFER_STATES,
  transfersContract,
  transfersFeed,
  transfersScreen,
  type TransferSuggestion,
} from './transfers.contract.ts';

function packingList(transfer: Transfer, actor: Actor): PdfDocument {
  const { transferencia_id, origem, destino, enviada_em, recebida_em, fuso, situacao, observacao, item, valor } =
    transfer;
  return {
    title: `Transferência ${transferencia_id}`,
    filters: ['Romaneio sem valor fiscal', ...(observacao ? [observacao] : [])],
    content: [
      pdfFacts([
        ['Origem', origem],
        ['Destino', destino],
        ['Enviada em', formatInstant(enviada_em, fuso)],
        ['Recebida em', recebida_em ? formatInstant(recebida_em, fuso) : TRANSFER_STATES[situacao]],
      ]),
      pdfTable({
        columns: [
          { field: 'produto_id', title: 'Código', kind: 'code' },
          { field: 'produto', title: 'Produto', kind: 'text' },
          { field: 'lotes', title: 'Lotes', kind: 'text' },
          { field: 'quantidade', title: 'Quantidade', kind: 'quantity' },
          ...(can(actor, COSTS_RIGHT.name) ? [{ field: 'valor', title: 'Custo', kind: 'money' } as const] : []),
        ],
        rows: item.map((line) => ({ ...line, lotes: batchNames(line) })),
        totals: { quantidade: sum(item.map(({ quantidade }) => quantidade)).toString(), valor },
      }),
    ],
  };
}

const suggestions = handleBrowsing(transfersContract.suggestions, async ({ loja }, work) => {
  const touches = ({ origem_id, destino_id }: TransferSuggestion, storeIds: readonly number[]): boolean =>
    storeIds.includes(origem_id) || storeIds.includes(destino_id);
  const all = await suggestTransfers(work);
  return { lista: all.filter((route) => touches(route, work.actor.storeIds) && (!loja || touches(route, [loja]))) };
});

export const transfersArea: Area = {
  screens: [transfersScreen],
  searches: [transferSearch],
  routes: [
    listTransfers,
    suggestions,
    handle(transfersContract.read, async ({ transferencia_id }, work) => ({
      lista: [await requireTransfer(work, transferencia_id)],
    })),
    handleFile(transfersContract.print, async ({ transferencia_id }, work) => ({
      name: `transferencia-${transferencia_id}`,
      pdf: packingList(await requireTransfer(work, transferencia_id), work.actor),
    })),
    handle(transfersContract.destinations, async (_input, { tx }) => ({ lista: await allStores(tx) })),
    handle(transfersContract.send, async (input, work) => {
      const transferencia_id = await sendTransfer(work, input);
      return { transferencia_id, msg: `Transferência ${transferencia_id} enviada.` };
    }),
    handle(transfersContract.receive, async ({ transferencia_id }, work) => ({
      msg: (await receiveTransfer(work, transferencia_id))
        ? 'Transferência recebida.'
        : 'Esta transferência já estava recebida.',
    })),
    handle(transfersContract.cancel, async ({ transferencia_id }, work) => {
      await cancelTransfer(work, transferencia_id);
      return { msg: 'Transferência cancelada. Os produtos voltaram ao estoque da origem.' };
    }),
    serveFeed(transfersFeed, { read: ({ tx }, storeId, ids) => readTransfers(tx, [storeId], ids) }),
  ],
};
