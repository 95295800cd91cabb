import { storeApi } from '@webgestor/integration/contract';
import { barcode } from './documents.ts';

// What a store's own system pushes, in its wire form.

/** A line of product number `product`. */
export function soldItem(product, quantity, unitPrice, more = {}) {
  return {
    cod_barras: barcode(product),
    produto: `PRODUTO ${product}`,
    itemvend_quant: String(quantity),
    itemvend_prtabela: unitPrice,
    ...more,
  };
}

/** A sale on the morning of 10 March, paid in cash. */
export function pushedSale(number, item, paid, more = {}) {
  return {
    venda_nota_id: number,
    venda_data_hora: '2026-03-10T09:00:00-03:00',
    item,
    fpagtos: [{ forma: '01', valor: paid }],
    ...more,
  };
}

/** A store's client, with `push(kind, ...records)` that gives each record's result and `send` that gives how it ended. */
export async function openTill(network, storeId = 1) {
  const till = await network.till(storeId);
  const push = async (kind, ...lista) => (await till.api(storeApi[kind], { lista })).lista;
  const send = async (kind, ...records) => (await push(kind, ...records)).map(({ situacao, msg }) => msg ?? situacao);
  const upload = async (...files) =>
    (await till.api(storeApi.files, { arquivos: files.map(({ name, bytes }) => ({ nome: name, conteudo: bytes })) }))
      .lista;
  return { ...till, push, send, upload };
}
