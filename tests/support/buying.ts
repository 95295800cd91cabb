import { assistantContract, settingsContract } from '@webgestor/purchasing/contract';
import { barcode, BRANCH, invoice, item } from './documents.ts';
import { startNetwork } from './network.ts';
import { openTill, pushedSale, soldItem } from './till.ts';

/**
 * A network whose head office bought 40 of products 1, 2 and 3 at 2.00, 5.00 and 1.00, and from 1 to 10 February sold
 * each day 3 of the first at 4.00 and 1 of the second at 20.00. So it holds 10, 30 and 40. The branch bought 4 of
 * product 1 and sold them on the 1st. Session 1 is open, the method is the plain one, and supplier 1 sold it all.
 */
export async function startBuying(options) {
  const network = await startNetwork(options);
  const { api } = network;
  const issuedAt = '2026-01-20T08:00:00-03:00';
  const goods = [item(1, 40, '2.00'), item(2, 40, '5.00'), item(3, 40, '1.00')];
  await network.load(
    [invoice(1, goods, { issuedAt }), invoice(2, [item(1, 4, '2.50')], { issuedAt, recipient: BRANCH })],
    { lancar: true },
  );
  const [till, branchTill] = [await openTill(network, 1), await openTill(network, 2)];
  const on = (day) => ({ venda_data_hora: `2026-02-${String(day).padStart(2, '0')}T10:00:00` });
  await till.send(
    'sales',
    ...Array.from({ length: 10 }, (_, index) =>
      pushedSale(index + 1, [soldItem(1, 3, '4.00'), soldItem(2, 1, '20.00')], '32.00', on(index + 1)),
    ),
  );
  await branchTill.send('sales', pushedSale(1, [soldItem(1, 4, '4.00')], '16.00', on(1)));
  await api(assistantContract.createSession, {});

  const buying = {
    ...network,
    till,
    on,
    configure: (settings) =>
      api(settingsContract.save, { ...Object.entries(settings).map(([nome, parametro]) => ({ nome, parametro })) }),
    draft: async (filter = {}) => (await api(assistantContract.list, { filial_id: 1, sessao_id: 1, ...filter })).lista,
    /** How much is asked of each product, by its number. */
    quantities: async (filter) =>
      Object.fromEntries((await buying.draft(filter)).map((row) => [row.produto.at(-1), row.pedido_qtpedido])),
    async analyse(terms = {}) {
      const filtros = { filial_id: 1, sessao_id: 1, dataI: '2026-02-01', dataF: '2026-02-10', dias: 40, ...terms };
      await api(assistantContract.analyse, { filtros });
      return buying.quantities({ filial_id: filtros.filial_id, sessao_id: filtros.sessao_id });
    },
  };
  const ids = await network.rows(
    `select produto_id from produtos where cod_barras in ('${barcode(1)}', '${barcode(2)}', '${barcode(3)}') order by cod_barras`,
  );
  if (ids.some(({ produto_id }, index) => produto_id !== index + 1))
    throw new Error('Products were expected to take ids in order');
  await buying.configure({ ANALISE_METODO: 'M' });
  return buying;
}
