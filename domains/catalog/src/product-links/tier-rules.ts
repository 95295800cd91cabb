import type { FieldErrors } from '@webgestor/contract';
import { formatDecimal, suggestedPackageValue } from '@webgestor/core';
import { isAboveZero } from '../product-form/product-rules.ts';

export const NO_PERIOD = 'Por favor preencha o período de vigência da promoção!';

export function tierErrors({ quantidade, valor_pacote }: { quantidade: number; valor_pacote: string }): FieldErrors {
  if (!quantidade) return { quantidade: 'Por favor preencha a quantidade!' };
  if (!isAboveZero(valor_pacote)) return { valor_pacote: 'Por favor preencha o preço!' };
  const suggested = suggestedPackageValue({ quantity: quantidade, packageValue: valor_pacote });
  if (!suggested) return {};
  return {
    valor_pacote: `O valor da unidade precisa ser ajustado para evitar problemas de arredondamento, valor sugerido: R$ ${formatDecimal(suggested)}`,
  };
}
