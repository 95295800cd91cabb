import { decimal, sum } from '@webgestor/core';
import type { ChainProduct } from './chain.ts';
import type { Counter } from './counters.ts';
import { keyOf, type MadeNote } from './fiscal-xml.ts';
import { labelOf } from './purchases.ts';
import type { Basket } from './ring-up.ts';
import { printedTaxes } from './tax-codes.ts';

/** A basket as its receipt has it. The seller and the programmes go in free text, as tills write them. */
export function printed(
  { item, frete, fpagtos, pbm, cliente_id }: Basket,
  products: readonly ChainProduct[],
  { sellers, clients }: Counter,
  seller: Counter['sellers'][number] | undefined,
): Pick<MadeNote, 'items' | 'payments' | 'cpf' | 'notes'> {
  const subsidy = sum(item.map(({ subsidio }) => subsidio));
  const remarks = [
    seller && `VENDEDOR: ${sellers.indexOf(seller) + 1} ${seller.vendedor.split(' · ')[0]}`,
    pbm && `PBM ${pbm.programa} AUT. ${pbm.autorizacao}`,
    'Aqui tem Farmácia Popular. Volte sempre!',
  ];
  return {
    items: item.map(({ cfop, itemvend_quant, itemvend_prtabela, itemvend_total }, index) => ({
      ...labelOf(products[index]!),
      cfop,
      ...printedTaxes(products[index]!),
      quantity: itemvend_quant,
      unitPrice: itemvend_prtabela,
      discount: decimal(itemvend_prtabela).times(itemvend_quant).minus(itemvend_total).toFixed(2),
      ...(index === 0 && { freight: frete }),
    })),
    payments: [
      ...fpagtos.map(({ forma, valor, bandeira, autorizacao = '' }) => ({
        code: forma,
        amount: valor,
        card: bandeira ? { brand: bandeira, authorisation: autorizacao } : undefined,
      })),
      ...(subsidy.gt(0)
        ? [{ code: '99', amount: subsidy.toFixed(2), description: pbm ? 'PBM' : 'Farmácia Popular' }]
        : []),
    ],
    cpf: clients.find((client) => client.cliente_id === cliente_id)?.cli_cpf,
    notes: remarks.filter(Boolean).join('; '),
  };
}

/** The store's own entry note for a receipt's first line, which the customer brought back. */
export function returnNote(receipt: MadeNote, number: number, issuedAt: string): MadeNote {
  const { series, issuer, items } = receipt;
  return {
    model: '55',
    number,
    series,
    issuedAt,
    issuer,
    entry: true,
    purpose: '4',
    references: [keyOf(receipt)],
    items: [{ ...items[0]!, cfop: '1411', freight: undefined }],
    payments: [{ code: '90', amount: '0.00' }],
  };
}
