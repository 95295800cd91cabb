import { decimal, formatMoney } from '@webgestor/core';
import {
  indexBy,
  notFound,
  type OutputOf,
  permissionFor,
  refusal,
  requireAccepted,
} from '@webgestor/platform/contract';
import {
  among,
  can,
  handle,
  handleFile,
  type PdfContent,
  pdfFacts,
  pdfHeading,
  pdfTable,
  type Work,
} from '@webgestor/platform/server';
import { sql } from 'kysely';
import { assistantScreen } from '../assistant/assistant.contract.ts';
import { draftItems } from '../assistant/list-draft.server.ts';
import { placeOrders } from '../orders/confirm-orders.server.ts';
import { requireSuppliers } from '../settings/settings.server.ts';
import { compareReplies } from './compare.ts';
import {
  findQuotation,
  lockQuotation,
  quotationOf,
  quotationsWhere,
  type StoredQuotation,
} from './find-quotation.server.ts';
import { replyLink, sendQuotation } from './invite-suppliers.server.ts';
import { quotationsContract, replySheet } from './quotations.contract.ts';
import { requestedItems } from './reply.server.ts';

/** The quantities are the drafts' own, so the buyer can still change them, and what was confirmed drops out. */
async function replies(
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
    .select(['convite_id as codigo', 'produto_id', 'preco as valor', 'em_estoque', 'qtd_minima', 'prazo'])
    .where(
      among(
        'convite_id',
        invitations.map(({ convite_id }) => convite_id),
      ),
    )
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
  return { cotacao, lista: (await replies(work, cotacao)).comparison };
}

const choose = handle(quotationsContract.choose, async ({ cotacao_id, produto_id, convite_id = null }, work) => {
  await lockQuotation(work, cotacao_id);
  const isOffered = sql<boolean>`exists (select from precos_cotacao join convites_cotacao c using (convite_id) where c.cotacao_id = ${cotacao_id} and convite_id = ${convite_id} and produto_id = ${produto_id})`;
  await work.tx
    .updateTable('itens_cotacao')
    .set({ convite_id })
    .where((row) => row.and({ cotacao_id, produto_id }))
    .where(convite_id ? isOffered : sql<boolean>`true`)
    .returning('produto_id')
    .executeTakeFirstOrThrow(() => notFound('Este fornecedor não deu preço para este produto.'));
  return {};
});

const link = handle(quotationsContract.link, async ({ convite_id, fornecedor_id }, work) => {
  const { tx } = work;
  await lockQuotation(work, quotationOf(convite_id));
  await requireSuppliers(tx, [fornecedor_id]);
  const { codigo_smartped } = await tx
    .updateTable('convites_cotacao')
    .set({ fornecedor_id })
    .where('convite_id', '=', convite_id)
    .where('codigo_smartped', 'is not', null)
    .returning('codigo_smartped')
    .executeTakeFirstOrThrow(() => notFound('Esta não é uma distribuidora do SmartPed.'));
  await tx
    .updateTable('condicoes_compra')
    .set({ codigo_smartped: null })
    .where('codigo_smartped', '=', codigo_smartped)
    .execute();
  await tx
    .insertInto('condicoes_compra')
    .values({ fornecedor_id, codigo_smartped })
    .onConflict((conflict) => conflict.column('fornecedor_id').doUpdateSet({ codigo_smartped }))
    .execute();
  return {};
});

const confirm = handle(quotationsContract.confirm, async ({ cotacao_id, total, avisos_aceitos }, work) => {
  const quotation = await lockQuotation(work, cotacao_id);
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
  requireAccepted(
    small.map(({ codigo, nome, pedido_minimo }) => ({
      code: `minimum-${codigo}`,
      message: `O pedido de ${nome} fica abaixo do mínimo de ${formatMoney(pedido_minimo)}.`,
    })),
    avisos_aceitos,
  );

  await work.tx
    .updateTable('cotacoes')
    .set({ expira_em: sql`least(expira_em, ${work.now})` })
    .where('cotacao_id', '=', cotacao_id)
    .execute();
  return placeOrders(work, quotation.sessao_id, lines, comparison.itens.filter((item) => item.total === null).length);
});

const print = handleFile(quotationsContract.print, async ({ cotacao_id }, work) => {
  const { cotacao, lista } = await readComparison(work, cotacao_id);
  const section = (title: string, codigo: number | undefined, total?: string): PdfContent[] => {
    const rows = lista.itens.flatMap(({ Condicoes, ...item }) => {
      const won = Condicoes.find(({ pedir }) => pedir);
      return won?.codigo === codigo ? { ...item, valor: won?.valor } : [];
    });
    const columns = [
      { field: 'CodBarra', title: 'Código de barras', kind: 'code', width: 76 },
      { field: 'Descricao', title: 'Produto', kind: 'text' },
      { field: 'Quantidade', title: 'Qtd.', kind: 'quantity', width: 30 },
      { field: 'valor', title: 'Preço', kind: 'money', width: 46 },
      { field: 'total', title: 'Total', kind: 'money', width: 54 },
    ] as const;
    return rows.length > 0
      ? [pdfHeading(title), pdfTable({ columns, rows, totals: total ? { total } : undefined })]
      : [];
  };
  const content = [
    pdfFacts([
      ['Responsável', cotacao.responsavel],
      ['Total', formatMoney(lista.total)],
      ['Economia sobre a última compra', formatMoney(lista.economia)],
    ]),
    lista.dists.map(({ nome, codigo, total, abaixo_minimo, pedido_minimo }) =>
      section(abaixo_minimo ? `${nome} · abaixo do mínimo de ${formatMoney(pedido_minimo)}` : nome, codigo, total),
    ),
    section('Sem preço', undefined),
  ];
  return { name: `cotacao-${cotacao_id}`, pdf: { title: 'Resultado da Cotação', filters: [cotacao.nome], content } };
});

const blankSheet = handleFile(quotationsContract.blankSheet, async ({ cotacao_id }, work) => {
  await findQuotation(work, cotacao_id);
  const columns = [
    { field: 'cod_barras', title: replySheet.columns.cod_barras.title, kind: 'code' },
    { field: 'produto', title: 'Produto', kind: 'text' },
    { field: 'quantidade', title: 'Unidades pedidas', kind: 'quantity' },
    { field: 'preco', title: 'Preço unitário', kind: 'money' },
    { field: 'minimum', title: replySheet.columns.qtd_minima.title, kind: 'quantity' },
  ] as const;
  return {
    name: `cotacao-${cotacao_id}`,
    table: { columns, rows: await requestedItems(work.tx, { cotacao_id, convite_id: 0 }) },
    format: 'xlsx',
  };
});

export const quotationRoutes = [
  sendQuotation,
  handle(quotationsContract.list, async ({ sessao_id }, work) => ({
    lista: await quotationsWhere(work, sql`sessao_id = ${sessao_id}`),
  })),
  handle(quotationsContract.compare, ({ cotacao_id }, work) => readComparison(work, cotacao_id)),
  choose,
  link,
  confirm,
  print,
  blankSheet,
];
