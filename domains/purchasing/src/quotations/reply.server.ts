import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { indexBy, notFound, refusal, type RowResult } from '@webgestor/contract';
import { decimal, formatMoney, toGtin14 } from '@webgestor/core';
import { alphabetical, among, type Database, insertRows } from '@webgestor/database';
import { serveSheet } from '@webgestor/files';
import { handle, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { z } from 'zod';
import { lockSession } from '../assistant/drafts.server.ts';
import { lockOpenQuotation, quotationOf } from './find-quotation.server.ts';
import { tokenHash } from './invite-suppliers.server.ts';
import { replySheet } from './quotations.contract.ts';
import { type QuotationRequest, type QuotedPrice, reply, replyContract } from './reply.contract.ts';

type Invitation = Pick<Stored<'convites_cotacao'>, 'convite_id' | 'cotacao_id'>;

/** The products of a quotation, with one supplier's prices and nothing of the others'. */
export function requestedItems(
  tx: Database,
  { cotacao_id, convite_id }: Invitation,
): Promise<(QuotationRequest['itens'][number] & { prazo: number | null })[]> {
  return tx
    .selectFrom('itens_cotacao as i')
    .innerJoin('produtos as p', 'p.produto_id', 'i.produto_id')
    .leftJoin('precos_cotacao as own', (join) =>
      join.onRef('own.produto_id', '=', 'i.produto_id').on('own.convite_id', '=', convite_id),
    )
    .select(['i.produto_id', 'cod_barras', 'quantidade', 'preco', 'prazo'])
    .select([PRODUCT_NAME.as('produto'), sql<number>`coalesce(qtd_minima, 0)`.as('qtd_minima')])
    .where('cotacao_id', '=', cotacao_id)
    .orderBy(alphabetical('p.produto'))
    .orderBy('i.produto_id')
    .execute();
}

/** Products that are left out keep their prices, and the terms that are left out stay too. */
export async function saveReply(
  { tx, now }: Work,
  invitation: Invitation,
  { itens, pedido_minimo, prazo }: Partial<z.output<typeof reply>> & { itens: readonly QuotedPrice[] },
): Promise<void> {
  const { convite_id } = invitation;
  await tx
    .updateTable('convites_cotacao')
    .set({ respondido_em: now, pedido_minimo })
    .where('convite_id', '=', convite_id)
    .execute();
  const asked = indexBy(await requestedItems(tx, invitation), ({ produto_id }) => produto_id);
  const given = indexBy(itens, ({ produto_id }) => produto_id);
  if (itens.some(({ produto_id }) => !asked.has(produto_id)))
    throw refusal('not-quoted', 'Um dos produtos não faz parte desta cotação.');
  await tx
    .deleteFrom('precos_cotacao')
    .where('convite_id', '=', convite_id)
    .where(among('produto_id', [...given.keys()]))
    .execute();
  const rows = [...given.values()].flatMap(({ produto_id, preco, qtd_minima = 0 }) =>
    preco && decimal(preco).gt(0)
      ? { convite_id, produto_id, preco, qtd_minima, prazo: prazo ?? asked.get(produto_id)?.prazo ?? 0 }
      : [],
  );
  await insertRows(tx, 'precos_cotacao', rows).execute();
}

/** A wrong key and an old one get the same answer. */
function invitationWith({ tx, now }: Work, token: string) {
  return tx
    .selectFrom('convites_cotacao as c')
    .innerJoin('cotacoes as q', 'q.cotacao_id', 'c.cotacao_id')
    .select([
      'convite_id',
      'q.cotacao_id',
      'sessao_id',
      'c.nome as fornecedor',
      'pedido_minimo',
      'q.nome',
      'responsavel',
      'expira_em',
      'lojas',
    ])
    .where('token_hash', '=', tokenHash(token))
    .where('expira_em', '>', now)
    .executeTakeFirstOrThrow(() =>
      notFound('Esta cotação foi encerrada, ou o link está incompleto. Fale com quem o enviou.'),
    );
}

const open = handle(replyContract.open, async ({ token }, work) => {
  const { tx } = work;
  const invitation = await invitationWith(work, token);
  const lojas = await tx
    .selectFrom('filiais')
    .select(['fantasia', 'cnpj', 'fuso'])
    .where(among('filial_id', invitation.lojas))
    .orderBy('filial_id')
    .execute();
  const itens = await requestedItems(tx, invitation);
  const { rede } = await tx.selectFrom('rede').select('rede').executeTakeFirstOrThrow();
  return {
    ...invitation,
    rede,
    lojas,
    itens,
    fuso: lojas[0]!.fuso,
    prazo: itens.find(({ prazo }) => prazo)?.prazo ?? 0,
  };
});

const save = handle(replyContract.save, async ({ token, ...prices }, work) => {
  // A reply that meets a confirmation waits for it, and then finds the link closed.
  await lockSession(work.tx, (await invitationWith(work, token)).sessao_id);
  await saveReply(work, await invitationWith(work, token), prices);
  return { msg: 'Preços enviados. Você pode alterá-los até o fim da cotação.' };
});

const { routes: sheetRoutes = [] } = serveSheet({
  kind: replySheet,
  entity: 'cotacoes',
  async plan(work, rows, { convite_id }) {
    const invitation = { convite_id, cotacao_id: (await lockOpenQuotation(work, quotationOf(convite_id))).cotacao_id };
    const asked = indexBy(
      await requestedItems(work.tx, invitation),
      ({ cod_barras }) => toGtin14(cod_barras ?? '') ?? cod_barras,
    );
    const lines = new Map<number, number>();
    const itens: QuotedPrice[] = [];
    const results = rows.map(({ line: linha, values: { cod_barras, preco, qtd_minima = 0 } }): RowResult => {
      const item = asked.get(toGtin14(cod_barras) ?? cod_barras);
      if (!item)
        return { linha, registro: cod_barras, situacao: 'recusado', msg: 'Este produto não faz parte da cotação.' };
      const { produto_id, produto: registro } = item;
      if (lines.has(produto_id))
        return { linha, registro, situacao: 'recusado', msg: `Repete o produto da linha ${lines.get(produto_id)}.` };
      if (qtd_minima > 999_999)
        return { linha, registro, situacao: 'recusado', msg: 'A quantidade mínima vai até 999.999.' };
      lines.set(produto_id, linha);
      if (preco === undefined || decimal(preco).isZero()) {
        if (!item.preco) return { linha, registro, situacao: 'igual', msg: 'Sem preço' };
        itens.push({ produto_id, preco: null });
        return { linha, registro, situacao: 'alterado', msg: `Sem preço. Era ${formatMoney(item.preco)}` };
      }
      if (decimal(preco).eq(item.preco ?? 0) && qtd_minima === item.qtd_minima)
        return { linha, registro, situacao: 'igual' };
      itens.push({ produto_id, preco, qtd_minima });
      return { linha, registro, situacao: item.preco ? 'alterado' : 'criado', msg: formatMoney(preco) };
    });
    return { results, apply: () => saveReply(work, invitation, { itens }) };
  },
});

export const replyRoutes = [open, save, ...sheetRoutes];
