import { messageOf, type Question, type Services } from '@webgestor/contract';
import { addPercent, decimal, formatMoney, formatQuantity, pricePerUnit, unitCeiling } from '@webgestor/core';
import { blanksFilled } from '../suppliers/blanks-filled.ts';
import { lookUpRegistry } from '../suppliers/supplier-register.contract.ts';
import { productFormContract } from './product-form.contract.ts';
import { isAboveZero } from './product-rules.ts';
import type { ProductValues } from './product-values.ts';

// What follows from leaving a field of the product's form. Each gives what to change, if anything.

type Changes = Promise<Partial<ProductValues> | undefined>;

const yesOrNo = (message: string): Question => ({ title: 'Atenção', message, yes: 'Sim', no: 'Não' });

/** A barcode that another product has is cleared. A new product takes what invoices and the CMED list say of its own. */
export async function afterBarcode(
  { api, dialogs }: Services,
  values: ProductValues,
  name: 'cod_barras' | 'cod_barras_hospitalar',
): Changes {
  const barcode = values[name];
  if (!barcode) return undefined;
  try {
    const [owner] = (await api(productFormContract.checkBarcode, { cod_barras: barcode })).lista;
    if (owner && owner.produto_id !== values.produto_id) {
      await dialogs.tell('Atenção', `Código de barras já cadastrado! Ele é de ${owner.produto} (${owner.produto_id}).`);
      return { [name]: '' };
    }
    if (values.produto_id || name !== 'cod_barras') return undefined;
    const [found] = (await api(lookUpRegistry, { funcao: 'infoProd', ean: barcode })).lista;
    if (!found) return undefined;
    const { produto, apresentacao, ncm, cest, registroms, pmc, prod_lista, fornecedor_id } = found;
    const known = {
      produto: produto ?? '',
      apresentacao,
      ncm,
      cest,
      registro_ms: registroms,
      pmc,
      prod_lista,
      fornecedor_id,
    };
    const maker = [found.substancia, found.laboratorio].filter(Boolean).join(' · ');
    if (maker) dialogs.toast('Tabela CMED', maker);
    return { ...blanksFilled(values, known), ...(pmc && { tipo_preco: 'M' }) };
  } catch (error) {
    // The save checks the barcode again, so typing goes on.
    dialogs.toast('Código de barras', messageOf(error));
    return undefined;
  }
}

/** A new product's PMC came with its barcode, and so is also the whole pack's. */
export async function afterPackSize({ dialogs }: Services, values: ProductValues): Changes {
  const { hospitalar, prod_prvenda, produto_id, pmc } = values;
  if (!hospitalar || !decimal(hospitalar).gt(1) || !isAboveZero(prod_prvenda)) return undefined;
  const price = pricePerUnit(prod_prvenda, hospitalar);
  const ceiling = produto_id ? null : unitCeiling(pmc || null, hospitalar);
  const outcome = `Ele passa a ${formatMoney(price)}${ceiling ? `, e o PMC a ${formatMoney(ceiling)}` : ''}.`;
  if (!(await dialogs.ask(yesOrNo(`Deseja dividir o preço de venda por ${formatQuantity(hospitalar)}? ${outcome}`))))
    return undefined;
  return { prod_prvenda: price.toFixed(2), ...(ceiling && { pmc: ceiling.toFixed(2) }) };
}

/** Before any purchase, the typed price stands in for the last one. */
export function lastCostOf({ valor_ult_compra, prod_prcompra }: ProductValues): string | null {
  return valor_ult_compra || prod_prcompra || null;
}

export async function afterMarkup({ dialogs }: Services, values: ProductValues): Changes {
  const cost = lastCostOf(values);
  if (!isAboveZero(cost) || !isAboveZero(values.markup)) return undefined;
  const price = addPercent(cost, values.markup);
  const question = `Deseja calcular o preço de venda pelo valor da última compra mais o markup? Ele passa a ${formatMoney(price)}.`;
  return (await dialogs.ask(yesOrNo(question))) ? { prod_prvenda: price.toFixed(2) } : undefined;
}
