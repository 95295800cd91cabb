import { groupBy, indexBy, notFound, refusal } from '@webgestor/contract';
import { decimal, ENTRY_EFFECTS, type StockBatch } from '@webgestor/core';
import { among } from '@webgestor/database';
import { launchesOfStore, recordConfirmations, type StoreAnswer } from '@webgestor/invoices/server';
import { serveFeed, type Stored } from '@webgestor/server';
import type { z } from 'zod';
import { asOutcome, push } from './batch.server.ts';
import { pushedConfirmation } from './pushed.contract.ts';
import { invoicesFeed } from './store-api.contract.ts';

const SIGNS = { in: 1, returned: 1, back: -1, none: 0 };

/** A line by its own figures, so that a store which applies each note once ends with our stock. Refused goods are negative. */
function toFedLine({ produto_id, natureza, unidades, valor, lotes_nota, ...line }: Stored<'itens_nota'>) {
  const sign = SIGNS[ENTRY_EFFECTS[natureza].goods];
  const lotes = (sign === 0 ? [] : (lotes_nota as StockBatch[])).map(({ number, quantity, expiresOn }) => ({
    num_lote: number,
    quantidade: decimal(quantity).times(sign).toString(),
    validade: expiresOn,
  }));
  const figures = {
    item_notas_quant: decimal(unidades).times(sign).toFixed(4),
    total_custo: decimal(valor).times(sign).toFixed(2),
  };
  return produto_id ? { ...line, ...figures, produto_id, lotes } : [];
}

export const invoicesFeedRoute = serveFeed(invoicesFeed, {
  async read({ tx }, storeId, ids) {
    const launches = await launchesOfStore(tx, storeId, ids);
    const lines = groupBy(
      await tx.selectFrom('itens_nota').selectAll().where(among('cab_nota_id', ids)).orderBy('linha').execute(),
      ({ cab_nota_id }) => cab_nota_id,
    );
    return launches.map((launch) => ({
      ...launch,
      item: (lines.get(launch.cab_nota_id) ?? []).flatMap(toFedLine),
    }));
  },
});

type Confirmation = z.output<typeof pushedConfirmation>;

const nameOf = ({ cab_nota_id, operacao }: StoreAnswer): string => `${cab_nota_id}/${operacao}`;

export const pushConfirmations = push(pushedConfirmation, {
  async reader(confirmations, { work, store }) {
    const ids = confirmations.map(({ cab_nota_id }) => cab_nota_id);
    const launches = await launchesOfStore(work.tx, store.filial_id, ids);
    const byId = indexBy(launches, ({ cab_nota_id }) => cab_nota_id);
    return (confirmation): Confirmation => {
      const launch = byId.get(confirmation.cab_nota_id);
      if (!launch) throw notFound(`A nota ${confirmation.cab_nota_id} não foi lançada nesta loja.`);
      if (confirmation.operacao === 'exclusao' && launch.operacao !== 'exclusao')
        throw refusal('not-deleted', 'Esta nota não foi excluída.', { field: 'operacao' });
      return confirmation;
    };
  },

  async save(confirmations, { work }) {
    const written = await recordConfirmations(work, [...indexBy(confirmations, nameOf).values()]);
    const changed = new Set(written.map(nameOf));
    return confirmations.map((confirmation) => asOutcome(changed.delete(nameOf(confirmation))));
  },
});
