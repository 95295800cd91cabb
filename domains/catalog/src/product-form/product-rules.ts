import type { FieldErrors } from '@webgestor/contract';
import { cleanMsRegistration } from '@webgestor/core';
import type { ProductInput, StoreDetails } from './product-form.contract.ts';

// What the form and the server both check, beyond each field's own shape.

export const isAboveZero = (figure: string | null | undefined): figure is string => /[1-9]/.test(figure ?? '');

function errorsOf(checks: [field: string, isWrong: unknown, message: string][]): FieldErrors {
  return Object.fromEntries(checks.filter(([, isWrong]) => isWrong).map(([field, , message]) => [field, message]));
}

export function controlOf({ controle, psicotropico, antimicrobiano }: Partial<ProductInput>): 'C' | 'A' | '' {
  return controle ?? (psicotropico ? 'C' : antimicrobiano ? 'A' : '');
}

/** In the order in which they are told. */
function faultsOf(product: ProductInput): FieldErrors {
  const control = controlOf(product);
  const { registro_ms } = product;
  return errorsOf([
    ['cod_barras', !product.cod_barras, 'Por favor informe um código de barras!'],
    ['fornecedor_id', !product.fornecedor_id, 'Por favor selecione um fornecedor!'],
    ['categoria_id', !product.categoria_id, 'Por favor selecione uma categoria!'],
    ['prod_unidade', !product.prod_unidade, 'Por favor selecione uma unidade de medida!'],
    ['padrao_comissao_id', !product.padrao_comissao_id, 'Por favor selecione um padrão de comissão!'],
    ['cod_tributacao', !product.cod_tributacao, 'Por favor selecione uma tributação!'],
    ['prod_prvenda', !isAboveZero(product.prod_prvenda), 'Por favor informe um preço de venda!'],
    ['prod_prcompra', !isAboveZero(product.prod_prcompra), 'Por favor informe um preço de compra!'],
    ['lista', control === 'C' && !product.lista, 'Por favor informe uma lista para o psicotrópico!'],
    ['registro_ms', control && !registro_ms, 'Por favor informe o registro MS!'],
    ['registro_ms', control && registro_ms && !cleanMsRegistration(registro_ms), 'Registro MS inválido'],
    ['sngpc_unidade', control && !product.sngpc_unidade, 'Por favor informe a unidade do SNGPC!'],
  ]);
}

/**
 * A sheet or an invoice registers products with no barcode, supplier or taxation. What the `stored` product already
 * lacked does not stop a save that leaves it alone, except for its price.
 */
export function productErrors(product: ProductInput, stored?: ProductInput): FieldErrors {
  const known = stored?.produto_id ? faultsOf(stored) : {};
  const isOld = (name: keyof ProductInput): boolean =>
    name !== 'prod_prvenda' && name in known && (product[name] || null) === (stored?.[name] || null);
  return Object.fromEntries(Object.entries(faultsOf(product)).filter(([name]) => !isOld(name as keyof ProductInput)));
}

export function isPromotionOn(terms: Partial<StoreDetails>, day: string): boolean {
  const { promocao_permanente, inicio_promocao: start, termino_promocao: end } = terms;
  return !!promocao_permanente || (!!start && !!end && start <= day && day <= end);
}

export function detailErrors(details: Partial<StoreDetails>): FieldErrors {
  const { inicio_promocao: start, termino_promocao: end, promocao_pague: pay = 0, promocao_leve: take = 0 } = details;
  return errorsOf([
    [
      'prod_prvenda',
      details.prod_prvenda !== undefined && !isAboveZero(details.prod_prvenda),
      'Por favor informe um preço de venda!',
    ],
    ['termino_promocao', start && !end, 'Preencha a data de término da promoção'],
    ['inicio_promocao', end && !start, 'Preencha a data de início da promoção'],
    ['termino_promocao', start && end && start > end, 'Período de promoção inválido'],
    [
      'promocao_pague',
      (pay > 0 || take > 0) && (pay === 0 || pay >= take),
      'Pague deve ser maior que zero e menor que Leve',
    ],
  ]);
}
