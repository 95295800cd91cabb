import { decimal, ENTRY_EFFECTS, type StockBatch } from '@webgestor/core';
import { groupBy, indexBy, notFound, refusal } from '@webgestor/platform/contract';
import { among, excluded, insertRows, serveFeed, type Stored } from '@webgestor/platform/server';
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
    const launches = await tx
      .selectFrom('notas as n')
      .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
      .innerJoin('fornecedores as f', 'f.fornecedor_id', 'n.fornecedor_id')
      .select(['n.cab_nota_id', 'n.chave', 'n.entrada', 'n.excluida_em', 'r.nota_fiscal', 'r.valor_total'])
      .select(['f.fornecedor_id', 'f.fornecedor', 'f.forn_cnpj'])
      .where(among('n.cab_nota_id', ids))
      .where('n.filial_id', '=', storeId)
      .orderBy('n.cab_nota_id')
      .execute();
    const lines = groupBy(
      await tx.selectFrom('itens_nota').selectAll().where(among('cab_nota_id', ids)).orderBy('linha').execute(),
      ({ cab_nota_id }) => cab_nota_id,
    );
    return launches.map((launch) => ({
      ...launch,
      operacao: launch.excluida_em ? ('exclusao' as const) : ('lancamento' as const),
      item: (lines.get(launch.cab_nota_id) ?? []).flatMap(toFedLine),
    }));
  },
});

type Confirmation = z.output<typeof pushedConfirmation>;

const nameOf = ({ cab_nota_id, operacao }: Confirmation): string => `${cab_nota_id}/${operacao}`;

export const pushConfirmations = push(pushedConfirmation, {
  async reader(confirmations, { work, store }) {
    const ids = confirmations.map(({ cab_nota_id }) => cab_nota_id);
    const launches = await work.tx
      .selectFrom('notas')
      .select(['cab_nota_id', 'excluida_em'])
      .where('filial_id', '=', store.filial_id)
      .where(among('cab_nota_id', ids))
      .execute();
    const byId = indexBy(launches, ({ cab_nota_id }) => cab_nota_id);
    return (confirmation): Confirmation => {
      const launch = byId.get(confirmation.cab_nota_id);
      if (!launch) throw notFound(`A nota ${confirmation.cab_nota_id} não foi lançada nesta loja.`);
      if (confirmation.operacao === 'exclusao' && !launch.excluida_em)
        throw refusal('not-deleted', 'Esta nota não foi excluída.', { field: 'operacao' });
      return confirmation;
    };
  },

  async save(confirmations, { work: { tx, now } }) {
    const rows = [...indexBy(confirmations, nameOf).values()].map(({ cab_nota_id, operacao, motivo }) => ({
      cab_nota_id,
      operacao,
      confirmada_em: motivo ? null : now,
      motivo: motivo || null,
    }));
    const written = await insertRows(tx, 'confirmacoes_nota', rows)
      .onConflict((conflict) =>
        conflict
          .columns(['cab_nota_id', 'operacao'])
          .doUpdateSet(excluded('confirmada_em', 'motivo'))
          .where('confirmacoes_nota.confirmada_em', 'is', null)
          .whereRef('confirmacoes_nota.motivo', 'is distinct from', 'excluded.motivo'),
      )
      .returningAll()
      .execute();
    const changed = new Set(written.map(nameOf));
    return confirmations.map((confirmation) => asOutcome(changed.delete(nameOf(confirmation))));
  },
});
