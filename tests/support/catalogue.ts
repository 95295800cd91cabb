import { createProducts, ensureSupplier } from '@webgestor/catalog/server';
import { barcode, SUPPLIER } from './documents.ts';

/** Registers whole products with ids from 1, in the category Genéricos, each costing half its price of 10,00. */
export function addProducts(network, ...products) {
  return network.run(async (work) => {
    const fornecedor_id = await ensureSupplier(work, { fornecedor: SUPPLIER.name, forn_cnpj: SUPPLIER.cnpj });
    const usual = { categoria_id: 2, fornecedor_id, cod_tributacao: 1, prod_prvenda: '10.00', custo_informado: '5.00' };
    const whole = products.map((more, index) => ({
      ...usual,
      produto: `Produto ${index + 1}`,
      cod_barras: barcode(index + 1),
      ...more,
    }));
    return createProducts(work, whole, 'Cadastro');
  });
}
