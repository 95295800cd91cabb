import { indexBy, refusal, requireAccepted } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { handle } from '@webgestor/server';
import { sql } from 'kysely';
import { placeOrders } from '../orders/confirm-orders.server.ts';
import { recheckSupply } from '../orders/recheck-supply.server.ts';
import { lockOpenQuotation } from './find-quotation.server.ts';
import { quotationsContract } from './quotations.contract.ts';
import { replies } from './read-comparison.server.ts';

export const confirmQuotation = handle(
  quotationsContract.confirm,
  async ({ cotacao_id, total, avisos_aceitos }, work) => {
    const quotation = await lockOpenQuotation(work, cotacao_id);
    const { comparison, awards } = await replies(work, quotation);
    if (total && !decimal(total).eq(comparison.total))
      throw refusal('stale-total', `O total mudou para ${formatMoney(comparison.total)}. Confira antes de confirmar.`, {
        status: 409,
      });
    const bidders = indexBy(comparison.dists, ({ codigo }) => String(codigo));
    const lines = awards.map(({ item, choice: { quotation: offer } }) => {
      const { fornecedor_id, nome } = bidders.get(offer.supplier)!;
      if (!fornecedor_id)
        throw refusal('unlinked', `Informe antes qual fornecedor do cadastro é ${nome}.`, { status: 409 });
      return { ...item, fornecedor_id, preco: offer.netPrice.toString() };
    });
    const small = comparison.dists.filter(({ abaixo_minimo }) => abaixo_minimo);
    const belowMinimum = small.map(({ codigo, nome, pedido_minimo }) => ({
      code: `minimum-${codigo}`,
      message: `O pedido de ${nome} fica abaixo do mínimo de ${formatMoney(pedido_minimo)}.`,
    }));
    requireAccepted([...belowMinimum, ...(await recheckSupply(work, lines))], avisos_aceitos);
    const settled = { ...comparison, dists: comparison.dists.map((bidder) => ({ ...bidder, link: null })) };

    await work.tx
      .updateTable('cotacoes')
      .set({ expira_em: sql`least(expira_em, ${work.now})`, resultado: sql`${JSON.stringify(settled)}::jsonb` })
      .where('cotacao_id', '=', cotacao_id)
      .execute();
    return placeOrders(work, quotation.sessao_id, lines, comparison.itens.filter((item) => item.total === null).length);
  },
);
