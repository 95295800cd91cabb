import { pluck } from '@webgestor/contract';
import { addDays, addPercent, type IsoDate } from '@webgestor/core';
import { budgetContract, type DraftChoice, settingsContract } from '@webgestor/purchasing/contract';
import { analyse, confirmDraft, createSession, inviteSuppliers, saveReply } from '@webgestor/purchasing/server';
import type { Work } from '@webgestor/server';
import { call } from './call.ts';
import type { Chain } from './chain.ts';
import { Random } from './random.ts';

const TERMS = [
  { prazo_entrega: 1, pedido_minimo: '300.00' },
  { prazo_entrega: 4, pedido_minimo: '500.00' },
  { prazo_entrega: 3, pedido_minimo: '250.00' },
  { prazo_entrega: 5, pedido_minimo: '400.00' },
];

/** Three suppliers are asked, and two have answered. */
async function quote(
  work: Work,
  choice: DraftChoice,
  supplierIds: readonly number[],
  { products }: Chain,
): Promise<void> {
  const fornecedores = supplierIds.slice(0, 3).map((fornecedor_id) => ({ fornecedor_id }));
  const { cotacao_id, invited } = await inviteSuppliers(work, {
    ...choice,
    dadosCotacao: { nomeCotacao: 'REPOSIÇÃO DA SEMANA', nomeResponsavel: 'COMPRAS', fornecedores },
  });
  const asked = await work.tx
    .selectFrom('itens_cotacao')
    .select('produto_id')
    .where('cotacao_id', '=', cotacao_id)
    .execute();
  const ids = new Set(pluck(asked, 'produto_id'));
  for (const [index, { convite_id }] of invited.slice(0, 2).entries()) {
    const random = new Random(`quotation ${index}`);
    const itens = products
      .filter(({ produto_id }) => ids.has(produto_id) && random.chance(0.9))
      .map(({ produto_id, cost }) => ({
        produto_id,
        preco: addPercent(cost, String(random.between(-9, 5))).toFixed(2),
      }));
    await saveReply(work, { cotacao_id, convite_id }, { itens, prazo: 28 });
  }
}

async function spendFourFifths(work: Work, draft: { filial_id: number; sessao_id: number }): Promise<void> {
  const { sugerido } = await call(work, budgetContract.plan, draft);
  // A tiny chain's few lines might not fit in less.
  if (sugerido.itens < 10) return;
  await call(work, budgetContract.apply, { ...draft, valor: addPercent(sugerido.valor, '-20').toFixed(2) });
}

/**
 * Leaves a session under way, once: every store analysed, the last one's order cut to a budget and confirmed, and the
 * first one's out for quotation.
 */
export async function prepareOrders(work: Work, chain: Chain, today: IsoDate): Promise<void> {
  const { tx } = work;
  if (await tx.selectFrom('condicoes_compra').select('fornecedor_id').executeTakeFirst()) return;
  const suppliers = await tx
    .selectFrom('fornecedores')
    .select('fornecedor_id')
    .orderBy('fornecedor_id')
    .limit(TERMS.length)
    .execute();
  for (const [index, supplier] of suppliers.entries())
    await call(work, settingsContract.saveSupplier, { ...supplier, ...TERMS[index]!, embalagem: 1 });

  const { pedidos_sessao_id: sessao_id } = await createSession(work);
  for (const { filial_id } of chain.stores)
    await analyse(work, { filial_id, sessao_id, dataI: addDays(today, -90), dataF: addDays(today, -1), dias: 15 });
  const wanting = await tx
    .selectFrom('pedidos as d')
    .innerJoin('itens_pedido as i', 'i.pedido_id', 'd.pedido_id')
    .select('filial_id')
    .distinct()
    .where('sessao_id', '=', sessao_id)
    .where('pedido_qtpedido', '>', 0)
    .orderBy('filial_id')
    .execute();
  const [first, last] = [wanting[0], wanting.slice(1).at(-1)];
  if (last) {
    await spendFourFifths(work, { ...last, sessao_id });
    await confirmDraft(work, { ...last, form: { sessao_id } });
  }
  if (first) await quote(work, { ...first, form: { sessao_id } }, pluck(suppliers, 'fornecedor_id'), chain);
}
