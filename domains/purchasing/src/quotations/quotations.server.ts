import { notFound } from '@webgestor/contract';
import { handle } from '@webgestor/server';
import { sql } from 'kysely';
import { requireSuppliers } from '../settings/settings.server.ts';
import { confirmQuotation } from './confirm-quotation.server.ts';
import { lockOpenQuotation, quotationOf, quotationsWhere } from './find-quotation.server.ts';
import { sendQuotation } from './invite-suppliers.server.ts';
import { blankSheet, printQuotation } from './quotation-files.server.ts';
import { quotationsContract } from './quotations.contract.ts';
import { readComparison } from './read-comparison.server.ts';

const choose = handle(quotationsContract.choose, async ({ cotacao_id, produto_id, convite_id = null }, work) => {
  await lockOpenQuotation(work, cotacao_id);
  const isOffered = sql<boolean>`
    exists (select from precos_cotacao join convites_cotacao c using (convite_id)
      where c.cotacao_id = ${cotacao_id} and convite_id = ${convite_id} and produto_id = ${produto_id})`;
  await work.tx
    .updateTable('itens_cotacao')
    .set({ convite_id })
    .where((row) => row.and({ cotacao_id, produto_id }))
    .where(convite_id ? isOffered : sql<boolean>`true`)
    .returning('produto_id')
    .executeTakeFirstOrThrow(() => notFound('Este fornecedor não deu preço para este produto.'));
  return {};
});

export const link = handle(quotationsContract.link, async ({ convite_id, fornecedor_id }, work) => {
  const { tx } = work;
  await lockOpenQuotation(work, quotationOf(convite_id));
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

export const quotationRoutes = [
  sendQuotation,
  handle(quotationsContract.list, async ({ sessao_id }, work) => ({
    lista: await quotationsWhere(work, sql`sessao_id = ${sessao_id}`),
  })),
  handle(quotationsContract.compare, ({ cotacao_id }, work) => readComparison(work, cotacao_id)),
  choose,
  link,
  confirmQuotation,
  printQuotation,
  blankSheet,
];
