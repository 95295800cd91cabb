import { createProducts } from '@webgestor/catalog/server';
import { completeGtin } from '@webgestor/core';
import { inboxContract, statusContract } from '@webgestor/invoices/contract';
import { startDraft, toReview, withLineChange, withMatches } from '../../domains/invoices/src/launch/draft.ts';
import { launchContract } from '../../domains/invoices/src/launch/launch.contract.ts';
import { findMatches, readSource } from '../../domains/invoices/src/launch/open-invoice.ts';
import { referenceContract } from '../../domains/invoices/src/reference/reference.contract.ts';
import { barcode, item, SUPPLIER } from './documents.ts';
import { startNetwork } from './network.ts';

export const caseBarcode = (product) => completeGtin(`1${barcode(product).slice(0, -1)}`);

/** A line of boxes of product number `product`, each with `perBox` pieces that have the product's barcode. */
export function boxes(product, quantity, perBox, boxPrice, more = {}) {
  const pieces = { barcode: barcode(product), quantity: String(quantity * perBox) };
  return item(product, quantity, boxPrice, { barcode: caseBarcode(product), pieces, ...more });
}

export const batch = (number, quantity, expiresOn = '2028-01-01') => ({
  number,
  quantity,
  madeOn: '2026-01-01',
  expiresOn,
});

/** At eight in the morning of a day of March. */
export const onDay = (day) => ({ issuedAt: `2026-03-${String(day).padStart(2, '0')}T08:00:00-03:00` });

/** A network with products 1, 2 and 3, which sell at 30.00, and what a test needs to launch invoices and see the books. */
export async function startLaunching(changes = {}) {
  const network = await startNetwork();
  const { api, rows } = network;
  const products = [1, 2, 3].map((number) => ({
    produto: `Produto ${number}`,
    cod_barras: barcode(number),
    prod_prvenda: '30.00',
    ...changes[number],
  }));
  await network.run((work) => createProducts(work, products, 'Teste'));
  const texts = async (query) => (await rows(query)).map((row) => Object.values(row).join(' ').trim());

  /** What the screen would send. `picked` has products, and `typed` other changes, by line number. */
  async function review(file, { picked = {}, typed = {} } = {}) {
    const started = startDraft(await readSource(file));
    let draft = withMatches(started, await findMatches(api, started.note, started.lines, picked));
    for (const [line, change] of Object.entries(typed)) draft = withLineChange(draft, Number(line), change);
    await api(referenceContract.save, {
      cnpj: SUPPLIER.cnpj,
      referencia: 'Compras',
      estabelecimento: 1,
      planoContas: 1,
    });
    return { xml: toReview(draft), xml_original: file.bytes };
  }

  return {
    ...network,
    texts,
    review,

    /** Loads files one by one, launching invoices as history, and gives the last one's result. */
    async history(...files) {
      const results = [];
      for (const file of files) results.push(...(await network.load([file], { lancar: true })));
      return results.at(-1);
    },

    /** Launches as a person who accepts every warning, and gives the answer with the codes of those `warned` of. */
    async launch(file, choices) {
      const sent = await review(file, choices);
      return api(launchContract.launch, sent).then(
        (answer) => ({ ...answer, warned: [] }),
        async (refusal) => {
          if (!refusal.warnings) throw refusal;
          const warned = refusal.warnings.map(({ code }) => code);
          return { ...(await api(launchContract.launch, { ...sent, avisos_aceitos: warned })), warned };
        },
      );
    },

    async remove({ key }) {
      const [launch] = await rows(`select cab_nota_id from notas where chave = '${key}' and excluida_em is null`);
      return api(statusContract.remove, { chave_id: launch.cab_nota_id });
    },

    /** What the inbox says of a file: `pronta`, or what holds it back. */
    async standing(file) {
      await network.load([file]);
      const row = (await api(inboxContract.list, {})).retorno.find(({ chave }) => chave === file.key);
      return row.situacao === 'pronta' ? row.situacao : row.motivo.replaceAll('\u00a0', ' ');
    },

    /** Each product that the head office holds, as its id, units and value. `check` must pass. */
    async shelf() {
      await network.books();
      return texts(`select produto_id, trim_scale(saldo), saldo_valor from saldos
                    where filial_id = 1 and (saldo <> 0 or saldo_valor <> 0) order by 1`);
    },

    batches: () =>
      texts(`select b ->> 'number' as number, trim_scale((b ->> 'quantity')::numeric)
             from saldos, jsonb_array_elements(saldo_lotes) b order by 1`),
    bills: () => texts('select contpag_valor from contas_pagar where excluida_em is null order by contas_pagar_id'),
    prices: (storeId = 1) =>
      texts(`select prod_prvenda from precos_vigentes where filial_id = ${storeId} order by produto_id`),
  };
}
