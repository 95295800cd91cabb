import { type OutputOf, permissionFor, pluck } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { can, type Work } from '@webgestor/server';
import { assistantScreen } from '../assistant/assistant.contract.ts';
import { draftItems } from '../assistant/list-draft.server.ts';
import { compareReplies } from './compare.ts';
import { findQuotation, type StoredQuotation } from './find-quotation.server.ts';
import { replyLink } from './invite-suppliers.server.ts';
import { quotationsContract } from './quotations.contract.ts';

/** The quantities are the drafts' own, so the buyer can still change them, and what was confirmed drops out. */
export async function replies(
  work: Work,
  { cotacao_id, sessao_id, lojas, expira_em }: StoredQuotation,
): Promise<ReturnType<typeof compareReplies>> {
  const { tx, now, surroundings, actor } = work;
  const quoted = await tx
    .selectFrom('itens_cotacao')
    .select(['produto_id', 'convite_id'])
    .where('cotacao_id', '=', cotacao_id)
    .execute();
  const chosen = new Map(quoted.map(({ produto_id, convite_id }) => [produto_id, convite_id]));
  const items = (await draftItems(work, sessao_id, lojas, {})).filter(
    ({ produto_id, pedido_qtpedido }) => pedido_qtpedido > 0 && chosen.has(produto_id),
  );
  const invitations = await tx
    .selectFrom('convites_cotacao')
    .selectAll()
    .where('cotacao_id', '=', cotacao_id)
    .orderBy('convite_id')
    .execute();
  const offers = await tx
    .selectFrom('precos_cotacao')
    .select(['convite_id as codigo', 'produto_id', 'preco as valor', 'em_estoque', 'qtd_minima', 'embalagem', 'prazo'])
    .where(among('convite_id', pluck(invitations, 'convite_id')))
    .orderBy('convite_id')
    .execute();
  // Whoever holds a link can change prices with it.
  const showsLinks = expira_em > now && can(actor, permissionFor(assistantScreen, 'montar'));
  const bidders = invitations.map(
    ({ convite_id, token_selado, enviado_em, respondido_em, nome, fornecedor_id, pedido_minimo }) => {
      const token = showsLinks && token_selado && surroundings.vault.open(token_selado);
      return {
        codigo: convite_id,
        nome,
        fornecedor_id,
        pedido_minimo,
        link: token ? replyLink(surroundings, token) : null,
        enviado: enviado_em !== null,
        respondido: respondido_em !== null,
      };
    },
  );
  return compareReplies({ items, offers, chosen, bidders });
}

export async function readComparison(work: Work, id: number): Promise<OutputOf<typeof quotationsContract.compare>> {
  const cotacao = await findQuotation(work, id);
  return { cotacao, lista: cotacao.resultado ?? (await replies(work, cotacao)).comparison };
}
