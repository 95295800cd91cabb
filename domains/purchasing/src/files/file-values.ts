import { fullName } from '@webgestor/catalog/contract';
import { formatDate, toLocalTime } from '@webgestor/core';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import type { RemittanceCodes } from './files.contract.ts';
import type { FileLine, FileValues } from './layout.ts';

// What fills a layout's fields, the same in the preview and in the file.

export function fileLineOf(
  product: Pick<
    DraftItem,
    'produto_id' | 'produto' | 'apresentacao' | 'cod_barras' | 'fabricante' | 'pedido_qtpedido' | 'valor_ult_compra'
  >,
): FileLine {
  return {
    ean: product.cod_barras ?? '',
    quantidade: product.pedido_qtpedido,
    codigo: product.produto_id,
    descricao: fullName(product),
    fabricante: product.fabricante ?? '',
    preco: product.valor_ult_compra ?? '0.00',
  };
}

export function storeValues(
  { cnpj, fantasia, fuso }: { cnpj: string; fantasia: string; fuso: string },
  now: Date,
  sessionId?: number,
): FileValues {
  return {
    cnpj,
    loja: fantasia,
    data: formatDate(toLocalTime(now, fuso).date).replaceAll('/', ''),
    pedido: sessionId?.toString(),
  };
}

export function remittanceValues(
  { prazo = 1, filial_servimed = 1, ...texts }: RemittanceCodes,
  supplierTaxId: string,
): FileValues {
  return {
    ...texts,
    cnpj_fornecedor: supplierTaxId,
    prazo: String(prazo),
    filial_distribuidora: String(filial_servimed),
  };
}
