import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { addDays, formatMoney } from '@webgestor/core';
import { assistantContract, budgetContract, savingContract, spareContract } from '@webgestor/purchasing/contract';
import { sumBy } from 'es-toolkit';
import { sql } from 'kysely';
import { SERVER_URL } from '../support/postgres.ts';
import { bulkDatabase, withCopyOf } from './bulk-database.ts';
import { countingServer } from './counting-server.ts';
import { seconds, timed } from './measure.ts';

const money = (amount) => formatMoney(Number(amount).toFixed(2));
const valueOf = (rows) => money(sumBy(rows, (row) => row.pedido_qtpedido * Number(row.valor_ult_compra)));

async function measureOrder(report, { api, database }) {
  const { today } = (await sql`select max(dia) as today from vendas`.execute(database)).rows[0];
  const [dataI, dataF] = [addDays(today, -90), addDays(today, -1)];
  const draft = { filial_id: 1, sessao_id: (await api(assistantContract.createSession, {})).pedidos_sessao_id };
  await api(assistantContract.analyse, { filtros: { ...draft, dataI, dataF, dias: 15 } });
  const { rows } = await sql`
    select sum(custo_medio) / 6 as cost from vendas_vigentes join itens_venda using (venda_id)
    where filial_id = 1 and dia between ${dataI} and ${dataF}`.execute(database);
  report('Cost of the goods sold in 15 days', money(rows[0].cost));

  const { lista } = await api(assistantContract.list, draft);
  const over = lista.filter((row) => row.pedido_qtpedido + Math.max(row.pedido_saldo, 0) > row.pedido_totalvenda);
  const unexcused = over.filter(
    ({ pedido_qtpedido, calculo }) => pedido_qtpedido > calculo.embalagem && !+calculo.minimo,
  );
  report('The default order', `${valueOf(lista)} in ${lista.length} lines`);
  report('Of products that sold three units or fewer', valueOf(lista.filter((row) => row.pedido_totalvenda <= 3)));
  report(
    'Lines that cover over 90 days, and those not for a pack or a minimum',
    `${over.length} and ${unexcused.length}`,
  );
  const { estoque, sugerido } = await api(budgetContract.plan, draft);
  report('Demand that should be served without it and with it', `${estoque.atendido}% and ${sugerido.atendido}%`);

  const { lista: item } = await api(spareContract.list, draft);
  report('Lines that other stores can spare', new Set(item.map(({ produto_id }) => produto_id)).size);
  report('Sending them', seconds(await timed(() => api(spareContract.transfer, { ...draft, item }))));
  const { lista: left } = await api(assistantContract.list, draft);
  report('The order after the transfers', `${valueOf(left)} in ${left.length} lines`);

  for (const filial_id of [1, 2, 3]) {
    const { estatistico, media, estoque_equivalente, vendas } = (
      await api(savingContract.replay, { filial_id, dias: 15 })
    ).simulacao;
    const [ours, plain] = [estatistico, media].map((each) => `${money(each.estoque)} loses ${money(each.perdido)}`);
    report(
      `Replay of store ${filial_id}, which sold ${money(vendas)}`,
      `ours ${ours}; plain ${plain}, and needs ${money(estoque_equivalente)} to lose as little`,
    );
  }
}

export async function benchSampleOrder(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  await withCopyOf(await bulkDatabase('sample'), async (url) => {
    const server = await countingServer(url, SAMPLE_CREDENTIALS);
    await measureOrder(report, server).finally(() => server.close());
  });
}
