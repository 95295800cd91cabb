import { receivingContract } from '@webgestor/invoices/contract';
import { creditsContract } from '@webgestor/treasury/contract';

/** A person with a barcode reader, who works on the receiving that they opened last. */
export function receiver({ api }) {
  let [one, readings] = [undefined, 0];
  const clerk = {
    open: async (codigo) => (one = await api(receivingContract.open, { codigo })),
    /** Each reading is a code, or the fields of one. */
    scan: (...codes) =>
      api(receivingContract.scan, {
        ...one,
        leituras: codes.map((code) => ({
          leitura: String((readings += 1)),
          ...(typeof code === 'string' ? { codigo: code } : code),
        })),
      }),
    step: (name, more) => api(receivingContract[name], { ...one, ...more }),
    async receive(document, codes, terms) {
      await clerk.open(document);
      await clerk.scan(...codes);
      await clerk.step('end');
      return clerk.step('conclude', terms);
    },
    /** Takes a credit off the first bill. */
    abate: (valor) => api(creditsContract.abate, { filial_id: 1, fornecedor_id: 1, contas: [1], valor }),
  };
  return clerk;
}
