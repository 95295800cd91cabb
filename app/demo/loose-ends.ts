import { addDays, startOfMonth, toLocalTime } from '@webgestor/core';
import { importFiles, loadStoreFiles, pushSales, sourcesOf } from '@webgestor/integration/server';
import { type Actor, type Runtime, transact } from '@webgestor/server';
import { type Chain, CHAIN_ZONE, sendsOnlyXml, stampOf } from './chain.ts';
import { SUPPLIERS } from './companies.ts';
import { type MadeNote, noteXml } from './fiscal-xml.ts';
import { invoiceItem, invoiceOf, labelOf } from './purchases.ts';
import { Random } from './random.ts';

const NUMBER = 77_001;

const fileOf = (nome: string, xml: string) => sourcesOf([{ nome, conteudo: Buffer.from(xml) }]);

/** Leaves one of each thing that waits for a person, once: a doubtful launch, a doubtful sale and a refused file. */
export async function leaveLooseEnds(runtime: Runtime, actor: Actor, { stores, products }: Chain): Promise<void> {
  const [store, xmlStore] = [stores[0], stores.find(sendsOnlyXml)];
  const product = products.find(({ range }) => range.monitored && range.supplier === 'medicines');
  const left = await runtime.database.selectFrom('arquivos_recusados').select('arquivo_id').executeTakeFirst();
  if (left || !store || !xmlStore || !product) return;
  const day = addDays(startOfMonth(toLocalTime(runtime.clock(), CHAIN_ZONE).date), -1);

  const line = invoiceItem(product, 12, day, new Random('loose ends'));
  const short = { ...line, batches: line.batches!.map((batch) => ({ ...batch, quantity: '10' })) };
  const invoice = invoiceOf(SUPPLIERS.medicines, store, NUMBER, stampOf(day, 9 * 3600), [short]);
  await importFiles(runtime, actor, fileOf('nota.xml', noteXml(invoice)), { lancar: true });

  const price = product.price.toFixed(2);
  const sale = {
    venda_nota_id: NUMBER,
    venda_data_hora: stampOf(day, 10 * 3600),
    item: [{ produto_id: product.produto_id, itemvend_quant: '1', itemvend_prtabela: price, itemvend_total: price }],
    fpagtos: [{ forma: '01', valor: price }],
  };
  await transact(runtime, actor, (work) => pushSales(work, store.filial_id, [sale]));
  const receipt: MadeNote = {
    model: '65',
    number: 1,
    series: 881,
    issuedAt: stampOf(day, 10 * 3600 + 1200),
    issuer: store,
    items: [{ ...labelOf(product), quantity: '1', unitPrice: price }],
  };
  await importFiles(runtime, actor, fileOf('cupom.xml', noteXml(receipt)), {});

  const halfWritten = noteXml({ ...receipt, issuer: xmlStore }).slice(0, 700);
  await loadStoreFiles({ runtime, actor }, xmlStore.filial_id, fileOf('NFCe-000000001.xml', halfWritten));
}
