import { fullName } from '@webgestor/catalog/contract';
import { indexBy, plainWords, pluck, pluralise, refusal } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { insertRows } from '@webgestor/database';
import { audit, handleInSteps, inspect, transact, type Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { lockSession } from '../assistant/drafts.server.ts';
import { acrossStores, orderedItems } from '../assistant/list-draft.server.ts';
import { buyingStores, withBarcode } from '../files/file-rows.server.ts';
import { createQuotation, findQuotation, lockQuotation } from '../quotations/find-quotation.server.ts';
import { quotationsContract } from '../quotations/quotations.contract.ts';
import { readComparison } from '../quotations/read-comparison.server.ts';
import { requestedItems } from '../quotations/reply.server.ts';
import { readSettings, requireSuppliers } from '../settings/settings.server.ts';
import {
  fetchPrices,
  listDistributors,
  requestPrices,
  type SmartPedAccount,
  type SmartPedPrices,
} from './client.server.ts';
import { smartPedSettings } from './smartped-settings.server.ts';
import { unitPriceOf } from './unit-price.ts';

/** After this long, an answer that is still not ready ends the polling. */
const PATIENCE_MINUTES = 30;

async function accountFor(work: Work, storeId: number): Promise<SmartPedAccount> {
  const [{ vault }, smartPed] = [work.surroundings, smartPedSettings.of(work)];
  const { SMARTPED_URL, SMARTPED_TOKEN } = await readSettings(work.tx);
  const url = smartPed.urls.find((each) => each === SMARTPED_URL) ?? smartPed.urls[0];
  const token = SMARTPED_TOKEN && vault.open(SMARTPED_TOKEN);
  if (!url)
    throw refusal('smartped-off', 'O servidor foi iniciado sem o endereço do SmartPed (WEBGESTOR_SMARTPED_URLS).', {
      status: 409,
    });
  if (!token) throw refusal('smartped-off', 'Informe o token do SmartPed em Ferramentas, Configurar.', { status: 409 });
  return { url, token, cnpj: (await buyingStores(work, storeId))[0].cnpj, timeoutMs: smartPed.timeoutMs };
}

const withoutZeros = (barcode: string | null): string => barcode?.replace(/^0+/, '') ?? '';

/** A distributor is the supplier that someone linked it to, or else the one of the same name. */
async function storeBidders(
  { tx, now }: Work,
  cotacao_id: number,
  { itens, minimos, dists }: SmartPedPrices,
): Promise<Map<string | null, number>> {
  const known = await tx
    .selectFrom('fornecedores as f')
    .leftJoin('condicoes_compra as c', 'c.fornecedor_id', 'f.fornecedor_id')
    .select(['f.fornecedor_id', 'fornecedor', 'codigo_smartped'])
    .execute();
  const codes = new Set([...pluck(dists, 'codigo'), ...itens.flatMap(({ condicoes }) => pluck(condicoes, 'coddist'))]);
  const rows = [...codes].map((code) => {
    const nome = dists.find(({ codigo }) => codigo === code)?.nome || `Distribuidora ${code}`;
    const supplier =
      known.find(({ codigo_smartped }) => codigo_smartped === code) ??
      known.find(({ fornecedor }) => plainWords(fornecedor) === plainWords(nome));
    // Each payment condition has a minimum of its own. The largest is the safe one to warn of.
    const [minimum = '0'] = minimos
      .flatMap(({ coddist, vlrminimo }) => (coddist === code ? vlrminimo : []))
      .sort((a, b) => decimal(b).comparedTo(a));
    return {
      cotacao_id,
      nome,
      codigo_smartped: code,
      fornecedor_id: supplier?.fornecedor_id ?? null,
      pedido_minimo: minimum,
      respondido_em: now,
    };
  });
  const written = await insertRows(tx, 'convites_cotacao', rows).returning(['codigo_smartped', 'convite_id']).execute();
  return new Map(written.map(({ codigo_smartped, convite_id }) => [codigo_smartped, convite_id]));
}

/** Of a distributor's several conditions for a product, it keeps the cheapest that can be delivered. */
async function storePrices(work: Work, cotacao_id: number, answer: SmartPedPrices): Promise<void> {
  const { tx } = work;
  if (!(await lockQuotation(work, cotacao_id)).pendente) return;
  const bidders = await storeBidders(work, cotacao_id, answer);
  const asked = indexBy(await requestedItems(tx, { cotacao_id, convite_id: 0 }), ({ cod_barras }) =>
    withoutZeros(cod_barras),
  );
  const offers = answer.itens.flatMap(({ codbarra, condicoes }) => {
    const item = asked.get(withoutZeros(codbarra));
    if (!item) return [];
    return condicoes.map((condition) => {
      const { coddist, estoque: em_estoque, qtdmin, prazo } = condition;
      const { price, pack: embalagem } = unitPriceOf(condition);
      // A multipack's minimum counts packs, and is at least one.
      const qtd_minima = embalagem > 1 ? Math.max(qtdmin, 1) * embalagem : qtdmin;
      return {
        price,
        isUsable: em_estoque && qtd_minima <= item.quantidade,
        row: {
          convite_id: bidders.get(coddist)!,
          produto_id: item.produto_id,
          em_estoque,
          qtd_minima,
          embalagem,
          prazo,
        },
      };
    });
  });
  const best = offers
    .filter(({ price }) => price.gt(0))
    .sort((a, b) => Number(b.isUsable) - Number(a.isUsable) || a.price.comparedTo(b.price))
    .map(({ row, price }) => ({ ...row, preco: price.toFixed(2) }));
  await insertRows(
    tx,
    'precos_cotacao',
    uniqBy(best, ({ convite_id, produto_id }) => `${convite_id}/${produto_id}`),
  ).execute();
  await tx.updateTable('cotacoes').set({ pendente: false }).where('cotacao_id', '=', cotacao_id).execute();
}

// No transaction is open while SmartPed is called.

const send = handleInSteps(
  quotationsContract.sendToSmartPed,
  async ({ filial_id, form, fornecedores }, { runtime, actor }) => {
    const { account, suppliers, items } = await inspect(runtime, actor, async (work) => {
      const ordered = withBarcode(await orderedItems(work, filial_id, form));
      return {
        items: ordered,
        account: await accountFor(work, Math.min(...new Set(ordered.map((item) => item.filial_id)))),
        suppliers: await requireSuppliers(work.tx, pluck(fornecedores, 'fornecedor_id')),
      };
    });
    const asked = acrossStores(items).map((item) => ({
      CodBarra: item.cod_barras,
      Quantidade: item.pedido_qtpedido,
      Descricao: fullName(item),
    }));
    const numero_smartped = await requestPrices(account, pluck(suppliers, 'forn_cnpj'), asked);
    return transact(runtime, actor, async (work) => {
      await lockSession(work.tx, form.sessao_id);
      const head = {
        sessao_id: form.sessao_id,
        nome: `SmartPed ${numero_smartped}`,
        responsavel: actor.name,
        numero_smartped,
        pendente: true,
      };
      const { cotacao_id, nome } = await createQuotation(work, head, items);
      await audit(work, { action: 'criar', entity: 'cotacoes', record: cotacao_id, description: nome });
      return readComparison(work, cotacao_id);
    });
  },
);

const askAgain = handleInSteps(quotationsContract.askSmartPed, async ({ cotacao_id }, { runtime, actor }) => {
  const { pendente, numero_smartped, lojas, criada_em } = await inspect(runtime, actor, (work) =>
    findQuotation(work, cotacao_id),
  );
  if (pendente && numero_smartped) {
    const answer = await fetchPrices(
      await inspect(runtime, actor, (work) => accountFor(work, lojas[0]!)),
      numero_smartped,
    );
    if (answer) await transact(runtime, actor, (work) => storePrices(work, cotacao_id, answer));
    else if (runtime.clock().getTime() - criada_em.getTime() > PATIENCE_MINUTES * 60_000) {
      const message = `O SmartPed não deu os preços em ${PATIENCE_MINUTES} minutos. Tente mais tarde, ou faça outra cotação.`;
      throw refusal('smartped-late', message, { status: 424 });
    }
  }
  return inspect(runtime, actor, (work) => readComparison(work, cotacao_id));
});

const testConnection = handleInSteps(quotationsContract.testSmartPed, async (_input, { runtime, actor }) => {
  const lista = await listDistributors(await inspect(runtime, actor, (work) => accountFor(work, 0)));
  return { lista, msg: `O SmartPed respondeu, com ${pluralise(lista.length, 'distribuidora')}.` };
});

export const smartPedRoutes = [send, askAgain, testConnection];
